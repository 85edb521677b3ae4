#!/usr/bin/env bash
# Canonical names, and selecting games by their properties.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

names_of() { avoid "$@" --json --quiet | jq -r 'select(.lines).name' | LC_ALL=C sort; }

# The stored wins are those that are computed, however they are found, and each name gives its game back.
names_of classify 9 --outcome first --list >computed
expect_equal "$(sort -u computed | wc -l)" 72
expect_equal "$(grep ^9T "$ROOT/gap/wins.txt" | LC_ALL=C sort)" "$(cat computed)"
expect_equal "$(names_of classify 9 --outcome first --list --isomorphs table)" "$(cat computed)"
avoid classify 9 --outcome first --run nine.db >/dev/null
expect_equal "$(names_of report nine.db --list)" "$(cat computed)"
mapfile -t names < <(sed -n '1~18p' computed)
for name in "${names[@]}"; do
  avoid make "$name" --json | jq -r '.lines[] | map([4, 9, 1, 7, 2, 8, 3, 6, 5][. - 1]) | join(" ")' >relabelled.txt
  expect_json .name "\"$name\"" info relabelled.txt
  expect_json .outcome '"first"' solve "$name"
done
expect_json '[.name, .usual_group_name]' '["9T26:1,2,9","AGL(2,3)"]' info torus:3,2
expect_json .name '"36T28590:1,2,4"' info ramsey:9,3
echo "1 2 3" | expect_json .name null info - --points 5
expect_status 2 "'10' is not a whole number from 1 to 9" solve 9T1:1,10
expect_status 2 "degree 9 has 34 transitive groups" solve 9T35:1,2

# A narrowed enumeration gives what filtering the whole one gives.
avoid classify 6 --list --json | grep '"lines"' | avoid info - --json --quiet >facts
for pair in primitive:primitive line-transitive:line_transitive flag-transitive:flag_transitive isbell:isbell_family; do
  expect_equal "$(names_of classify 6 --list --where "${pair%:*}")" "$(jq -r "select(.${pair#*:}).name" facts | LC_ALL=C sort)"
done
expect_json .selected "$(jq -s 'map(select(.line_count >= 6 and .line_count <= 9 and (.primitive | not))) | length' facts)" \
  classify 6 --where lines=6..9 --where primitive=no
expect_json .selected 8 classify --group 6T11 --where full-group
expect_json .selected 124 classify 10 --outcome first --where primitive
expect_json .selected 55 classify 6..10 --where isbell --count-only
expect_json .selected 1 classify 6 --where maker --where length=6
expect_status 2 "the property must be one of" classify 6 --where pretty
expect_status 2 "length needs a number" classify 6 --where length
expect_status 2 "--where cannot go with --run" classify 6 --where maker --run six.db

# A report leads with what is notable, and is brief unless it is asked to be full.
report=$(avoid classify 9)
expect_contains "$report" "The game torus:3,2 is 9T26:1,2,9."
expect_contains "$report" "2 with the group 9T26 = AGL(2,3)"
[[ $(wc -l <<<"$report") -le 100 ]] || fail "the report is long"
expect_equal "$(avoid classify 9 --full | grep -c '^- 9T[0-9]*:')" 72

# The stored wins are those of avoidance alone.
expect_json .selected "$(avoid classify 6 --rules achieve --json | jq .first)" classify 6 --rules achieve --outcome first --where lines=1..20
