AVOIDANCE.SearchOptions := function(rest, further)
  local defaults, name;
  defaults := rec(sizes := fail, orbits := fail, exact := false, theorems := true, seed := 1);
  for name in further do
    defaults.(name) := fail;
  od;
  return AVOIDANCE.Options(rest, defaults);
end;

# A group is named as the command would accept it.
AVOIDANCE.SearchedGroup := function(G, n, what)
  local group, vertices;
  group := AVOIDANCE.GroupText(G, n, what);
  if not IsPermGroup(G) then
    return group;
  elif n = fail then
    n := Maximum(1, LargestMovedPoint(G));
  fi;
  AVOIDANCE.Require(Length(Orbit(G, 1)) = n, what, Concatenation("transitive on ", String(n), " points"), G);
  vertices := RootInt(2 * n) + 1;
  if vertices >= 4 and Binomial(vertices, 2) = n and Size(G) = Factorial(vertices)
     and G = AVOIDANCE_GROUPS.OnEdges(vertices) then
    group.name := Concatenation("edges:", String(vertices));
  else
    group.name := Concatenation("Group(", JoinStringsWithSeparator(List(GeneratorsOfGroup(G), String), ","), ")");
    RemoveCharacters(group.name, " ");
  fi;
  return group;
end;

AVOIDANCE.SearchRequest := function(n, options)
  local request;
  AVOIDANCE.RequireBoolean(options.exact, "the option <exact>");
  AVOIDANCE.RequireBoolean(options.theorems, "the option <theorems>");
  AVOIDANCE.RequireInteger(options.seed, "the option <seed>", 0, 2 ^ 59);
  request := rec(degree := n, exact := options.exact, theorems := options.theorems, seed := options.seed);
  if options.sizes <> fail then
    AVOIDANCE.AddSizes(request, options.sizes);
  fi;
  if options.orbits <> fail then
    AVOIDANCE.RequireInteger(options.orbits, "the option <orbits>", 1, 10 ^ 6);
    request.orbits := options.orbits;
  fi;
  if IsBound(options.method) and options.method <> fail then
    AVOIDANCE.RequireChoice(options.method, "the option <method>",
                            ["theorem", "construction", "bound", "sweep", "sat", "climb"]);
    request.method := options.method;
  fi;
  if IsBound(options.run) and options.run <> fail then
    request.run := AVOIDANCE.RunFileName(options.run, "the option <run>");
  fi;
  if IsBound(options.group) then
    request.group := AVOIDANCE.SearchedGroup(options.group, n, "the option <group>");
  fi;
  return request;
end;

AVOIDANCE.WitnessFromData := function(data)
  local witness;
  if data.base_lines = fail then
    witness := rec(baseLines := fail);
    witness.game := AVOIDANCE.GameFromData(AVOIDANCE.Call("namedGame", rec(name := data.construction, listFew := false)));
    witness.group := GameKnownAutomorphisms(witness.game);
    return witness;
  fi;
  witness := rec(group := AVOIDANCE_GROUPS.GroupFromData(data), baseLines := data.base_lines);
  witness.game := AvoidanceGameByOrbits(witness.group, data.degree, witness.baseLines);
  if IsBound(data.forbidden_graphs) then
    witness.forbiddenGraphs := data.forbidden_graphs;
  fi;
  return witness;
end;

AVOIDANCE.SizesFromData := function(data)
  if IsBound(data.sizes_left_out) then
    return Difference([data.sizes[1] .. data.sizes[2]], data.sizes_left_out);
  fi;
  return [data.sizes[1] .. data.sizes[2]];
end;

AVOIDANCE.FindingFromData := function(data)
  local sizes;
  sizes := [1 .. data.degree];
  if data.sizes <> fail then
    sizes := AVOIDANCE.SizesFromData(data);
  fi;
  return rec(group := AVOIDANCE_GROUPS.GroupFromData(data), name := data.group, sizes := sizes, orbits := data.orbits,
             exact := data.exact, method := data.method, reason := data.reason);
end;

AVOIDANCE.AnswerFromData := function(data)
  local answer;
  answer := rec(degree := data.degree, sizes := fail, verdict := data.verdict,
                method := data.method, reason := data.reason, group := fail,
                name := data.group, witness := fail, ruledOut := List(data.ruled_out, AVOIDANCE.FindingFromData),
                openGroups := data.open_groups, command := data.command, versions := data.versions,
                state := data.state);
  if data.group <> fail then
    answer.group := AVOIDANCE_GROUPS.GroupFromData(data);
  fi;
  if data.sizes <> fail then
    answer.sizes := AVOIDANCE.SizesFromData(data);
  fi;
  if data.witness <> fail then
    answer.witness := AVOIDANCE.WitnessFromData(data.witness);
  fi;
  if data.verdict = "unknown" then
    answer.tried := data.tried;
    answer.atlasVerdict := data.atlas_verdict;
  fi;
  return answer;
end;

AVOIDANCE.Answers := function(name, arguments, further, eachGroup)
  local call, options, request;
  call := AVOIDANCE.DegreeAndOptions(arguments, "the argument <n>");
  options := AVOIDANCE.SearchOptions(call.rest, further);
  request := AVOIDANCE.SearchRequest(call.n, options);
  request.eachGroup := eachGroup;
  request.atlas := AVOIDANCE.AtlasRequest([]).file;
  request.command := AVOIDANCE.CallText(name, arguments);
  return List(AVOIDANCE.Call("search", request, options), AVOIDANCE.AnswerFromData);
end;

InstallGlobalFunction(FirstPlayerWinAnswer,
  {arguments...} -> AVOIDANCE.Answers("FirstPlayerWinAnswer", arguments, ["group", "method", "run"], false)[1]);

InstallGlobalFunction(FirstPlayerWin, function(arguments...)
  local answer;
  answer := CallFuncList(FirstPlayerWinAnswer, arguments);
  if answer.verdict = "unknown" then
    ErrorNoReturn("the search did not settle the question: ", answer.reason);
  elif answer.verdict = "no" then
    return fail;
  fi;
  return answer.witness.game;
end);

InstallGlobalFunction(FirstPlayerWinAnswers, function(degrees, rest...)
  local range, options, request;
  range := AVOIDANCE.ConsecutiveRange(degrees, "the 1st argument <degrees>", "degrees");
  options := AVOIDANCE.SearchOptions(rest, ["method", "eachSize"]);
  request := AVOIDANCE.SearchRequest(range[1], options);
  request.lastDegree := range[2];
  if options.eachSize <> fail then
    AVOIDANCE.RequireBoolean(options.eachSize, "the option <eachSize>");
    request.eachSize := options.eachSize;
  fi;
  request.command := AVOIDANCE.CallText("FirstPlayerWinAnswers", Concatenation([degrees], rest));
  return List(AVOIDANCE.Call("search", request, options), AVOIDANCE.AnswerFromData);
end);

InstallGlobalFunction(FirstPlayerWinAnswersByGroup,
  {arguments...} -> AVOIDANCE.Answers("FirstPlayerWinAnswersByGroup", arguments, ["method", "run"], true));

InstallGlobalFunction(IteratorOfFirstPlayerWins, function(G, arguments...)
  local call, options, request, found, wins;
  call := AVOIDANCE.DegreeAndOptions(arguments, "the argument <n>");
  options := AVOIDANCE.SearchOptions(call.rest, []);
  request := AVOIDANCE.SearchRequest(call.n, options);
  AVOIDANCE.Require(G <> fail, "the 1st argument <G>", "a permutation group", G);
  request.group := AVOIDANCE.SearchedGroup(G, call.n, "the 1st argument <G>");
  found := AVOIDANCE.Call("searchAllWins", request, options);
  wins := found.wins;
  if not IsPermGroup(G) then
    G := AVOIDANCE_GROUPS.GroupFromData(found.group);
  fi;
  return IteratorByFunctions(rec(
      taken := 0,
      IsDoneIterator := iterator -> iterator!.taken = Length(wins),
      NextIterator := function(iterator)
        iterator!.taken := iterator!.taken + 1;
        return AvoidanceGameByOrbits(G, found.group.degree, wins[iterator!.taken]);
      end,
      ShallowCopy := iterator -> rec(taken := iterator!.taken)));
end);

InstallGlobalFunction(AllFirstPlayerWins, {arguments...} -> AVOIDANCE.AllOf(CallFuncList(IteratorOfFirstPlayerWins, arguments)));
