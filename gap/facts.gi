AVOIDANCE.HigherTransitivity := function(game)
  local found;
  found := AVOIDANCE.Call("transitivity", rec(game := AVOIDANCE.GameData(game),
    group := AVOIDANCE_GROUPS.GroupData(AutomorphismGroup(game), GameNrPoints(game))));
  SetIsPrimitiveGame(game, found.primitive);
  SetIsLineTransitiveGame(game, found.lines);
  SetIsFlagTransitiveGame(game, found.flags);
  return found;
end;

InstallMethod(IsPrimitiveGame, "for an avoidance game", [IsAvoidanceGame],
  game -> AVOIDANCE.HigherTransitivity(game).primitive);

InstallMethod(IsLineTransitiveGame, "for an avoidance game", [IsAvoidanceGame],
  game -> AVOIDANCE.HigherTransitivity(game).lines);

InstallMethod(IsFlagTransitiveGame, "for an avoidance game", [IsAvoidanceGame],
  game -> AVOIDANCE.HigherTransitivity(game).flags);

AVOIDANCE.CallWithRules := function(operation, game, rest)
  local options;
  options := AVOIDANCE.Options(rest, rec(rules := "avoid"));
  AVOIDANCE.RequireChoice(options.rules, "the option <rules>", ["avoid", "plus", "achieve"]);
  return AVOIDANCE.Call(operation, rec(game := AVOIDANCE.GameData(game), rules := options.rules), options);
end;

InstallGlobalFunction(GameDrawnBoard, {game, rest...} -> AVOIDANCE.CallWithRules("drawnBoard", game, rest));

InstallGlobalFunction(GameInfo, function(game, rest...)
  local data, G, involution;
  data := AVOIDANCE.Call("facts", rec(game := AVOIDANCE.GameData(game)), AVOIDANCE.Options(rest, rec()));
  G := AVOIDANCE_GROUPS.GroupFromData(data.automorphismGroup);
  SetSize(G, Int(data.automorphisms));
  SetAutomorphismGroup(game, G);
  involution := data.involution;
  if involution <> fail then
    involution := PermList(involution);
  fi;
  return rec(points := data.points, lineCount := data.line_count, linesBySize := Collected(List(GameLines(game), Length)),
             automorphismGroup := G, automorphisms := Size(G), group := data.group,
             usualGroupName := data.usual_group_name, name := data.name,
             transitive := data.transitive, primitive := data.primitive, lineTransitive := data.line_transitive,
             flagTransitive := data.flag_transitive, pointOrbits := data.point_orbits, lineOrbits := data.line_orbits,
             fixedPointFreeInvolution := involution, drawPossible := data.draw_possible,
             isbellFamily := data.isbell_family);
end);

InstallGlobalFunction(GameTheorems, function(game, rest...)
  local theorems, theorem;
  theorems := AVOIDANCE.CallWithRules("theorems", game, rest);
  for theorem in Filtered(theorems, t -> IsBound(t.involution)) do
    theorem.involution := PermList(theorem.involution);
  od;
  return theorems;
end);
