# The two costly facts about a group nTk of the library: its normaliser, and its transitive maximal subgroups. They take
# from a tenth of a second to a minute, so stored/ holds many of them. Its script `regenerate` says which.

# Elements that generate the normaliser in the symmetric group, together with the group.
AVOIDANCE_GROUPS.ComputeNormaliser := function(n, k)
  local G, further, generator;
  G := AVOIDANCE_GROUPS.Transitive(n, k);
  further := [];
  for generator in GeneratorsOfGroup(Normalizer(SymmetricGroup(n), G)) do
    if not generator in G then
      Add(further, generator);
      G := ClosureGroup(G, generator);
    fi;
  od;
  return further;
end;

# On p points, a transitive subgroup of K has a conjugate in K that holds a given p-cycle c of K, by Sylow's theorem.
# For the same reason the conjugates of a group that hold c are one orbit of the normaliser of <c>. So all are found
# without GAP's search for maximal subgroups, which needs TomLib for M23.
AVOIDANCE_GROUPS.MaximalsOfPrimeDegree := function(p, k)
  local Cycle, K, c, affine, inside, below, H, g, by, found;
  Cycle := function(G)
    local element;
    repeat
      element := PseudoRandom(G);
    until Order(element) = p;
    return List([0 .. p - 1], i -> 1 ^ (element ^ i));
  end;
  K := AVOIDANCE_GROUPS.Transitive(p, k);
  c := Cycle(K);
  inside := [];
  for below in [1 .. k - 1] do
    H := AVOIDANCE_GROUPS.Transitive(p, below);
    g := Cycle(H);
    for affine in [1 .. p - 1] do
      by := MappingPermListList(c, g{List([0 .. p - 1], i -> i * affine mod p + 1)});
      found := rec(group := H ^ (by ^ -1), entry := [below, by]);
      if IsSubset(K, found.group) and ForAll(inside, known -> known.group <> found.group) then
        Add(inside, found);
      fi;
    od;
  od;
  return List(Filtered(inside, M -> Number(inside, other -> IsSubset(other.group, M.group)) = 1), M -> M.entry);
end;

# Pairs [j, g] such that nTj is maximal in nTk^g, at least one for each class of transitive maximal subgroups of nTk.
# GAP's remarks on its own methods are kept quiet.
AVOIDANCE_GROUPS.ComputeMaximals := function(n, k)
  local level, maximals;
  if k in AVOIDANCE_GROUPS.MinimalNumbers(n) then
    return [];
  elif IsPrimeInt(n) then
    return AVOIDANCE_GROUPS.MaximalsOfPrimeDegree(n, k);
  fi;
  level := InfoLevel(InfoPerformance);
  SetInfoLevel(InfoPerformance, 0);
  maximals := MaximalSubgroupClassReps(AVOIDANCE_GROUPS.Transitive(n, k));
  SetInfoLevel(InfoPerformance, level);
  return List(Filtered(maximals, M -> IsTransitive(M, [1 .. n])), function(M)
    local below;
    below := TransitiveIdentification(M);
    return [below, AVOIDANCE_GROUPS.Conjugator(M, AVOIDANCE_GROUPS.Transitive(n, below), n)];
  end);
end;

# A stored row is [stamp, normaliser, maximals]. The stamp is a checksum of the rest, and of the generators that the
# library gave for every group that the row speaks of.
AVOIDANCE_GROUPS.Stamp := function(n, k, facts)
  local numbers, permutations;
  numbers := Concatenation([k], List(facts[2], pair -> pair[1]));
  permutations := Flat([facts[1], List(facts[2], pair -> pair[2]),
                        List(numbers, j -> GeneratorsOfGroup(AVOIDANCE_GROUPS.Transitive(n, j)))]);
  return CrcString(JoinStringsWithSeparator(Flat([numbers, List(permutations, g -> OnTuples([1 .. n], g))])));
end;

AVOIDANCE_GROUPS.StoredRows := function(n)
  local file;
  file := Filename(AVOIDANCE_GROUPS.stored, Concatenation(String(n), ".g"));
  if file = fail then
    return [];
  fi;
  return ReadAsFunction(file)();
end;

# What this session knows of nTk, as [normaliser, maximals], in which either may be unbound. A stored row is taken only
# if its stamp shows that it was computed from the groups that are installed.
AVOIDANCE_GROUPS.known := [];
AVOIDANCE_GROUPS.Known := function(n, k)
  local degree, row;
  if not IsBound(AVOIDANCE_GROUPS.known[n]) then
    AVOIDANCE_GROUPS.known[n] := rec(rows := AVOIDANCE_GROUPS.StoredRows(n), facts := []);
  fi;
  degree := AVOIDANCE_GROUPS.known[n];
  if not IsBound(degree.facts[k]) then
    degree.facts[k] := [];
    if IsBound(degree.rows[k]) then
      row := degree.rows[k];
      if row[1] = AVOIDANCE_GROUPS.Stamp(n, k, row{[2, 3]}) then
        degree.facts[k] := row{[2, 3]};
      fi;
    fi;
  fi;
  return degree.facts[k];
end;

# Those of the <numbers> for which the next two functions need not compute.
AVOIDANCE_GROUPS.StoredNumbers := {n, numbers} -> Filtered(numbers, k -> Number(AVOIDANCE_GROUPS.Known(n, k)) = 2);

AVOIDANCE_GROUPS.NormaliserData := {n, numbers} -> List(numbers, function(k)
  local known;
  known := AVOIDANCE_GROUPS.Known(n, k);
  if not IsBound(known[1]) then
    known[1] := AVOIDANCE_GROUPS.ComputeNormaliser(n, k);
  fi;
  return AVOIDANCE_GROUPS.GroupData(
      Group(Concatenation(GeneratorsOfGroup(AVOIDANCE_GROUPS.Transitive(n, k)), known[1]), ()), n);
end);

AVOIDANCE_GROUPS.MaximalsData := {n, numbers} -> List(numbers, function(k)
  local known;
  known := AVOIDANCE_GROUPS.Known(n, k);
  if not IsBound(known[2]) then
    known[2] := AVOIDANCE_GROUPS.ComputeMaximals(n, k);
  fi;
  return List(known[2], pair -> rec(number := pair[1], by := AVOIDANCE_GROUPS.Images(pair[2], n)));
end);
