InstallGlobalFunction(NamedAvoidanceGame, function(name, rest...)
  AVOIDANCE.Require(IsString(name), "the 1st argument <name>", "a string", name);
  return AVOIDANCE.GameFromData(
    AVOIDANCE.Call("namedGame", rec(name := CopyToStringRep(name)), AVOIDANCE.Options(rest, rec())));
end);

InstallGlobalFunction(AvoidanceGameNames, {} -> AVOIDANCE.Call("gameNames", rec()));

AVOIDANCE.GameOfFamily := function(family, numbers)
  local number;
  for number in numbers do
    AVOIDANCE.RequireInteger(number, "each argument", 1, AVOIDANCE.maxPoints);
  od;
  return NamedAvoidanceGame(Concatenation(family, ":", JoinStringsWithSeparator(numbers, ",")));
end;

InstallGlobalFunction(MajorityGame, {p, q, rest...} -> AVOIDANCE.GameOfFamily("majority", Concatenation([p, q], rest)));
InstallGlobalFunction(EvenGame, n -> AVOIDANCE.GameOfFamily("even", [n]));
InstallGlobalFunction(SixPointGame, {} -> NamedAvoidanceGame("six-point"));
InstallGlobalFunction(TriplesGame, n -> AVOIDANCE.GameOfFamily("triples", [n]));
InstallGlobalFunction(PrimeGame, p -> AVOIDANCE.GameOfFamily("prime", [p]));
InstallGlobalFunction(TorusGame, {q, d} -> AVOIDANCE.GameOfFamily("torus", [q, d]));
InstallGlobalFunction(RamseyGame, {m, s} -> AVOIDANCE.GameOfFamily("ramsey", [m, s]));
InstallGlobalFunction(SimGame, {} -> NamedAvoidanceGame("sim"));
InstallGlobalFunction(MNKGame, {m, n, k} -> AVOIDANCE.GameOfFamily("mnk", [m, n, k]));
InstallGlobalFunction(CubeGame, {n, d} -> AVOIDANCE.GameOfFamily("cube", [n, d]));
InstallGlobalFunction(ProgressionsGame, {n, k} -> AVOIDANCE.GameOfFamily("progressions", [n, k]));
InstallGlobalFunction(ProjectiveSpaceGame, {d, q} -> AVOIDANCE.GameOfFamily("projective", [d, q]));
InstallGlobalFunction(AffineSpaceGame, {d, q} -> AVOIDANCE.GameOfFamily("affine", [d, q]));
InstallGlobalFunction(ConstructedFirstPlayerWin, n -> AVOIDANCE.GameOfFamily("win", [n]));

AVOIDANCE.GraphText := function(graph)
  local IsEdgeOfGraph;
  IsEdgeOfGraph := edge -> IsDenseList(edge) and Length(edge) = 2 and ForAll(edge, IsPosInt);
  AVOIDANCE.Require(IsDenseList(graph) and not IsEmpty(graph) and (IsString(graph) or ForAll(graph, IsEdgeOfGraph)),
                    "a graph", "a string or a non-empty list of edges", graph);
  if IsString(graph) then
    return graph;
  fi;
  return JoinStringsWithSeparator(List(graph, edge -> JoinStringsWithSeparator(edge, "-")), "+");
end;

InstallGlobalFunction(SimLikeGame, function(m, graphs)
  AVOIDANCE.RequireInteger(m, "the 1st argument <m>", 2, 91);
  AVOIDANCE.Require(IsDenseList(graphs) and not IsString(graphs), "the 2nd argument <graphs>",
                    "a non-empty list of graphs", graphs);
  return NamedAvoidanceGame(
    Concatenation("sim-like:", String(m), ",", JoinStringsWithSeparator(List(graphs, AVOIDANCE.GraphText), ",")));
end);

# A game made from constructions is one too.
AVOIDANCE.Combination := function(operation, request, words, games)
  local game;
  for game in games do
    AVOIDANCE.RequireGame(game, "the argument <game>");
  od;
  if ForAll(games, part -> GameConstruction(part) <> fail) then
    return NamedAvoidanceGame(Concatenation(words, JoinStringsWithSeparator(List(games, GameConstruction), ",")));
  fi;
  request.game := AVOIDANCE.GameData(games[1]);
  if Length(games) = 2 then
    request.inner := AVOIDANCE.GameData(games[2]);
  fi;
  return AVOIDANCE.GameFromData(AVOIDANCE.Call(operation, request));
end;

InstallGlobalFunction(DisjointUnionGame, function(k, game)
  AVOIDANCE.RequireInteger(k, "the 1st argument <k>", 1, AVOIDANCE.maxPoints);
  return AVOIDANCE.Combination("unionGame", rec(copies := k), Concatenation("union:", String(k), ","), [game]);
end);

InstallGlobalFunction(LiftedGame, function(r, game)
  AVOIDANCE.RequireInteger(r, "the 1st argument <r>", 1, AVOIDANCE.maxPoints);
  return AVOIDANCE.Combination("liftedGame", rec(size := r), Concatenation("lift:", String(r), ","), [game]);
end);

InstallGlobalFunction(ProductGame, function(game1, game2)
  return AVOIDANCE.Combination("productGame", rec(), "product:", [game1, game2]);
end);

AVOIDANCE.FamilyRequest := function(n, sets)
  AVOIDANCE.RequireInteger(n, "the 1st argument <n>", 1, AVOIDANCE.maxPoints);
  AVOIDANCE.RequireLines(sets, n, "the 2nd argument <sets>");
  return rec(game := rec(points := n, lines := sets));
end;

InstallGlobalFunction(IsIsbellFamily, function(n, rest...)
  local sets;
  if IsAvoidanceGame(n) then
    return CallFuncList(IsIsbellFamily, Concatenation([GameNrPoints(n), GameLines(n)], rest));
  fi;
  AVOIDANCE.Require(not IsEmpty(rest), "the argument", "a game, or a degree that sets follow", n);
  sets := Remove(rest, 1);
  return AVOIDANCE.Call("isIsbellFamily", AVOIDANCE.FamilyRequest(n, sets), AVOIDANCE.Options(rest, rec()));
end);

# Every 2-element has a conjugate in a Sylow 2-subgroup.
AVOIDANCE.HasFreeTwoElement := function(G, n)
  return AVOIDANCE_GROUPS.FreeInvolution(G, n) <> fail
         or ForAny(ConjugacyClasses(SylowSubgroup(G, 2)), class -> NrMovedPoints(Representative(class)) = n);
end;

InstallGlobalFunction(IsbellFamily, function(arguments...)
  local n, groups, G;
  AVOIDANCE.Require(Length(arguments) in [1, 2], "the arguments", "<n>, or <G> and <n>", arguments);
  if IsPermGroup(Last(arguments)) and Length(arguments) = 1 then
    Add(arguments, LargestMovedPoint(arguments[1]));
  fi;
  n := Last(arguments);
  AVOIDANCE.RequireInteger(n, "the argument <n>", 1, AVOIDANCE.maxPoints);
  if Length(arguments) = 2 then
    AVOIDANCE.RequireGroup(arguments[1], n, "the 1st argument <G>");
    AVOIDANCE.Require(Length(Orbit(arguments[1], 1)) = n, "the 1st argument <G>", "transitive", arguments[1]);
    groups := [arguments[1]];
  else
    groups := MinimalTransitiveGroupsOfDegree(n);
  fi;
  G := First(groups, H -> not AVOIDANCE.HasFreeTwoElement(H, n));
  if G = fail then
    return fail;
  fi;
  return AVOIDANCE.Call("isbellFamily", rec(group := AVOIDANCE_GROUPS.GroupData(G, n)));
end);

InstallGlobalFunction(IsbellGame, function(n, rest...)
  AVOIDANCE.Require(Length(rest) <= 1, "the optional arguments", "one list of sets", rest);
  if IsEmpty(rest) then
    return AVOIDANCE.GameOfFamily("isbell", [n]);
  fi;
  return AVOIDANCE.GameFromData(AVOIDANCE.Call("isbellGame", AVOIDANCE.FamilyRequest(n, rest[1])));
end);
