# Sourced by the scripts that try the command. Each runs in a scratch directory, and ends at its first failure.
set -euo pipefail
ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
AVOID=${AVOID:-$ROOT/build/release/avoid}
export XDG_CACHE_HOME=${AVOID_TEST_CACHE:-$(dirname "$AVOID")/test-cache}
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"

avoid() { "$AVOID" "$@"; }

fail() {
  echo "FAILED at ${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
  exit 1
}

# expect_equal GOT WANTED
expect_equal() { [[ $1 == "$2" ]] || fail "wanted '$2', got '$1'"; }

# expect_contains TEXT PART
expect_contains() { [[ $1 == *"$2"* ]] || fail "wanted '$2' in: $1"; }

# expect_json FILTER WANTED ARGUMENT...: what jq makes of the last row that the command prints.
expect_json() {
  local filter=$1 wanted=$2
  shift 2
  expect_equal "$(avoid "$@" --json --quiet | tail -n 1 | jq -c "$filter")" "$wanted"
}

# expect_status STATUS PART ARGUMENT...: the exit status, and a part of stdout or stderr.
expect_status() {
  local wanted=$1 part=$2 status=0 output
  shift 2
  output=$(avoid "$@" 2>&1) || status=$?
  [[ $status -eq $wanted ]] || fail "avoid $*: wanted status $wanted, got $status: $output"
  expect_contains "$output" "$part"
}

# expect_refusal FILE PART ARGUMENT...: status 2, and the file is untouched.
expect_refusal() {
  local file=$1 before
  shift
  before=$(cksum <"$file")
  expect_status 2 "$@"
  expect_equal "$(cksum <"$file")" "$before"
}

# gap_prints CODE: the output of a GAP session that has loaded this checkout.
gap_prints() {
  "${GAP:-gap}" -A -q -b -r --quitonbreak <<<"SetPackagePath(\"Avoidance\", \"$ROOT\");; LoadPackage(\"Avoidance\", false);; $1"
}
