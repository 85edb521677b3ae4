#!/usr/bin/env bash
# Opens the reports and plays on the play pages, in headless Chromium with no network.
# shellcheck source=tests/support/cli.bash
source "$(dirname "$0")/../support/cli.bash"

# title_after PAGE SCRIPT [PRELUDE]: runs a script of tests/report at the end of a page. Any console message fails.
title_after() {
  # A report forbids all scripts, and so the test's too; and no page may read the file that it offers.
  sed "/Content-Security-Policy/{/script-src/!s/\">/; script-src 'unsafe-inline'\">/; s/\">/; connect-src blob:\">/}" "$1" >tried.html
  echo "<script>${3:-}$(<"$ROOT/tests/report/$2")</script>" >>tried.html
  HOME=$SCRATCH DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled: \
    chromium-headless-shell --no-sandbox --disable-gpu --no-proxy-server --disable-background-networking \
    --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$SCRATCH/profile" --window-size="${WIDTH:-1000},1200" \
    --enable-logging=stderr --dump-dom "file://$SCRATCH/tried.html" >dom.html 2>log.txt
  grep CONSOLE log.txt || sed -n 's|^<title>\(.*\)</title>$|\1|p' dom.html
}

# expect_play GAME RULES PLAYS RESULTS [BIAS [FLAG...]]: the reader's results in that many random plays, or in all if PLAYS is 0.
expect_play() {
  local lines bias=${5:-1:1}
  avoid play "$1" --rules "$2" --bias "$bias" "${@:6}" --html play.html --quiet
  lines=$(avoid make "$1" --renumber --quiet | jq -R -s -c 'split("\n") | map(select(test("^[0-9]")) | split(" ") | map(tonumber))')
  expect_equal "$(title_after play.html player.js "const expected = {lines: $lines, rules: '$2', bias: [${bias/:/,}], plays: $3};")" \
    "results: $4"
}

expect_play sim avoid 500 lose
expect_equal "$(grep -o 'class="vertex"' dom.html | wc -l)" 6
expect_play ramsey:7,3 avoid 200 lose
expect_play ramsey:5,3 avoid 0 "draw lose"
expect_play even:14 avoid 200 lose
expect_play torus:3,2 avoid 0 lose
expect_play six-point plus 0 lose
expect_play ramsey:4,3 plus 0 "draw lose"
expect_play ramsey:5,3 achieve 0 lose
expect_play ramsey:4,3 achieve 0 "draw lose"
expect_play mnk:3,3,3 achieve 0 "draw lose"
expect_play mnk:4,3,3 achieve 100 lose
expect_play mnk:3,3,3 avoid 0 "draw lose"
expect_play ramsey:4,3 achieve 0 "draw lose" 2:2
for rules in maker-breaker avoider-enforcer; do
  for bias in 1:1 1:2 3:2; do expect_play mnk:3,3,3 $rules 0 lose $bias; done
  expect_play ramsey:5,3 $rules 100 lose 1:1 --to-move second
  expect_play ramsey:5,3 $rules 100 lose 2:2 --monotone
done

# These follow a proof. The last script needs no list of lines, and never gives an even game away early.
for game in triples:30 union:3,prime:11 union:3,majority:3,3 lift:5,triples:30 product:torus:3,2,six-point torus:3,4; do
  expect_play "$game" avoid 10 lose
done
expect_play union:3,even:12 avoid 20 lose
for game in even:26 even:40 even:96 even:192 majority:5,3,7 lift:25,union:3,even:40 product:torus:5,1,even:48 \
  gadget:23 win:41 maker:20,3,3,even:6 maker:14,3,prime:11 maker:12,majority:5,5 maker:30,3,even:24 maker:30,3,gadget:25 \
  lift:20,union:3,gadget:29 shadow:24,10 shadow:31,11; do
  avoid play "$game" --html play.html --quiet
  expect_equal "$(title_after play.html careful.js)" "lost 40"
done

echo '{"lines": [["<q>", "</pre>"], ["</pre>", "a&b"]]}' >labels.json
expect_play labels.json avoid 0 lose
expect_contains "$(<dom.html)" '>&lt;q&gt;</button>'

# expect_scenario NAME ARGUMENT...: one of controls.js, on the page that `avoid play` writes.
expect_scenario() {
  avoid play "${@:2}" --html play.html --quiet
  expect_equal "$(title_after play.html controls.js "const scenario = '$1';")" passed
}
expect_scenario draw mnk:3,3,3 --rules achieve
expect_scenario sides mnk:3,3,3 --rules achieve
expect_scenario turns mnk:3,3,3 --rules avoider-enforcer --bias 2:2 --monotone
expect_scenario lastLine prime:11
expect_scenario edges sim
for game in majority:7,5 union:3,prime:13 cube:3,3 even:192; do WIDTH=360 expect_scenario labels "$game"; done
for game in sim labels.json; do
  expect_scenario save "$game"
  sed -n 's/^<body data-saved="\(.*\)">$/\1/p' dom.html | base64 --decode >saved.cert
  expect_json '[.valid, .game.claim]' "$(avoid solve "$game" --json --quiet | jq -c '[true, .outcome]')" verify saved.cert
done

# The referee notices a page that plays another game.
avoid play six-point --html play.html --quiet
[[ $(title_after play.html player.js "const expected = {lines: [[1], [2]], rules: 'avoid', bias: [1, 1], plays: 0};") != results* ]] ||
  fail "the referee accepts anything"

avoid classify 1..9 --run classes.db --format html >classes.html
expect_equal "$(title_after classes.html inspector.js)" \
  "Base lines; First-player wins by board size and line size; Outcomes by degree; Transitive groups by verdict"
avoid search 10 --each-group --sizes 3 --run groups.db >/dev/null
avoid search --group edges:6 --orbits 2 --run graphs.db >/dev/null
avoid search --group 17T1 --exact --method climb --threads 1 --run large.db >/dev/null
avoid report groups.db graphs.db large.db --format html >searches.html
kinds=$(title_after searches.html inspector.js)
for kind in "Base lines, one a row" "Forbidden graphs" "Transitive groups by verdict"; do expect_contains "$kinds" "$kind"; done

avoid explain sim --format html >proof.html
expect_equal "$(title_after proof.html inspector.js)" "A position; Forbidden graphs"
avoid atlas --format html >atlas.html
expect_contains "$(title_after atlas.html inspector.js)" "Outcomes by degree"

expect_status 2 "too many positions for a web page" play ramsey:9,3 --html huge.html
