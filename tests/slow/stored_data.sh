#!/usr/bin/env bash
# The facts about groups in gap/groups/stored, and the wins in gap/wins.txt, are those that are computed afresh.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

cp -r "$ROOT/gap/groups" groups
rm groups/stored/[0-9]*.g
groups/stored/regenerate
diff -r "$ROOT/gap/groups/stored" groups/stored || fail "the stored facts differ: run gap/groups/stored/regenerate"
AVOID=$AVOID "$ROOT/src/atlas/list-wins" | diff "$ROOT/gap/wins.txt" - || fail "the stored wins differ"
