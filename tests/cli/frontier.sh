#!/usr/bin/env bash
# The recipes for the open questions, on small atlases of their own.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

cat >atlas.jsonl <<'END'
{"atlas":3,"entries":2}
{"part":"sizes","degree":9,"group":null,"size":3,"verdict":"unknown","seconds":1,"open_groups":["9T1"]}
{"part":"sizes","degree":13,"group":null,"size":3,"verdict":"no"}
END
frontier() { ATLAS=$PWD/atlas.jsonl EFFORT=60 AVOID=$AVOID "$ROOT/src/atlas/frontier" "$@"; }
entry() { jq -c "select(.part == \"sizes\" and .degree == $1) | $2" atlas.jsonl; }

# A "no" under one group settles no cell, though a win does.
questions=("--group 9T2 --sizes 3" "--group 11T4 --sizes 3" "--group 7T1 --sizes 3")
frontier work "${questions[@]}" "7 --sizes 3" 2>log
expect_equal "$(entry 9 '[.verdict, .witness.degree, .seconds, .open_groups]')" '["yes",9,null,null]'
expect_equal "$(entry 11 '[.verdict, .cpu_seconds >= 0, .excluded[0].group]')" '["unknown",true,"11T4"]'
expect_equal "$(entry 7 '[.verdict, .certified]')" '["no",false]'
expect_equal "$(head -n 1 atlas.jsonl)" '{"atlas":3,"entries":4}'

# The methods of an earlier sitting stay on record.
echo '{"cpu_seconds":0,"pace":1,"tried":["climb"]}' >work/--group_11T3_--sizes_3.json
frontier work "--group 11T3 --sizes 3" 2>log
expect_equal "$(entry 11 '.tried | index("climb") != null')" true

# The same command has nothing left to do.
cp atlas.jsonl before.jsonl
frontier work "${questions[@]}" 2>log
cmp atlas.jsonl before.jsonl
expect_empty "$(<log)"

if frontier work "13 --sizes 3" 2>log; then fail "a contradiction was recorded"; fi
expect_contains "$(<log)" "the atlas disagrees"

# The stored win with lines of 9 on 20 points leads to a Maker family. Five copies of that fill a gap on 100 points.
jq -c 'select(.atlas or (.degree == 20 and .size == 9) or .degree == 60 or (.degree == 100 and .size != 29))' \
  "$ROOT/gap/atlas.jsonl" >atlas.jsonl
ATLAS=$PWD/atlas.jsonl EFFORT=60 AVOID=$AVOID "$ROOT/src/atlas/makers" makers
expect_equal "$(entry 100 'select(.size == 29) | [.verdict, .witness.line_sizes, .witness.construction[:21]]')" \
  '["yes",[29,29],"maker:29,5,orbits:20,"]'

# A start on a divisor is copied only if it is a transitive win.
printf '%s\n' {2..12}\ {2..12}\ {2..12}\ {2..12} | awk 'BEGIN { print "# points: 12" } $1 < $2 && $2 < $3 && $3 < $4' >lopsided.txt
expect_json .outcome '"first"' solve lopsided.txt
expect_json .verdict '"unknown"' search 36 --sizes 4 --method construction --start lopsided.txt \
  --start "orbits:12,$(seq -s - 2 12)-1,1-2-3-4"
