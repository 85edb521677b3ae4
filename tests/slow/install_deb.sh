#!/usr/bin/env bash
# The Debian packages from CPack: apt can satisfy them, and their contents work once the checkout is deleted.
# tests/install/bare-root installs them for real, on a system that has nothing else.
# shellcheck source=tests/support/install.bash
source "$(dirname "$0")/../support/install.bash"

copy_checkout checkout
quietly checkout/src/setup/build
quietly cpack --config checkout/build/release/CPackConfig.cmake -B "$SCRATCH/debs"
rm -rf checkout

depends=$(dpkg-deb --field debs/avoidance_*.deb Depends)
for package in gap-core gap-kernel- gap-online-help gap-transgrp gap-primgrp gap-smallgrp libgap libnauty libsqlite3 libgmp; do
  expect_contains "$depends" $package
done
[[ $depends != *-dev* ]] || fail "the command needs no development package: $depends"
quietly apt-get install --simulate ./debs/*.deb

for deb in debs/*.deb; do dpkg-deb --extract "$deb" unpacked; done
check_program unpacked/usr/bin/avoid
check_package "$SCRATCH/unpacked/usr/lib/gap"
check_libraries "$SCRATCH/unpacked/usr"
