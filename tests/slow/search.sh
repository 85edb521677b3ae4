#!/usr/bin/env bash
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

for question in 17 19 "14 --sizes 3" "--group 17T1" "--group edges:7 --orbits 2"; do
  read -ra words <<<"$question"
  expect_json .verdict '"yes"' search "${words[@]}" --witness win.txt
  expect_json .outcome '"first"' solve win.txt
done
for question in 16 "11 --sizes 3" "12 --sizes 3" "12 --sizes 4" "--group 12T162" "--group edges:7 --orbits 1"; do
  read -ra words <<<"$question"
  expect_json .verdict '"no"' search "${words[@]}"
done

# Sweeps and SAT share only the position graph.
verdicts() { avoid search "$@" --each-group --json | jq -r .verdict | xargs; }
expect_equal "$(verdicts 12 --method sat)" "$(verdicts 12)"
expect_equal "$(verdicts 10 --exact --method sat)" "$(verdicts 10 --exact --method sweep)"

expect_equal "$(gap_prints "Read(\"$ROOT/tests/support/search_agreement.g\"); List([8, 9], SearchDisagreements);")" \
  "[ [  ], [  ] ]"
