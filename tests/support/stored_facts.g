# Compares two folders of stored facts. GAP's choice of generators and conjugators differs between runs, so the rows
# must give the same groups, and need not be equal.

SameFacts := function(n, k, one, other)
  local K, Maximal, Covers;
  K := TransitiveGroup(n, k);
  Maximal := pair -> TransitiveGroup(n, pair[1]) ^ (pair[2] ^ -1);
  Covers := {left, right} -> ForAll(left, a -> a in right or IsSubset(K, Maximal(a))
    and ForAny(right, b -> a[1] = b[1] and IsConjugate(K, Maximal(a), Maximal(b))));
  return (one[2] = other[2] or ClosureGroup(K, one[2]) = ClosureGroup(K, other[2]))
         and Covers(one[3], other[3]) and Covers(other[3], one[3]);
end;

# The pairs [n, k] whose rows differ, or whose stamp in the first folder is wrong.
DifferentFacts := function(folders, degrees)
  local different, n, rows, k;
  different := [];
  for n in degrees do
    rows := List(folders, folder -> ReadAsFunction(Concatenation(folder, "/", String(n), ".g"))());
    for k in Union(List(rows, PositionsBound)) do
      if not (IsBound(rows[1][k]) and IsBound(rows[2][k]) and SameFacts(n, k, rows[1][k], rows[2][k])
              and rows[1][k][1] = AVOIDANCE_GROUPS.Stamp(n, k, rows[1][k]{[2, 3]})) then
        Add(different, [n, k]);
      fi;
    od;
  od;
  return different;
end;
