# A classification in plain GAP, sharing nothing with the package: the numbers of first-player wins, draws and
# second-player wins on n points.

# 1, 0 or -1 for the player to move. Sets are Boolean lists.
PlainValue := function(lines, mine, theirs, known)
  local key, best, point, moved;
  key := 1 + NumberFFVector(ListN(mine, theirs, {a, b} -> (SizeBlist([a]) - SizeBlist([b])) * Z(3) ^ 0), 3);
  if SizeBlist(mine) + SizeBlist(theirs) = Length(mine) then
    return 0;
  elif not IsBound(known[key]) then
    best := -1;
    for point in Filtered([1 .. Length(mine)], p -> not mine[p] and not theirs[p]) do
      moved := ShallowCopy(mine);
      moved[point] := true;
      if best < 1 and not ForAny(lines, line -> IsSubsetBlist(moved, line)) then
        best := Maximum(best, -PlainValue(lines, theirs, moved, known));
      fi;
    od;
    known[key] := best;
  fi;
  return known[key];
end;

# Every union of the orbits in which no set holds another, the empty one first.
PlainAntichains := function(orbits)
  local apart;
  if IsEmpty(orbits) then
    return [[]];
  fi;
  apart := Filtered(orbits, o -> not ForAny(o, set -> IsSubset(set, orbits[1][1]) or IsSubset(orbits[1][1], set)));
  return Concatenation(PlainAntichains(orbits{[2 .. Length(orbits)]}),
                       List(PlainAntichains(apart), family -> Union(family, orbits[1])));
end;

PlainClassification := function(n)
  local subsets, families, family, k, values, empty;
  subsets := Difference(Combinations([1 .. n]), [[]]);
  families := [];
  for k in MinimalTransitiveIndices(n) do
    UniteSet(families, PlainAntichains(OrbitsDomain(TransitiveGroup(n, k), subsets, OnSets)));
  od;
  RemoveSet(families, []);
  values := [];
  empty := BlistList([1 .. n], []);
  while not IsEmpty(families) do
    family := families[1];
    Add(values, PlainValue(List(family, line -> BlistList([1 .. n], line)), empty, empty, []));
    SubtractSet(families, Orbit(SymmetricGroup(n), family, OnSetsSets));
  od;
  return List([1, 0, -1], value -> Number(values, v -> v = value));
end;
