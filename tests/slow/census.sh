#!/usr/bin/env bash
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

detail='[.by_sizes, .by_group, .wins, .self_check.passed]'
for question in "10" "11 --sizes 4" "14 --sizes 3" "10 --sizes 3..5 --rules maker-breaker"; do
  read -ra words <<<"$question"
  swept=$(avoid classify "${words[@]}" --method sweep --json --quiet | jq -c "$detail")
  expect_json "$detail" "$swept" classify "${words[@]}" --method bound
done

expect_json '[.classes, .first]' '[3338965632006,152216]' classify 11 --outcome first

# A second at a time.
until avoid classify 12 --outcome first --time 1 --run twelve.db >/dev/null 2>&1; do expect_equal $? 3; done
expect_json '[.first, .complete]' '[1134588,true]' report twelve.db
(($(wc -c <twelve.db) < 50000000)) || fail "the run file is too large"

expect_json .verdict '"no"' search 15 --sizes 3
