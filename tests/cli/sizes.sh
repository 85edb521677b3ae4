#!/usr/bin/env bash
# Lists of sizes that have gaps give what filtering the whole range gives.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

# tally SIZES: the classes, and the three outcomes, of the listed games whose lines have only those sizes.
tally() {
  jq -cs --argjson sizes "[$1]" 'map(select(.lines and (.lines | map(length) - $sizes == [])).outcome)
    | [length, (("first", "draw", "second") as $outcome | map(select(. == $outcome)) | length)]' listed
}
avoid classify 8 --list --json >listed
for sizes in 2,4 3,5 2,3,6 1,4,5,8; do
  for how in "" "--method bound" "--method search" "--isomorphs table"; do
    # shellcheck disable=SC2086
    expect_json '[.classes, .first, .draw, .second]' "$(tally "$sizes")" classify 8 --sizes "$sizes" $how
  done
  expect_json .classes "$(tally "$sizes" | jq first)" classify 8 --sizes "$sizes" --count-only
done
expect_json '[.sizes, .sizes_left_out]' '[[3,6],[4]]' classify 8 --sizes 3,5..6 --run gaps.db
expect_refusal gaps.db "sizes" classify 8 --sizes 3..6 --run gaps.db
avoid classify 5 --rules achieve --run rules.db >/dev/null
expect_refusal rules.db "rules" classify 5 --run rules.db
expect_status 0 "all have size 3 or 5" classify 8 --sizes 5,3 --format markdown

# A group has a win with lines of sizes 3 and 5 exactly if its classification finds one.
for group in 10T7 10T8 10T18 10T26; do
  wanted=$(avoid classify --group "$group" --sizes 3,5 --outcome first --json | jq 'if .first > 0 then "yes" else "no" end')
  for method in sweep sat bound; do expect_json .verdict "$wanted" search --group "$group" --sizes 3,5 --method "$method"; done
done
expect_json '.witness.base_lines | map(length) - [3, 5]' '[]' search 10 --sizes 3,5
expect_json .verdict '"no"' search 9 --sizes 2,5
expect_json .verdict '"no"' search 10 --sizes 3,6
expect_status 2 "without gaps" search 9 --sizes 3,5 --certificate gaps.cert
expect_status 2 "--sizes" classify 8 --sizes 3,
