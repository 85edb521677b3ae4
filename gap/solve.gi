AVOIDANCE.RequireSolveOptions := function(options, n)
  local position, name;
  position := options.position;
  AVOIDANCE.Require(IsDenseList(position) and Length(position) = 2
                    and ForAll(position, points -> IsDenseList(points) and ForAll(points, x -> IsPosInt(x) and x <= n)),
                    "the option <position>", Concatenation("two lists of points from 1 to ", String(n)), position);
  for name in ["theorems", "length", "moves", "bestLine"] do
    AVOIDANCE.RequireBoolean(options.(name), Concatenation("the option <", name, ">"));
  od;
end;

# Of the details "length", "moves" and "bestLine", those in <wanted> are found, and those in <offered> are options.
AVOIDANCE.Solve := function(game, rest, wanted, offered)
  local options, request, name, reply, established;
  AVOIDANCE.RequireGame(game, "the 1st argument <game>");
  options := AVOIDANCE.WithRules(rec(position := [[], []], theorems := true, run := fail));
  for name in offered do
    options.(name) := false;
  od;
  options := AVOIDANCE.Options(rest, options);
  for name in Difference(["length", "moves", "bestLine"], offered) do
    options.(name) := name in wanted;
  od;
  AVOIDANCE.RequireSolveOptions(options, GameNrPoints(game));

  request := rec(game := AVOIDANCE.GameOrRuleData(game));
  for name in Difference(RecNames(options), Concatenation(AVOIDANCE.limitNames, ["run", "bias", "monotone"])) do
    request.(name) := options.(name);
  od;
  if options.run <> fail then
    request.run := AVOIDANCE.RunFileName(options.run, "the option <run>");
    request.command := Concatenation("GameOutcome in GAP, with ", String(options));
  fi;
  request.rules := AVOIDANCE.RulesData(options);
  request.position := List(options.position, points -> List(points, IdFunc));
  reply := AVOIDANCE.Call("solve", request, options);
  if not reply.complete then
    established := "nothing";
    if reply.outcome <> "unknown" then
      established := reply.outcome;
    elif IsBound(reply.established) then
      established := reply.established;
    fi;
    ErrorNoReturn(reply.reason, " (established: ", established, ")");
  fi;
  if reply.rules = "avoid" and not IsBound(reply.bias) and not IsBound(reply.position) then
    SetGameOutcome(game, Immutable(reply.outcome));
    if options.length then
      SetGameLength(game, reply.length);
    fi;
  fi;
  return reply;
end;

InstallMethod(GameOutcome, "for an avoidance game", [IsAvoidanceGame],
  game -> AVOIDANCE.Solve(game, [], [], []).outcome);

InstallOtherMethod(GameOutcome, "for an avoidance game and options", [IsObject, IsObject],
  {game, options} -> AVOIDANCE.Solve(game, [options], [], []).outcome);

InstallMethod(GameLength, "for an avoidance game", [IsAvoidanceGame],
  game -> AVOIDANCE.Solve(game, [], ["length"], []).length);

InstallOtherMethod(GameLength, "for an avoidance game and options", [IsObject, IsObject],
  {game, options} -> AVOIDANCE.Solve(game, [options], ["length"], []).length);

InstallGlobalFunction(GameWinningMoves, function(game, rest...)
  local reply;
  reply := AVOIDANCE.Solve(game, rest, ["moves"], []);
  return Union(List(Filtered(reply.moves, value -> value.outcome = reply.toMove), value -> Set(value.orbit)));
end);

InstallGlobalFunction(GameMoveValues, function(game, rest...)
  return AVOIDANCE.Solve(game, rest, ["moves"], ["length"]).moves;
end);

InstallGlobalFunction(GameBestLine, function(game, rest...)
  return AVOIDANCE.Solve(game, rest, ["bestLine"], []).best_line;
end);

InstallGlobalFunction(GameSolution, function(game, rest...)
  local reply, solution, name;
  reply := AVOIDANCE.Solve(game, rest, [], ["length", "moves", "bestLine"]);
  solution := rec();
  for name in Intersection(RecNames(reply), ["outcome", "toMove", "theorems", "nodes", "length", "moves"]) do
    solution.(name) := reply.(name);
  od;
  if IsBound(reply.best_line) then
    solution.bestLine := reply.best_line;
  fi;
  return solution;
end);
