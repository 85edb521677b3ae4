#!/usr/bin/env bash
# The facts about groups in gap/groups/stored, and the wins in gap/wins.txt, are those that are computed afresh.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

cp -r "$ROOT/gap/groups" groups
rm groups/stored/[0-9]*.g
groups/stored/regenerate
different_facts() {
  gap_prints "Read(\"$ROOT/tests/support/stored_facts.g\");
    DifferentFacts([\"$ROOT/gap/groups/stored\", \"groups/stored\"], $1);"
}
expect_equal "$(different_facts '[2 .. 23]')" "[  ]"
sed -i 's/^r\[5\]:=.*/r[5]:=[0,[],[[3,(1,2)]]];/' groups/stored/11.g
expect_equal "$(different_facts '[11]')" "[ [ 11, 5 ] ]"
AVOID=$AVOID "$ROOT/src/atlas/list-wins" | diff "$ROOT/gap/wins.txt" - || fail "the stored wins differ"
