#!/usr/bin/env bash
# Fuzzes the project's parsers under the address and undefined-behaviour sanitizers.
# usage: tests/slow/fuzz.sh [SECONDS [TARGET...]]    (default: 10 seconds for each target)
# Inputs that reach new code, and any that fail, are kept in build/fuzz.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

seconds=${1:-10}
targets=("${@:2}")
[[ ${#targets[@]} -gt 0 ]] || targets=(game_file game_name certificate)
build=$ROOT/build/fuzz

# Each row of game_files.txt is a file, with printf's escapes. The first byte of an input asks for detection.
seed_game_file() {
  local count=0 file
  while IFS= read -r file; do
    ((++count))
    printf 'A%b' "$file" >"seed-$count"
  done <"$ROOT/tests/fuzz/game_files.txt"
}

seed_game_name() {
  local count=0 name
  for name in $(avoid make | awk 'NR > 1 { print $2 }') sim-like:5,1-2-3-1,K2x3,C5,P4; do
    ((++count))
    printf %s "$name" >"seed-$count"
  done
}

seed_certificate() {
  local count=0 words
  for words in "solve six-point" "solve torus:2,2" "solve majority:3,3 --rules achieve" "solve ramsey:4,3 --rules plus" \
    "search 4" "search 5" "search 6" "search 5 --each-group"; do
    # shellcheck disable=SC2086
    avoid $words --certificate certificate --quiet >/dev/null
    ((++count))
    gzip -dcf certificate >"seed-$count"
  done
  gzip <seed-1 >seed-compressed
}

cmake -S "$ROOT" -B "$build" -G Ninja -DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_BUILD_TYPE=Fuzz -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link" \
  -DAVOIDANCE_SANITIZE=ON -DAVOIDANCE_FUZZ=ON >/dev/null
for target in "${targets[@]}"; do
  cmake --build "$build" --target "fuzz_$target" --parallel "${JOBS:-$(nproc)}"
  mkdir -p "$build/corpus/$target" "$target"
  (cd "$target" && "seed_$target")
  time "$build/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -max_len=4096 -timeout=60 -print_final_stats=1 \
    -verbosity=0 -print_funcs=0 -artifact_prefix="$build/$target-" "$build/corpus/$target" "$target"
done
