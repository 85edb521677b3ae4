# Adds the rows of `avoid atlas --certify --json`, $rows, to the atlas that is the input.

include "rows";

# A method is new if it settled all that no theorem did, and had no part in the earlier runs.
def with_method($found):
  ($found - ["theorem"]) as $new
  | if ($new | length) > 0 and ($new - [.methods[] | split("+")[]]) == $new then .methods += [$found | join("+")] else . end;

($rows | INDEX(key)) as $by_key
| (.[0] | .atlas = 3),
  (.[1:][] | $by_key[key] as $row | .certified = (.certified or $row.certified) | .trusted = ($row.trusted // .trusted)
   | with_method($row.methods // []))
