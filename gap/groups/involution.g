# Fixed-point-free involutions: a quick random attempt, then an exact search that never lists the group.

AVOIDANCE_GROUPS.RandomFreeInvolution := function(G, n)
  local source, generators, element, attempt;
  source := RandomSource(IsMersenneTwister, 1);
  generators := GeneratorsOfGroup(G);
  element := ();
  for attempt in [1 .. 200] do
    element := element * Random(source, generators) ^ Random(source, 1, 3);
    if IsEvenInt(Order(element)) and NrMovedPoints(element ^ (Order(element) / 2)) = n then
      return element ^ (Order(element) / 2);
    fi;
  od;
  return fail;
end;

# Finds an involution in the coset S * t that moves all of <points>. Here t swaps the other points in pairs, and S is
# their pointwise stabiliser, so t normalises S and t^2 lies in S. An element of the coset sends an orbit O of S to
# O^t, so an orbit that t preserves must have even length. Conjugating by the stabiliser of a preserves the coset, so
# one partner b of a is tried from each orbit of that stabiliser.
AVOIDANCE_GROUPS.FreeInvolutionInCoset := function(S, t, points)
  local orbits, orbit, a, stabiliser, b, swap, found;
  if IsTrivial(S) then
    return Filtered([t], x -> ForAll(points, p -> p ^ x <> p));
  fi;
  orbits := List(OrbitsDomain(S, points), Set);
  if ForAny(orbits, o -> IsOddInt(Length(o)) and o[1] ^ t in o) then
    return [];
  fi;
  orbits := Filtered(orbits, o -> Length(o) > 1);
  orbit := orbits[PositionMinimum(orbits, Length)];
  a := orbit[1];
  stabiliser := Stabilizer(S, a);
  for b in List(OrbitsDomain(stabiliser, Difference(OnSets(orbit, t), [a])), Minimum) do
    swap := RepresentativeAction(S, [a, b], [b / t, a / t], OnTuples);
    if swap <> fail then
      found := AVOIDANCE_GROUPS.FreeInvolutionInCoset(Stabilizer(stabiliser, b), swap * t, Difference(points, [a, b]));
      if not IsEmpty(found) then
        return found;
      fi;
    fi;
  od;
  return [];
end;

# An involution of G that moves all of [1 .. n], or fail if there is none. Every involution has a conjugate in a
# Sylow 2-subgroup.
AVOIDANCE_GROUPS.FreeInvolution := function(G, n)
  local found;
  if n = 0 or ForAny(OrbitLengthsDomain(G, [1 .. n]), IsOddInt) then
    return fail;
  fi;
  found := AVOIDANCE_GROUPS.RandomFreeInvolution(G, n);
  if found <> fail then
    return found;
  fi;
  return First(AVOIDANCE_GROUPS.FreeInvolutionInCoset(SylowSubgroup(G, 2), (), [1 .. n]), ReturnTrue);
end;
