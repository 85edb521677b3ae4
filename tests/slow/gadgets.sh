#!/usr/bin/env bash
# The gadget and shadow games by brute force: all their members, and their strategy against every reply. Then every board size.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

"$(dirname "$AVOID")/tests/constructions/constructions_test" --gtest_also_run_disabled_tests --gtest_filter='Gadgets.*Larger*:Shadows.*Larger*'
for game in gadget:{17..25..2} shadow:23,9 shadow:24,10 maker:10,majority:3,7 maker:9,3,even:6; do
  expect_json '[.goal, .refutation]' '["win",null]' play "$game" --check
done
expect_equal "$(avoid search 1..4096 --json | jq -cs 'map(select(.verdict != "yes") | [.degree, .verdict] | if .[1] == "no" then .[0] else . end)')" \
  '[1,2,3,4,5,7,8,16,32,64,128,256,512,1024,2048,4096]'
