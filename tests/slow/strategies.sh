#!/usr/bin/env bash
# The paper's strategies against every reply. The even one first needs all of its rules on 24 points.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

for game in even:22 even:24 majority:3,7 majority:7,3 majority:3,3,3 triples:30; do
  expect_json '[.goal, .refutation]' '["win",null]' play $game --check
done
