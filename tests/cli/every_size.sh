#!/usr/bin/env bash
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

# The main theorem.
expect_equal "$(avoid search 17..200 --json | jq -cs 'map(select(.verdict != "yes") | [.degree, .verdict])')" \
  '[[32,"no"],[64,"no"],[128,"no"]]'
expect_status 0 "by the theorem for odd boards, and its strategy won 20 seeded plays" search 35
expect_status 3 "no construction gives one" search 53 --sizes 5
expect_status 3 "too large for the solver" search 48 --no-theorems
expect_json '.witness | [.construction, .line_count, .base_lines]' '["even:192","89408981397347304974314347954176",null]' search 192

for question in 23 26 35 53 66 "42 --sizes 8" "30 --sizes 4" "54 --sizes 20" "87 --sizes 29"; do
  read -ra words <<<"$question"
  avoid search "${words[@]}" --certificate win.cert --quiet >/dev/null
  expect_status 0 "There is a first-player win on ${words[0]} points" verify win.cert
done
avoid solve win:48 --certificate win.cert --quiet >/dev/null
expect_status 0 "Each even game is transitive, and a first-player win" verify win.cert
expect_status 2 "no Lean form" verify win.cert --lean win.lean

# Ranges and sizes.
expect_equal "$(avoid search 32..36 --json | jq -cs 'map([.degree, .verdict])')" \
  '[[32,"no"],[33,"yes"],[34,"yes"],[35,"yes"],[36,"yes"]]'
expect_equal "$(avoid search 9..10 --each-size --json | jq -cs 'map([.degree, .sizes[0], .verdict])')" \
  '[[9,3,"yes"],[9,4,"yes"],[10,3,"no"],[10,4,"yes"],[10,5,"yes"]]'
expect_status 0 "    53  all     yes" search 52..54
expect_status 2 "one degree" search 6..7 --group 6T4
expect_status 2 "one question" search 6..7 --run range.db
expect_status 2 "one question" search 10 --each-size --certificate range.cert
expect_status 2 "no line size" search 5 --each-size

# A win that is found on a divisor. Lines of size 4 on 11 points lift to size 9, although those of size 5 do not.
expect_status 0 "3 copies of a win on 11 points, lifted to size 9" search 33 --sizes 9 --witness win.txt --certificate win.cert
expect_json .outcome '"first"' solve win.txt
expect_status 0 "with lines of size 9" verify win.cert
expect_status 0 "5 copies of a win on 13 points is a win" search 65 --sizes 3
expect_status 0 "lift:8,union:5,prime:13" search 65 --sizes 8

# A witness by name is read back, kept in a run file and reported.
avoid search 35 --witness win.txt --run win.db --quiet >/dev/null
expect_equal "$(tail -n 1 win.txt)" "construction: majority:7,5"
expect_json '[.line_count, .automorphisms, .transitive]' '[834023050,null,true]' info win.txt
expect_status 2 "834,023,050 lines" make win.txt
expect_json .witness.construction '"majority:7,5"' search 35 --run win.db
for format in text html csv; do expect_status 0 "majority:7,5" report win.db --format "$format"; done
expect_equal "$({ avoid make sim && cat win.txt && avoid make even:6; } | avoid solve - --json --quiet | jq -cs 'map(.outcome)')" \
  '["second","first","first"]'

# Gadgets and the Maker form.
expect_status 0 "the game gadget:41 is a win by the theorem for gadgets" search 41 --certificate win.cert
expect_json '[.valid, .trusted]' '[true,[]]' verify win.cert
expect_json '[.outcome, .theorems]' '["first",["gadget"]]' solve win:4093
expect_contains "$(seq 29 | avoid play win:29)" "You lose."
expect_json '[.line_count, .transitive]' "[$(avoid make gadget:17 | grep -vc '#'),true]" info gadget:17
expect_equal "$(avoid make win:4093 --format name | avoid solve - --json --quiet | jq -c '[.points, .outcome]')" '[4093,"first"]'
expect_status 2 "only a construction" make mnk:3,3,3 --format name
expect_status 0 "too many lines to count" search 87 --sizes 29 --run uncounted.db
expect_json '.witness | [.construction, .line_count]' '["maker:29,3,gadget:29",null]' search 87 --sizes 29 --run uncounted.db
expect_json '[.line_count, .not_computed[0]]' '[null,"line_count"]' info maker:29,3,gadget:29

# Shadows.
expect_status 0 "the game shadow:26,11 is a win by the theorem for shadows" search 26 --sizes 11 --certificate shadow.cert
expect_json '[.valid, .trusted]' '[true,[]]' verify shadow.cert
expect_json '.witness.construction' '"union:3,shadow:23,9"' search 69 --sizes 9
expect_contains "$(seq 24 | avoid play shadow:24,10)" "You lose."

# Games by rule.
expect_status 0 "not computed" info even:48
expect_json '.not_computed | index("generators") != null' true info even:48
expect_json '[.outcome, .theorems]' '["first",["lift","union","even"]]' solve lift:9,triples:66
expect_status 3 "needs a list of the lines" solve win:35 --length
expect_status 2 "834,023,050 lines" solve win:35 --first 1
expect_status 3 "unknown, but not-draw" solve ramsey:91,5
expect_json .refutation null play win:192 --check --plays 20
expect_status 0 "You move second, against the union strategy" play win:36 </dev/null
expect_status 0 "a search that has not solved the game" play win:36 --as first --time 0.1 </dev/null
expect_status 0 "against a simple opponent" play win:35 --as first </dev/null
expect_contains "$(seq 35 | avoid play win:35)" "You lose."
