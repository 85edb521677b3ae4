#!/usr/bin/env bash
# Each source compiles alone, so none relies on what its neighbours in a unity build include or define.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

build=$ROOT/build/without-unity
cmake -S "$ROOT" -B "$build" -G Ninja -DCMAKE_UNITY_BUILD=OFF -DAVOIDANCE_WERROR=ON -DBUILD_TESTING=OFF \
  -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0
# The kernel extension is compiled but not linked, since it would replace the checkout's own.
mapfile -t kernel < <(ninja -C "$build" -t targets all | sed -n 's/^\(src\/kernel\/.*\.o\):.*/\1/p')
ninja -C "$build" -k 0 -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" avoid "${kernel[@]}"
AVOID=$build/avoid
expect_json '[.classes, .first]' '[43,1]' classify 6
