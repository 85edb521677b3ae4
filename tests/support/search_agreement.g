# The questions of degree n, as [group number, sizes], on which the search and the classification disagree: for each
# line size and for all sizes, about games that the group preserves and about games with exactly that group.
SearchDisagreements := function(n)
  local Verdict, faults, sizes, plain, exact, k, G, wins, own;
  Verdict := games -> ["no", "yes"][SignInt(Length(games)) + 1];
  faults := [];
  for sizes in Concatenation([[1 .. n]], List([1 .. n], r -> [r])) do
    plain := FirstPlayerWinAnswersByGroup(n, rec(sizes := sizes));
    exact := FirstPlayerWinAnswersByGroup(n, rec(sizes := sizes, exact := true));
    for k in [1 .. NrTransitiveGroups(n)] do
      G := TransitiveGroup(n, k);
      wins := InvariantAvoidanceGames(G, n, rec(sizes := sizes, outcome := "first", theorems := false));
      own := Filtered(wins, game -> Size(AutomorphismGroup(game)) = Size(G));
      if plain[k].verdict <> Verdict(wins) or exact[k].verdict <> Verdict(own)
         or (not IsEmpty(wins) and not IsSubgroup(AutomorphismGroup(plain[k].witness.game), G)) then
        Add(faults, [k, sizes]);
      fi;
    od;
  od;
  return faults;
end;
