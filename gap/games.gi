AVOIDANCE.gameType := NewType(NewFamily("AvoidanceGamesFamily"), IsAvoidanceGame and IsAttributeStoringRep);

# From the kernel's record, whose lines are already minimal and sorted.
AVOIDANCE.GameFromData := function(data)
  local game;
  game := rec();
  ObjectifyWithAttributes(game, AVOIDANCE.gameType, GameNrPoints, data.points);
  if IsBound(data.lines) then
    SetGameLines(game, MakeImmutable(data.lines));
  fi;
  if IsBound(data.construction) then
    SetGameConstruction(game, Immutable(data.construction.name));
    SetGameNrLines(game, Int(data.construction.lineCount));
    SetIsTransitiveGame(game, true);
    game!.subgroup := data.construction.group;
  fi;
  if IsBound(data.labels) then
    game!.labels := MakeImmutable(data.labels);
  fi;
  if IsBound(data.holdingAnother) and data.holdingAnother > 0 then
    Info(InfoAvoidance, 1, "lines dropped because they hold another: ", data.holdingAnother);
  fi;
  return game;
end;

AVOIDANCE.RequireGame := function(game, what)
  AVOIDANCE.Require(IsAvoidanceGame(game), what, "an avoidance game", game);
end;

AVOIDANCE.GameData := function(game)
  local data;
  AVOIDANCE.RequireGame(game, "the argument <game>");
  data := rec(points := GameNrPoints(game), lines := GameLines(game));
  if IsBound(game!.labels) then
    data.labels := game!.labels;
  fi;
  return data;
end;

# For the operations that can work from a construction's rule.
AVOIDANCE.GameOrRuleData := function(game)
  AVOIDANCE.RequireGame(game, "the argument <game>");
  if GameConstruction(game) = fail then
    return AVOIDANCE.GameData(game);
  fi;
  return rec(points := GameNrPoints(game), name := GameConstruction(game));
end;

InstallMethod(GameConstruction, "for an avoidance game", [IsAvoidanceGame], ReturnFail);

InstallMethod(GameLines, "for a construction", [IsAvoidanceGame],
  game -> AVOIDANCE.Call("gameLines", rec(game := AVOIDANCE.GameOrRuleData(game))));

InstallMethod(GameNrLines, "for an avoidance game", [IsAvoidanceGame], game -> Length(GameLines(game)));

InstallMethod(GameKnownAutomorphisms, "for an avoidance game", [IsAvoidanceGame], function(game)
  if IsBound(game!.subgroup) then
    return AVOIDANCE_GROUPS.GroupFromData(game!.subgroup);
  fi;
  return AutomorphismGroup(game);
end);

InstallGlobalFunction(GameLineInSet, function(game, set)
  AVOIDANCE.RequireGame(game, "the 1st argument <game>");
  AVOIDANCE.Require(IsDenseList(set) and ForAll(set, x -> IsPosInt(x) and x <= GameNrPoints(game)),
                    "the 2nd argument <set>", "a list of points of the game", set);
  set := List(Set(set), IdFunc);
  if HasGameLines(game) then
    return First(GameLines(game), line -> IsSubset(set, line));
  fi;
  return AVOIDANCE.Call("lineInSet", rec(game := AVOIDANCE.GameOrRuleData(game), set := set));
end);

InstallGlobalFunction(RandomGameLine, function(game)
  AVOIDANCE.RequireGame(game, "the argument <game>");
  AVOIDANCE.Require(GameNrLines(game) > 0, "the argument <game>", "a game with a line", game);
  if HasGameLines(game) then
    return Random(GameLines(game));
  fi;
  return AVOIDANCE.Call("randomLine", rec(name := GameConstruction(game), seed := Random(0, 2 ^ 59)));
end);

AVOIDANCE.RequireLines := function(lines, n, what)
  local i, line;
  AVOIDANCE.Require(IsDenseList(lines) and not IsStringRep(lines), what, "a list of lines without holes", lines);
  for i in [1 .. Length(lines)] do
    line := lines[i];
    if not IsDenseList(line) or IsEmpty(line) or not ForAll(line, x -> IsPosInt(x) and x <= n) then
      AVOIDANCE.Require(false, Concatenation("line ", String(i), " of ", what),
                        Concatenation("a non-empty list of points from 1 to ", String(n)), line);
    fi;
  od;
end;

InstallGlobalFunction(AvoidanceGame, function(n, lines)
  AVOIDANCE.RequireInteger(n, "the 1st argument <n>", 0, AVOIDANCE.maxPoints);
  AVOIDANCE.RequireLines(lines, n, "the 2nd argument <lines>");
  return AVOIDANCE.GameFromData(AVOIDANCE.Call("game", rec(points := n, lines := lines)));
end);

InstallGlobalFunction(AvoidanceGameByOrbits, function(G, rest...)
  local n, baseLines;
  AVOIDANCE.Require(Length(rest) in [1, 2], "the arguments after <G>", "a degree, which is optional, and base lines", rest);
  baseLines := Remove(rest);
  n := AVOIDANCE.DegreeOfGroup(G, rest);
  AVOIDANCE.RequireLines(baseLines, n, "the 3rd argument <baseLines>");
  return AVOIDANCE.GameFromData(
    AVOIDANCE.Call("gameByOrbits", rec(group := AVOIDANCE_GROUPS.GroupData(G, n), lines := baseLines)));
end);

InstallMethod(GamePointLabels, "for an avoidance game", [IsAvoidanceGame], function(game)
  if IsBound(game!.labels) then
    return game!.labels;
  fi;
  return List([1 .. GameNrPoints(game)], String);
end);

InstallMethod(ViewString, "for an avoidance game", [IsAvoidanceGame], function(game)
  local Counted;
  Counted := function(count, noun)
    if count = 1 then
      return Concatenation("1 ", noun);
    fi;
    return Concatenation(String(count), " ", noun, "s");
  end;
  return Concatenation("<avoidance game with ", Counted(GameNrPoints(game), "point"), " and ",
                       Counted(GameNrLines(game), "line"), ">");
end);

InstallMethod(String, "for an avoidance game", [IsAvoidanceGame], function(game)
  if not HasGameLines(game) then
    return Concatenation("NamedAvoidanceGame(\"", GameConstruction(game), "\")");
  fi;
  return Concatenation("AvoidanceGame(", String(GameNrPoints(game)), ", ", String(GameLines(game)), ")");
end);

InstallMethod(PrintString, "for an avoidance game", [IsAvoidanceGame], String);

InstallMethod(\=, "for avoidance games", IsIdenticalObj, [IsAvoidanceGame, IsAvoidanceGame],
  {a, b} -> GameNrPoints(a) = GameNrPoints(b) and GameNrLines(a) = GameNrLines(b)
            and ((GameConstruction(a) <> fail and GameConstruction(a) = GameConstruction(b))
                 or GameLines(a) = GameLines(b)));

InstallMethod(\<, "for avoidance games", IsIdenticalObj, [IsAvoidanceGame, IsAvoidanceGame],
  {a, b} -> [GameNrPoints(a), GameLines(a)] < [GameNrPoints(b), GameLines(b)]);

InstallOtherMethod(\^, "for an avoidance game and a permutation", [IsAvoidanceGame, IsPerm], function(game, g)
  AVOIDANCE.RequireGroup(Group(g), GameNrPoints(game), "the permutation");
  return AvoidanceGame(GameNrPoints(game), List(GameLines(game), line -> OnTuples(line, g)));
end);

InstallMethod(AutomorphismGroup, "for an avoidance game", [IsAvoidanceGame], function(game)
  local data, G;
  data := AVOIDANCE.Call("symmetry", rec(game := AVOIDANCE.GameData(game), engine := "nauty", canonical := false));
  G := AVOIDANCE_GROUPS.GroupFromData(data);
  SetSize(G, Int(data.order));
  return G;
end);

InstallMethod(IsTransitiveGame, "for an avoidance game", [IsAvoidanceGame],
  game -> GameNrPoints(game) = 0 or Length(Orbit(AutomorphismGroup(game), 1)) = GameNrPoints(game));

InstallGlobalFunction(GameBaseLines, function(game, rest...)
  local G;
  AVOIDANCE.RequireGame(game, "the 1st argument <game>");
  if IsEmpty(rest) then
    G := AutomorphismGroup(game);
  else
    G := rest[1];
    AVOIDANCE.RequireGroup(G, GameNrPoints(game), "the 2nd argument <G>");
    AVOIDANCE.Require(ForAll(GeneratorsOfGroup(G), g -> game ^ g = game), "the 2nd argument <G>",
                      "a group of automorphisms of the game", G);
  fi;
  return AVOIDANCE.Call("baseLines",
                        rec(group := AVOIDANCE_GROUPS.GroupData(G, GameNrPoints(game)), lines := GameLines(game)));
end);

AVOIDANCE.CanonicalLabelling := function(game, options)
  AVOIDANCE.RequireChoice(options.engine, "the option <engine>", ["nauty", "traces"]);
  return PermList(AVOIDANCE.Call("symmetry",
    rec(game := AVOIDANCE.GameData(game), engine := options.engine, canonical := true), options).labelling);
end;

InstallGlobalFunction(CanonicalGame, function(game, rest...)
  return game ^ AVOIDANCE.CanonicalLabelling(game, AVOIDANCE.Options(rest, rec(engine := "nauty")));
end);

InstallGlobalFunction(IsomorphismGames, function(game1, game2)
  local map;
  AVOIDANCE.RequireGame(game1, "the 1st argument <game1>");
  AVOIDANCE.RequireGame(game2, "the 2nd argument <game2>");
  if GameNrPoints(game1) <> GameNrPoints(game2) or GameNrLines(game1) <> GameNrLines(game2) then
    return fail;
  fi;
  map := AVOIDANCE.CanonicalLabelling(game1, rec(engine := "nauty"))
         / AVOIDANCE.CanonicalLabelling(game2, rec(engine := "nauty"));
  if game1 ^ map <> game2 then
    return fail;
  fi;
  return map;
end);

InstallGlobalFunction(IsIsomorphicGame, {game1, game2} -> IsomorphismGames(game1, game2) <> fail);
