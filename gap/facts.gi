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
  local data, G, involution, sizes, CamelCase;
  data := AVOIDANCE.Call("facts", rec(game := AVOIDANCE.GameOrRuleData(game)), AVOIDANCE.Options(rest, rec()));
  G := fail;
  if IsBound(data.not_computed) then
    data.not_computed := Concatenation(["automorphism_group"], Difference(data.not_computed, ["generators"]));
  else
    data.not_computed := [];
    data.automorphisms := Int(data.automorphisms);
    G := AVOIDANCE_GROUPS.GroupFromData(data.automorphismGroup);
    SetSize(G, data.automorphisms);
    SetAutomorphismGroup(game, G);
  fi;
  involution := data.involution;
  if involution <> fail then
    involution := PermList(involution);
  fi;
  sizes := Set(RecNames(data.lines_by_size), size -> [Int(size), Int(data.lines_by_size.(size))]);
  CamelCase := function(key)
    local words;
    words := SplitString(key, "_");
    return Concatenation(words[1], Concatenation(List(words{[2 .. Length(words)]},
      word -> Concatenation(UppercaseString(word{[1]}), word{[2 .. Length(word)]}))));
  end;
  return rec(points := data.points, lineCount := GameNrLines(game), linesBySize := sizes,
             automorphismGroup := G, automorphisms := data.automorphisms, group := data.group,
             usualGroupName := data.usual_group_name, name := data.name,
             notComputed := List(data.not_computed, CamelCase),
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
