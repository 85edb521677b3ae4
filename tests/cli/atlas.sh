#!/usr/bin/env bash
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"
# shellcheck source=tests/support/atlas.bash
source "$ROOT/tests/support/atlas.bash"

(($(wc -c <"$ROOT/gap/atlas.jsonl") < 2000000)) || fail "the atlas has 2 MB or more"
avoid atlas --json >rows
rows() { jq -cs "$1" rows; }
expect_equal "$(rows 'group_by([.degree, .group, .size]) | map(length) | max')" 1
expect_equal "$(rows 'map(select(.degree <= 16 and .verdict == "unknown"))')" "[]"
expect_equal "$(rows 'map(select(.part == "sizes" and .degree <= 16)) | length')" 36
expect_equal "$(rows 'map(select(.part == "groups")) | group_by(.degree)[1:16] | map(length)')" \
  "[1,2,5,5,16,7,50,34,45,8,301,9,63,104,1954]"
expect_equal "$(rows 'map(select(.verdict == "yes" and .witness == null or .check == null))')" "[]"

check_witnesses 1..13
check_refusals 1..9
for n in {1..9}; do
  expect_equal "$(avoid atlas "$n" --part classes --json | jq -c 'select(.size == null) | [.first, .draw, .second]')" \
    "$(avoid classify "$n" --json | jq -c '[.first, .draw, .second]')"
done
expect_equal "$(avoid atlas --group edges:6 --json | jq -c .two_graph_wins)" \
  "$(avoid search --group edges:6 --orbits 2 --list --json | jq -cs 'map(.base_lines | values)')"

# An entry's own command checks it.
check=$(avoid atlas 13 --sizes 3 --json | jq -r .check)
expect_contains "$(eval "$check --quiet --json")" '"outcome":"first"'

expect_status 0 "checked by: avoid search --group 12T162" atlas --group 12T162
expect_status 0 "<svg" atlas 6..12 --format html
expect_json '[.degree, .size]' '[12,4]' atlas 12 --sizes 4..5 --verdict no
expect_status 3 "no such entry" atlas 40
expect_status 2 "by its name" atlas --group 'PSL(2,5)'
expect_status 0 "no witness" atlas 7 --witnesses
expect_json '[.points, (.lines | length)]' '[6,10]' atlas 6 --part degrees --witnesses
expect_status 2 "sim-like" atlas --part simple
expect_status 2 "cannot write" atlas --pictures rows/pictures

avoid atlas --pictures pictures
diff -r pictures "$ROOT/doc/results" || fail "the pictures in doc/results are not those of the atlas"

# A damaged atlas is refused.
mkdir -p copy/package/gap/groups
cp "$AVOID" copy/avoid
touch copy/package/gap/groups/read.g
head -n 50 "$ROOT/gap/atlas.jsonl" >copy/package/gap/atlas.jsonl
AVOID=copy/avoid expect_status 2 "it should have" atlas
head -c 5000 "$ROOT/gap/atlas.jsonl" >copy/package/gap/atlas.jsonl
AVOID=copy/avoid expect_status 2 "cannot be read" atlas
echo '{"atlas":2}' >copy/package/gap/atlas.jsonl
AVOID=copy/avoid expect_status 2 "its format is 2" atlas
