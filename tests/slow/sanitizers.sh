#!/usr/bin/env bash
# The unit tests, under the address and undefined-behaviour sanitizers.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

build=$ROOT/build/sanitize
cmake -S "$ROOT" -B "$build" -G Ninja -DAVOIDANCE_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O1
mapfile -t programs < <(ctest --test-dir "$build" -L unit --show-only=json-v1 | jq -r '.tests[].name + "_test"')
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${programs[@]}"
ctest --test-dir "$build" --output-on-failure --no-tests=error -L unit
