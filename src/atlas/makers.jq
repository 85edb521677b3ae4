# Adds the wins that src/atlas/makers has made, $rows, to the atlas that is the input.

include "rows";

def entry:
  {part: "sizes", degree, group: null, size: .sizes[0], verdict, method, reason: "a construction", command: "src/atlas/makers work",
   check: "avoid atlas \(.degree) --sizes \(.sizes[0]) --witnesses | avoid solve -",
   witness: (.witness | {degree, construction, line_count, base_lines: null, generators: null, line_sizes}),
   certified: false, trusted: null};

.[0] as $header
| .[1:] + ($rows | map(entry))
| in_order
| $header + {entries: length}, .[]
