#!/usr/bin/env bash
# Vertex-transitive graphs (OEIS A006799), less the empty graph. None is a first-player win.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

expect_equal "$(avoid classify 2..16 --sizes 2 --json | jq '.classes + 1000 * .first' | xargs)" \
  "1 1 3 2 7 3 13 8 21 7 73 13 55 47 285"
