#!/usr/bin/env bash
# The examples of doc/library.md and doc/python.md run, and print what those pages say.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"
# shellcheck source=tests/support/examples.bash
source "$ROOT/tests/support/examples.bash"

ln -s "$AVOID" .
check_console_examples "$ROOT/doc/library.md"
check_gap_examples "$ROOT/doc/library.md"
blocks python "$ROOT/doc/python.md" >example.py
expect_equal "$(python3 example.py)" "$(blocks text "$ROOT/doc/python.md")"
