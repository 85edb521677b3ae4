# Adds the answers that src/atlas/frontier has kept, $answers, to the atlas that is the input. A settled entry stays, and
# must agree.

include "rows";

# The entry that an answer bears on.
def place:
  if .sizes then {part: "sizes", degree, group: null, size: .sizes[0]}
  elif .group | startswith("edges:") then
    {part: "sim-like", degree, group, size: null, order, vertices: (.group | ltrimstr("edges:") | tonumber)}
  else {part: "groups", degree, group, size: null} end;

# Whether it asks the entry's own question, and not only a part of it.
def whole: (.exact | not) and if .sizes then .group == null and .orbits == null else .orbits == (if place.vertices then 1 else null end) end;

def excluded: [.[].answer.ruled_out[] | select(.method != "theorem" and .method != "subgroups") | {group, sizes, orbits}] | unique;

# From all the runs on one entry.
def result($place):
  (if $place.size then "\($place.degree) --sizes \($place.size)" else "--group \($place.group)" end) as $question
  | (map(select(.answer.verdict == "yes")) | min_by(.answer.witness | [(.base_lines | length), .line_count])) as $win
  | map(select(.answer | whole)) as $whole
  | first(($whole[] | select(.answer.verdict == "no")), null) as $no
  | if $win and $no then error("the answers disagree on \($question)")
    elif $win then
      $win.answer | {verdict, method, reason: ((if $place.size and .group then "under \(.group), " else "" end) + .reason),
                     command: $win.command, witness, methods: [.method, "solver"],
                     check: "avoid atlas \($question) --witnesses | avoid solve - --no-theorems"}
    elif $no then
      $no.answer | {verdict, method, reason, command: $no.command, check: $no.command,
                    methods: [[.ruled_out[].method] - ["subgroups"] | unique | join("+")]}
    else
      {verdict: "unknown", method: null, reason: "time limit reached", command: max_by(.cpu_seconds).command,
       check: "avoid search \($question)", cpu_seconds: (map(.cpu_seconds) | add | . * 10 | floor / 10),
       tried: ([.[].tried[]?] | unique), excluded: excluded}
      + ([$whole[].answer | select(.open_groups != []) | {open_groups}] | min_by(.open_groups | length) // {})
    end;

def updated($new):
  if .verdict == null or .verdict == "unknown" then
    if $new.verdict != "unknown" then del(.seconds, .cpu_seconds, .tried, .excluded, .open_groups) + $new
    elif $new.cpu_seconds >= (.cpu_seconds // 0) then . + $new
    else . end
  elif $new.verdict == "unknown" or $new.verdict == .verdict then .
  else error("the atlas disagrees with \($new.command)") end;

# With one forbidden graph, only a win settles the entry itself.
def updated_sim_like($new):
  .one_graph |= updated($new | .check = .command)
  | updated(if $new.verdict == "yes" then $new
            else {verdict: "unknown", method: null, reason: "only games with one forbidden graph were searched",
                  command: $new.command, check: $new.check, cpu_seconds: ($new.cpu_seconds // 0)} end);

.[0] as $header
| reduce ($answers[0] | map(select(.answer)) | group_by(.answer | place)[]) as $runs (.[1:] | INDEX(key);
    ($runs[0].answer | place) as $place
    | ($runs | result($place)) as $new
    | .[$place | key] |= (. // $place + {certified: false} | if .vertices then updated_sim_like($new) else updated($new) end))
| map(.)
| in_order
| $header + {entries: length}, .[]
