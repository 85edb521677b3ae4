#!/usr/bin/env bash
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

expect_json '[.classes, .first, .draw, .second, .self_check.passed]' '[173098384,1176,107135336,65961872,true]' classify 10
expect_json '[.minimal_groups[].families]' '["292592828","1993218516","574092","3176","19288","74"]' classify 10 --count-only
expect_json '[.classes, .first, .draw, .second]' '[173098384,1176,107135336,65961872]' classify 10 --no-theorems

# nauty confirms the group of every class in a thousandth of the work.
expect_json '.classes > 10000 and .classes == .self_check.groups_confirmed' true classify 10 --shard 123/1000 --list
