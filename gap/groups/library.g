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

AVOIDANCE_GROUPS.MinimalNumbers := function(n)
  AVOIDANCE_GROUPS.RequireDegree(n);
  if n = 1 then
    return [1];
  fi;
  return MinimalTransitiveIndices(n);
end;

AVOIDANCE_GROUPS.Transitive := function(n, k)
  if not k in [1 .. AVOIDANCE_GROUPS.Count(n)] then
    ErrorNoReturn("there is no group ", n, "T", k, ": degree ", n, " has ", AVOIDANCE_GROUPS.Count(n),
                  " transitive groups");
  elif n = 1 then
    return Group(());
  fi;
  return TransitiveGroup(n, k);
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

# Reads "12T31", "edges:6" or an expression, as a record with the group and its degree. A <degree> of 0 is not given.
AVOIDANCE_GROUPS.Parse := function(text, degree)
  local IsNumeral, parts, G, own;
  IsNumeral := word -> not IsEmpty(word) and ForAll(word, IsDigitChar);
  parts := SplitString(text, "Tt");
  if Length(parts) = 2 and ForAll(parts, IsNumeral) then
    own := Int(parts[1]);
    G := AVOIDANCE_GROUPS.Transitive(own, Int(parts[2]));
  elif StartsWith(text, "edges:") then
    parts := text{[7 .. Length(text)]};
    if not IsNumeral(parts) or not Int(parts) in [2 .. 91] then
      ErrorNoReturn("edges:M needs a number M of vertices from 2 to 91, not '", parts, "'");
    fi;
    own := Binomial(Int(parts), 2);
    G := AVOIDANCE_GROUPS.OnEdges(Int(parts));
  else
    G := EvalString(text);
    if not IsPermGroup(G) then
      ErrorNoReturn("'", text, "' is not a permutation group");
    fi;
    own := LargestMovedPoint(G);
  fi;
  if degree = 0 and own = 0 then
    ErrorNoReturn("the group ", text, " moves no point, so its degree must be given");
  elif degree <> 0 and degree < own then
    ErrorNoReturn("the group ", text, " acts on ", own, " points, but the board has ", degree);
  fi;
  return rec(group := G, degree := Maximum(degree, own));
end;
