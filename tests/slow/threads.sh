#!/usr/bin/env bash
# Every path of the command that starts threads, under ThreadSanitizer.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

build=$ROOT/build/threads
cmake -S "$ROOT" -B "$build" -G Ninja -DAVOIDANCE_SANITIZE_THREADS=ON -DBUILD_TESTING=OFF \
  -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG="-O1 -g1"
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target avoid

# The sanitizer of g++ 12 cannot start under the wider address randomisation of recent kernels.
export TSAN_OPTIONS=halt_on_error=1
threaded() {
  local status=0
  echo "avoid $*"
  setarch --addr-no-randomize "$build/avoid" "$@" --threads 4 >out.txt 2>&1 || status=$?
  [[ $status -eq 0 || ($status -eq 3 && $* == *--time*) ]] || fail "avoid $*: status $status: $(tail -n 80 out.txt)"
}

threaded classify 9 --run classify.db
threaded classify 9 --outcome first --run wins.db
threaded classify 9 --count-only
threaded classify 9 --method bound
threaded classify 9 --method sweep
threaded classify 8 --method search
threaded classify 8 --isomorphs table
threaded classify 10 --time 5 --run stopped.db
threaded classify 10 --estimate --time 20
threaded report classify.db --list

threaded search 12 --each-group --method sweep --no-theorems --sizes 3 --orbits 2 --run units.db
threaded search 10 --each-group --run each.db
threaded search 13 --sizes 3 --run win.db
threaded search 11 --method climb --time 10
threaded search 9 --each-group --method sat
threaded search 11 --sizes 3 --method bound --run bound.db
threaded search 15 --sizes 3 --time 10
threaded search --group edges:6 --orbits 2 --list
threaded search --group 19T1 --time 10

threaded solve ramsey:8,3 --no-theorems --time 30 --run solve.db
threaded solve sim --length --moves --best-line
threaded solve ramsey:7,3 --rules avoider-enforcer --bias 1:2 --time 10
threaded solve ramsey:7,3 --certificate game.cert
threaded search 10 --sizes 3 --certificate search.cert
threaded search 12 --sizes 3..4 --method bound --certificate bound.cert
threaded verify bound.cert
threaded search --group 14T1 --sizes 3 --no-theorems --method bound --certificate cubes.cert
threaded verify cubes.cert
threaded atlas 11 --sizes 3 --certify proofs
