#!/usr/bin/env bash
# Proofs for people, and pictures of single games.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

expect_json '[.outcome, .positions <= 25, .positions_left_out]' '["first",true,0]' explain sim-like:6,K3,S3+K2
expect_json '[.outcome, .positions <= 35]' '["second",true]' explain sim
expect_json '[.positions, .theorems]' '[0,["mirror"]]' explain torus:3,2
expect_json '[.outcome, .positions > 0]' '["first",true]' explain torus:3,2 --no-theorems
expect_json '[.positions, .positions_left_out > 0]' '[3,true]' explain sim --positions 3
expect_status 0 "This is only the opening" explain sim --positions 3
expect_status 0 "on the vertices" explain sim
expect_status 0 "tikzpicture" explain sim --format latex
expect_status 0 "1 -> 2" explain six-point --format dot
expect_status 2 "--format must be one of" explain sim --format csv
expect_status 3 "time limit" explain ramsey:9,3 --time 0.2
expect_equal "$(avoid explain sim-like:6,K3,S3+K2 --format markdown)" "$(cat "$ROOT/doc/results/k6-proof.md")"
expect_equal "$(python3 "$ROOT/tests/report/follow_proof.py" <"$ROOT/doc/results/k6-proof.md")" "24 positions"

# A win by structure is given by its strategy, in a page.
while read -r game theorems; do
  expect_json '[.outcome, .positions, .theorems, (.text | length < 6000)]' "[\"first\",0,$theorems,true]" explain "$game"
done <<'END'
even:12 ["even"]
even:26 ["even"]
majority:5,5 ["majority"]
win:37 ["gadget"]
shadow:23,9 ["shadow"]
lift:4,triples:30 ["lift","union","even"]
maker:20,3,even:14 ["maker","even"]
product:torus:3,2,six-point ["product","even"]
END
avoid make even:12 --json | jq -c '{lines: (.lines | map(map(5 * . % 12 + 1)))}' >relabelled.json
expect_status 0 "The game is then even:12" explain relabelled.json --format markdown
expect_status 0 "no certificate" explain isbell:46

# So is a theorem, also where it leaves the outcome open.
expect_status 0 "p = 1, q = 1 and m = 1, and the 12 lines of 5 points weigh 0.75 in all" \
  explain cube:5,2 --rules maker-breaker --format markdown
expect_status 0 "answering each point of a pair" explain mnk:2,40,3 --rules maker-breaker --format markdown
expect_status 3 "The first player does not win." explain mnk:18,18,5

# From a position.
expect_json '[.outcome, .positions > 0]' '["second",true]' explain sim --first 1-2 --second 3-4
expect_status 0 "the first player has b2, the second has b1" explain mnk:3,3,3 --rules achieve --first b2 --second b1

# Labels stay text.
avoid make six-point --json | jq -c '.labels = ["<b>", "a&b", "\\x", "q\"", "$5", "_"]' >labels.json
avoid explain labels.json --format html --quiet >proof.html
expect_contains "$(cat proof.html)" "opens with &lt;b&gt;"
! grep -q '<b>[^P]' proof.html || fail "a label became markup"
expect_status 0 'q\"' explain labels.json --format dot
expect_status 0 'a\&b' explain labels.json --format latex

# Graphviz takes no string of more than 16,384 bytes.
avoid make six-point --json | jq -c '.labels = [range(6) | "\(.)" + "é\"" * 3000]' >long.json
avoid explain long.json --format dot --quiet >long.dot
iconv -f UTF-8 -t UTF-8 long.dot >/dev/null || fail "a character was split"
longest=$(sed 's/" + "/\n/g' long.dot | LC_ALL=C awk '{ if (length > most) most = length } END { print most }')
((longest > 4000 && longest < 16384)) || fail "the longest string has $longest bytes"

expect_status 0 "<svg" make sim --format svg
expect_status 0 "tikzpicture" make torus:3,2 --format tikz
expect_status 0 "the game lasts 8 moves" info torus:3,2 --format html
