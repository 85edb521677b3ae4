# Groups as plain data for the C++ core, which reads it in src/groups/.

AVOIDANCE_GROUPS.Images := {permutation, n} -> OnTuples([1 .. n], permutation);

AVOIDANCE_GROUPS.GroupData := function(G, n)
  return rec(degree := n, generators := List(GeneratorsOfGroup(G), g -> AVOIDANCE_GROUPS.Images(g, n)));
end;

AVOIDANCE_GROUPS.GroupFromData := data -> Group(List(data.generators, PermList), ());

# <number> is as AVOIDANCE_GROUPS.Number gives it.
AVOIDANCE_GROUPS.NamedData := function(G, n, name, number, withNormaliser)
  local data;
  data := AVOIDANCE_GROUPS.GroupData(G, n);
  data.name := name;
  data.order := String(Size(G));
  data.number := number;
  data.minimal := number > 0 and number in AVOIDANCE_GROUPS.MinimalNumbers(n);
  data.involution := AVOIDANCE_GROUPS.FreeInvolution(G, n);
  if data.involution <> fail then
    data.involution := AVOIDANCE_GROUPS.Images(data.involution, n);
  fi;
  if withNormaliser then
    data.normaliser := AVOIDANCE_GROUPS.GroupData(Normalizer(SymmetricGroup(n), G), n);
  fi;
  return data;
end;

AVOIDANCE_GROUPS.LibraryData := function(n, numbers, withNormaliser)
  return List(numbers, function(k)
    local data;
    data := AVOIDANCE_GROUPS.NamedData(AVOIDANCE_GROUPS.Transitive(n, k), n, AVOIDANCE_GROUPS.Name(n, k), k, false);
    if withNormaliser then
      data.normaliser := AVOIDANCE_GROUPS.NormaliserData(n, [k])[1];
    fi;
    return data;
  end);
end;

AVOIDANCE_GROUPS.AllData := n -> AVOIDANCE_GROUPS.LibraryData(n, [1 .. AVOIDANCE_GROUPS.Count(n)], false);

AVOIDANCE_GROUPS.MinimalData := function(n, withNormaliser)
  return AVOIDANCE_GROUPS.LibraryData(n, AVOIDANCE_GROUPS.MinimalNumbers(n), withNormaliser);
end;

AVOIDANCE_GROUPS.ParsedData := function(text, degree, withNormaliser)
  local parsed, number;
  parsed := AVOIDANCE_GROUPS.Parse(text, degree);
  number := AVOIDANCE_GROUPS.Number(parsed.group, parsed.degree);
  return AVOIDANCE_GROUPS.NamedData(parsed.group, parsed.degree, text, number, withNormaliser);
end;

# A group that the core found, such as a game's automorphism group. A known order speeds up GAP's stabiliser chain.
AVOIDANCE_GROUPS.IdentifiedData := function(data)
  local G, number, name;
  G := AVOIDANCE_GROUPS.GroupFromData(data);
  if IsBound(data.order) then
    SetSize(G, Int(data.order));
  fi;
  number := AVOIDANCE_GROUPS.Number(G, data.degree);
  name := "";
  if number > 0 then
    name := AVOIDANCE_GROUPS.Name(data.degree, number);
  fi;
  return AVOIDANCE_GROUPS.NamedData(G, data.degree, CopyToStringRep(name), number, false);
end;

# A permutation that conjugates the library's copy of a transitive group to the given one.
AVOIDANCE_GROUPS.FromLibraryData := function(data)
  local n;
  n := data.degree;
  return AVOIDANCE_GROUPS.Images(AVOIDANCE_GROUPS.Conjugator(AVOIDANCE_GROUPS.Transitive(n, data.number),
                                                             AVOIDANCE_GROUPS.GroupFromData(data), n), n);
end;

# Every transitive group H, with its minimal overgroups up to conjugacy under N(H). If H is maximal in K^g, then
# H^(g^-1) is a transitive maximal subgroup of K, so the maximal subgroups of the library's groups give them all.
AVOIDANCE_GROUPS.LatticeData := function(n)
  local count, data, k, M;
  count := AVOIDANCE_GROUPS.Count(n);
  data := AVOIDANCE_GROUPS.LibraryData(n, [1 .. count], true);
  for k in [1 .. count] do
    data[k].overgroups := [];
  od;
  for k in Difference([1 .. count], AVOIDANCE_GROUPS.MinimalNumbers(n)) do
    for M in AVOIDANCE_GROUPS.MaximalsData(n, [k])[1] do
      Add(data[M.number].overgroups, rec(number := k, by := M.by));
    od;
  od;
  return data;
end;

AVOIDANCE_GROUPS.Versions := {} -> rec(gap := GAPInfo.Version, transgrp := InstalledPackageVersion("transgrp"));
