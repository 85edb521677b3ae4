InstallGlobalFunction(MinimalTransitiveGroupsOfDegree, function(n)
  AVOIDANCE.RequireInteger(n, "the argument <n>", 1, AVOIDANCE.maxPoints);
  return List(AVOIDANCE_GROUPS.MinimalNumbers(n), k -> AVOIDANCE_GROUPS.Transitive(n, k));
end);

InstallGlobalFunction(IteratorOfMinimalTransitiveGroups, n -> IteratorList(MinimalTransitiveGroupsOfDegree(n)));

# The degree that follows a group among a function's arguments, or else the group's own.
AVOIDANCE.DegreeOfGroup := function(G, rest)
  AVOIDANCE.Require(Length(rest) <= 1, "the arguments after <G>", "at most a degree", rest);
  AVOIDANCE.RequireGroup(G, AVOIDANCE.maxPoints, "the 1st argument <G>");
  rest := Concatenation(rest, [LargestMovedPoint(G)]);
  AVOIDANCE.RequireInteger(rest[1], "the 2nd argument <n>", 0, AVOIDANCE.maxPoints);
  AVOIDANCE.RequireGroup(G, rest[1], "the 1st argument <G>");
  return rest[1];
end;

InstallGlobalFunction(TransitiveGroupLabel, function(G, rest...)
  local n, number;
  n := AVOIDANCE.DegreeOfGroup(G, rest);
  number := AVOIDANCE_GROUPS.Number(G, n);
  if number = 0 then
    return fail;
  fi;
  return AVOIDANCE_GROUPS.Name(n, number);
end);

InstallGlobalFunction(SymmetricGroupOnEdges, function(m)
  AVOIDANCE.RequireInteger(m, "the argument <m>", 2, 91);
  return AVOIDANCE_GROUPS.OnEdges(m);
end);

InstallGlobalFunction(FixedPointFreeInvolution,
  {G, rest...} -> AVOIDANCE_GROUPS.FreeInvolution(G, AVOIDANCE.DegreeOfGroup(G, rest)));
