#!/usr/bin/env bash
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"
# shellcheck source=tests/support/atlas.bash
source "$ROOT/tests/support/atlas.bash"

check_witnesses 1..22
check_witnesses 23 --part degrees
check_constructed_witnesses 23 --part sizes
check_constructed_witnesses 24..100
check_refusals 10..16

# GAP confirms that each witness is preserved by the library's group, and that a full group is no larger.
expect_equal "$(gap_prints "Read(\"$ROOT/tests/gap/atlas_groups.g\"); MisplacedAtlasWitnesses([1 .. 22]);")" "[  ]"
