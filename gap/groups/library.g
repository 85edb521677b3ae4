# The library of transitive groups, with degree 1 added and missing degrees refused.

# The library answers some questions about a degree that it lacks with an empty list, so this comes first.
AVOIDANCE_GROUPS.RequireDegree := function(n)
  if n <> 1 and not TransitiveGroupsAvailable(n) then
    ErrorNoReturn("the installed library of transitive groups (TransGrp) has no data for degree ", n);
  fi;
end;

AVOIDANCE_GROUPS.Count := function(n)
  AVOIDANCE_GROUPS.RequireDegree(n);
  if n = 1 then
    return 1;
  fi;
  return NrTransitiveGroups(n);
end;

# The library holds 300 groups of a degree at a time, and goes back to the first 300 to answer this. So it is asked once.
AVOIDANCE_GROUPS.minimalNumbers := [[1]];
AVOIDANCE_GROUPS.MinimalNumbers := function(n)
  AVOIDANCE_GROUPS.RequireDegree(n);
  if not IsBound(AVOIDANCE_GROUPS.minimalNumbers[n]) then
    AVOIDANCE_GROUPS.minimalNumbers[n] := MinimalTransitiveIndices(n);
  fi;
  return AVOIDANCE_GROUPS.minimalNumbers[n];
end;

# The library has each group's order, but does not tell the group.
AVOIDANCE_GROUPS.Transitive := function(n, k)
  local G;
  if not k in [1 .. AVOIDANCE_GROUPS.Count(n)] then
    ErrorNoReturn("there is no group ", n, "T", k, ": degree ", n, " has ", AVOIDANCE_GROUPS.Count(n),
                  " transitive groups");
  elif n = 1 then
    return Group(());
  fi;
  G := TransitiveGroup(n, k);
  if n < 48 then
    SetSize(G, TRANSProperties(n, k)[1]);
  fi;
  return G;
end;

AVOIDANCE_GROUPS.Name := {n, k} -> Concatenation(String(n), "T", String(k));

# The k for which G is conjugate to nTk; 0 if G is not transitive on [1 .. n] or the library cannot identify it.
AVOIDANCE_GROUPS.Number := function(G, n)
  if n = 1 then
    return 1;
  elif n = 0 or n > 30 or not TransitiveGroupsAvailable(n) or Length(Orbit(G, 1)) <> n then
    return 0;
  fi;
  return TransitiveIdentification(G);
end;

# The symmetric group on the edges of a complete graph, which are numbered in lexicographic order.
AVOIDANCE_GROUPS.OnEdges := m -> Action(SymmetricGroup(m), Combinations([1 .. m], 2), OnSets);

# A permutation g with G^g = H.
AVOIDANCE_GROUPS.Conjugator := function(G, H, n)
  local g;
  g := RepresentativeAction(SymmetricGroup(n), G, H);
  if g = fail or G ^ g <> H then
    ErrorNoReturn("the library of transitive groups misidentified a group of degree ", n);
  fi;
  return g;
end;
