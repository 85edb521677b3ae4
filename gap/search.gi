AVOIDANCE.SearchOptions := function(rest, further)
  local defaults, name;
  defaults := rec(sizes := fail, orbits := fail, exact := false, theorems := true, seed := 1);
  for name in further do
    defaults.(name) := fail;
  od;
  return AVOIDANCE.Options(rest, defaults);
end;

AVOIDANCE.SearchRequest := function(n, options)
  local request;
  AVOIDANCE.RequireInteger(n, "the argument <n>", 1, AVOIDANCE.maxPoints);
  AVOIDANCE.RequireBoolean(options.exact, "the option <exact>");
  AVOIDANCE.RequireBoolean(options.theorems, "the option <theorems>");
  AVOIDANCE.RequireInteger(options.seed, "the option <seed>", 0, 2 ^ 59);
  request := rec(degree := n, exact := options.exact, theorems := options.theorems, seed := options.seed);
  if options.sizes <> fail then
    request.sizes := AVOIDANCE.SizeRange(options.sizes);
  fi;
  if options.orbits <> fail then
    AVOIDANCE.RequireInteger(options.orbits, "the option <orbits>", 1, 10 ^ 6);
    request.orbits := options.orbits;
  fi;
  if IsBound(options.method) and options.method <> fail then
    AVOIDANCE.RequireChoice(options.method, "the option <method>",
                            ["theorem", "construction", "sweep", "sat", "climb"]);
    request.method := options.method;
  fi;
  if IsBound(options.run) and options.run <> fail then
    request.run := AVOIDANCE.RunFileName(options.run, "the option <run>");
    request.versions := AVOIDANCE_GROUPS.Versions();
    request.command := Concatenation("a search on ", String(n), " points from GAP, with ", String(options));
  fi;
  return request;
end;

# The group as the core reads it, under a name that the command accepts.
AVOIDANCE.SearchedGroup := function(G, n, what)
  local name, vertices;
  AVOIDANCE.RequireGroup(G, n, what);
  AVOIDANCE.Require(Length(Orbit(G, 1)) = n, what, Concatenation("transitive on ", String(n), " points"), G);
  vertices := RootInt(2 * n) + 1;
  if vertices >= 4 and Binomial(vertices, 2) = n and Size(G) = Factorial(vertices)
     and G = AVOIDANCE_GROUPS.OnEdges(vertices) then
    name := Concatenation("edges:", String(vertices));
  else
    name := Concatenation("Group(", JoinStringsWithSeparator(List(GeneratorsOfGroup(G), String), ","), ")");
    RemoveCharacters(name, " ");
  fi;
  return AVOIDANCE_GROUPS.AddSearchNormaliser(AVOIDANCE_GROUPS.NamedData(G, n, name, 0, false));
end;

AVOIDANCE.SearchCandidates := function(request, eachGroup)
  request.eachGroup := eachGroup;
  return AVOIDANCE_GROUPS.CandidateData(request.degree, AVOIDANCE.Call("searchScope", request));
end;

AVOIDANCE.WitnessFromData := function(data)
  local witness;
  witness := rec(group := AVOIDANCE_GROUPS.GroupFromData(data), baseLines := data.base_lines);
  witness.game := AvoidanceGameByOrbits(witness.group, data.degree, witness.baseLines);
  if IsBound(data.forbidden_graphs) then
    witness.forbiddenGraphs := data.forbidden_graphs;
  fi;
  return witness;
end;

AVOIDANCE.FindingFromData := function(data)
  local sizes;
  sizes := [1 .. data.degree];
  if data.sizes <> fail then
    sizes := [data.sizes[1] .. data.sizes[2]];
  fi;
  return rec(group := AVOIDANCE_GROUPS.GroupFromData(data), name := data.group, sizes := sizes, orbits := data.orbits,
             exact := data.exact, method := data.method, reason := data.reason);
end;

AVOIDANCE.Provenance := function(name, n, rest)
  return AVOIDANCE.Call("provenance", rec(command := AVOIDANCE.CallText(name, n, rest),
                                          versions := AVOIDANCE_GROUPS.Versions()));
end;

# <provenance> has the command and the versions. With them, the component <state> is what a report is made from.
AVOIDANCE.AnswerFromData := function(data, provenance)
  local answer;
  answer := rec(verdict := data.verdict, method := data.method, reason := data.reason, group := fail,
                name := data.group, witness := fail, ruledOut := List(data.ruled_out, AVOIDANCE.FindingFromData),
                openGroups := data.open_groups, command := provenance.command, versions := provenance.versions,
                state := AVOIDANCE.Call("answerState", data));
  if data.group <> fail then
    answer.group := AVOIDANCE_GROUPS.GroupFromData(data);
  fi;
  if data.witness <> fail then
    answer.witness := AVOIDANCE.WitnessFromData(data.witness);
  fi;
  return answer;
end;

AVOIDANCE.SearchData := function(n, options)
  local request, data;
  request := AVOIDANCE.SearchRequest(n, options);
  if options.group <> fail then
    request.group := AVOIDANCE.SearchedGroup(options.group, n, "the option <group>");
    return AVOIDANCE.Call("searchGroup", request, options);
  fi;
  data := AVOIDANCE.Call("searchWithoutGroups", request, options);
  if data = fail then
    request.candidates := AVOIDANCE.SearchCandidates(request, false);
    data := AVOIDANCE.Call("searchDegree", request, options);
  fi;
  return data;
end;

InstallGlobalFunction(FirstPlayerWinAnswer, function(n, rest...)
  local data;
  data := AVOIDANCE.SearchData(n, AVOIDANCE.SearchOptions(rest, ["group", "method", "run"]));
  return AVOIDANCE.AnswerFromData(data, AVOIDANCE.Provenance("FirstPlayerWinAnswer", n, rest));
end);

InstallGlobalFunction(FirstPlayerWin, function(n, rest...)
  local answer;
  answer := CallFuncList(FirstPlayerWinAnswer, Concatenation([n], rest));
  if answer.verdict = "unknown" then
    ErrorNoReturn("the search did not settle the question: ", answer.reason);
  elif answer.verdict = "no" then
    return fail;
  fi;
  return answer.witness.game;
end);

AVOIDANCE.EachGroupData := function(n, options)
  local request;
  request := AVOIDANCE.SearchRequest(n, options);
  request.candidates := AVOIDANCE.SearchCandidates(request, true);
  return AVOIDANCE.Call("searchEachGroup", request, options);
end;

InstallGlobalFunction(FirstPlayerWinAnswersByGroup, function(n, rest...)
  local all, provenance;
  all := AVOIDANCE.EachGroupData(n, AVOIDANCE.SearchOptions(rest, ["method", "run"]));
  provenance := AVOIDANCE.Provenance("FirstPlayerWinAnswersByGroup", n, rest);
  return List(all, data -> AVOIDANCE.AnswerFromData(data, provenance));
end);

InstallGlobalFunction(IteratorOfFirstPlayerWins, function(G, n, rest...)
  local options, request, wins;
  options := AVOIDANCE.SearchOptions(rest, []);
  request := AVOIDANCE.SearchRequest(n, options);
  request.group := AVOIDANCE.SearchedGroup(G, n, "the 1st argument <G>");
  wins := AVOIDANCE.Call("searchAllWins", request, options);
  return IteratorByFunctions(rec(
      taken := 0,
      IsDoneIterator := iterator -> iterator!.taken = Length(wins),
      NextIterator := function(iterator)
        iterator!.taken := iterator!.taken + 1;
        return AvoidanceGameByOrbits(G, n, wins[iterator!.taken]);
      end,
      ShallowCopy := iterator -> rec(taken := iterator!.taken)));
end);

InstallGlobalFunction(AllFirstPlayerWins, function(G, n, rest...)
  local games, game;
  games := [];
  for game in CallFuncList(IteratorOfFirstPlayerWins, Concatenation([G, n], rest)) do
    Add(games, game);
  od;
  return games;
end);
