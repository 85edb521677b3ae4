# Adds a newly assembled atlas, the input, to the atlas $old. A settled entry stays, and must agree with the new one;
# a "no" gains its methods, and a witness by name gives way to another that needed no search.

include "rows";

def answer: [.verdict, .outcome, .first, .draw, .second];

def updated($new):
  if $new == null then .
  elif .verdict == "unknown" then (if $new.verdict != "unknown" or $new.seconds > .seconds then $new else . end)
  elif .verdict == "no" and $new.verdict == "no" and .methods then .methods |= (. + $new.methods | unique)
  elif .witness.line_sizes and $new.witness.line_sizes and .witness != $new.witness
       and ($new.witness.construction | contains("orbits:") | not) then $new
  elif $new.verdict == "unknown" or answer == ($new | answer) then .
  else error("the answers disagree on \(key)") end;

($old[1:] | INDEX(key)) as $old_by_key
| (.[1:] | INDEX(key)) as $new_by_key
| .[0].versions as $versions
| [($old[1:][] | updated($new_by_key[key])), (.[1:][] | select($old_by_key[key] == null))]
| in_order
| {atlas: 3, entries: length, versions: ($versions // $old[0].versions)}, .[]
