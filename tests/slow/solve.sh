#!/usr/bin/env bash
# Hard games by search alone. The paper proves the first four outcomes.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

for game in even:18 even:20 majority:3,7 torus:3,3; do
  expect_json .outcome '"first"' solve $game --no-theorems --memory 4G
done
for threads in 1 2 5; do
  expect_json .outcome '"second"' solve ramsey:8,3 --no-theorems --threads $threads --memory 2M
done
expect_json .outcome '"first"' solve cube:4,3 --rules achieve --memory 4G
expect_json .outcome '"draw"' solve mnk:8,4,4 --rules achieve --memory 4G
AVOIDANCE_ROUNDS=20 "$(dirname "$AVOID")/tests/solve/solve_test" --gtest_filter='Shortcuts.*'
