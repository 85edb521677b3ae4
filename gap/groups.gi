InstallGlobalFunction(MinimalTransitiveGroupsOfDegree, function(n)
  AVOIDANCE.RequireInteger(n, "the argument <n>", 1, AVOIDANCE.maxPoints);
  return List(AVOIDANCE_GROUPS.MinimalNumbers(n), k -> AVOIDANCE_GROUPS.Transitive(n, k));
end);

InstallGlobalFunction(IteratorOfMinimalTransitiveGroups, n -> IteratorList(MinimalTransitiveGroupsOfDegree(n)));

AVOIDANCE.RequireGroupAndDegree := function(G, n)
  AVOIDANCE.RequireInteger(n, "the 2nd argument <n>", 0, AVOIDANCE.maxPoints);
  AVOIDANCE.RequireGroup(G, n, "the 1st argument <G>");
end;

InstallGlobalFunction(TransitiveGroupLabel, function(G, n)
  local number;
  AVOIDANCE.RequireGroupAndDegree(G, n);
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

InstallGlobalFunction(FixedPointFreeInvolution, function(G, n)
  AVOIDANCE.RequireGroupAndDegree(G, n);
  return AVOIDANCE_GROUPS.FreeInvolution(G, n);
end);
