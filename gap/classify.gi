AVOIDANCE.listingDefaults := AVOIDANCE.WithRules(rec(sizes := [1 .. AVOIDANCE.maxPoints], outcome := fail,
  theorems := true, force := false, method := "auto", isomorphs := "auto", engine := "nauty"));

AVOIDANCE.ClassifyOptions := function(rest)
  local defaults;
  defaults := ShallowCopy(AVOIDANCE.listingDefaults);
  defaults.group := fail;
  defaults.countOnly := false;
  defaults.run := fail;
  defaults.shard := [0, 1];
  return AVOIDANCE.Options(rest, defaults);
end;

AVOIDANCE.RunFileName := function(name, what)
  AVOIDANCE.Require(IsString(name) and not IsEmpty(name), what, "a file name", name);
  return UserHomeExpand(name);
end;

AVOIDANCE.ClassifyRequest := function(n, options)
  local shard, name, request;
  shard := options.shard;
  AVOIDANCE.Require(IsDenseList(shard) and Length(shard) = 2 and IsPosInt(shard[2]) and shard[2] <= 10 ^ 6
                    and shard[1] in [0 .. shard[2] - 1], "the option <shard>", "a pair [i, m] with 0 <= i < m", shard);
  for name in ["theorems", "force", "countOnly"] do
    AVOIDANCE.RequireBoolean(options.(name), Concatenation("the option <", name, ">"));
  od;
  if options.outcome <> fail then
    AVOIDANCE.RequireChoice(options.outcome, "the option <outcome>", ["first", "draw", "second"]);
  fi;
  AVOIDANCE.RequireChoice(options.method, "the option <method>", ["auto", "bound", "sweep", "search"]);
  AVOIDANCE.RequireChoice(options.isomorphs, "the option <isomorphs>", ["auto", "lattice", "table"]);
  AVOIDANCE.RequireChoice(options.engine, "the option <engine>", ["nauty", "traces"]);
  request := rec(degree := n, group := AVOIDANCE.GroupText(options.group, n, "the option <group>"),
                 force := options.force, shard := shard);
  request.question := rec(degree := 1, group := fail,
                          outcome := options.outcome, count_only := options.countOnly, theorems := options.theorems,
                          method := options.method, isomorphs := options.isomorphs, engine := options.engine,
                          rules := AVOIDANCE.RulesData(options));
  AVOIDANCE.AddSizes(request.question, options.sizes);
  return request;
end;

# The kernel sends big integers as strings and permutations as lists.
AVOIDANCE.WithGapValues := function(value)
  local name;
  if IsRecord(value) then
    for name in Filtered(RecNames(value), name -> value.(name) <> fail) do
      if name in ["order", "families", "copies", "automorphisms", "mobius_classes", "estimated_classes",
                  "least_line_orbits"]
          or (name in ["classes", "first", "draw", "second", "involution", "size_two"] and IsString(value.(name))) then
        value.(name) := Int(value.(name));
      elif name = "generators" then
        value.(name) := List(value.(name), PermList);
      else
        AVOIDANCE.WithGapValues(value.(name));
      fi;
    od;
  elif IsList(value) and not IsString(value) then
    Perform(value, AVOIDANCE.WithGapValues);
  fi;
  return value;
end;

InstallGlobalFunction(ClassifyAvoidanceGames, function(arguments...)
  local call, options, request;
  call := AVOIDANCE.DegreeAndOptions(arguments, "the 1st argument <n>");
  options := AVOIDANCE.ClassifyOptions(call.rest);
  request := AVOIDANCE.ClassifyRequest(call.n, options);
  if options.run <> fail then
    request.run := AVOIDANCE.RunFileName(options.run, "the option <run>");
  fi;
  request.command := AVOIDANCE.CallText("ClassifyAvoidanceGames", arguments);
  return AVOIDANCE.WithGapValues(AVOIDANCE.Call("classify", request, options));
end);

InstallGlobalFunction(EstimateAvoidanceClassification, function(arguments...)
  local call, options;
  call := AVOIDANCE.DegreeAndOptions(arguments, "the 1st argument <n>");
  options := AVOIDANCE.ClassifyOptions(call.rest);
  return AVOIDANCE.WithGapValues(AVOIDANCE.Call("classifyEstimate", AVOIDANCE.ClassifyRequest(call.n, options), options));
end);

# <G> is fail for all transitive games. The iterator fetches <wanted> games at a time, or all if that is fail.
AVOIDANCE.ClassIterator := function(G, n, rest, wanted)
  local options, request, Fill;
  options := AVOIDANCE.Options(rest, AVOIDANCE.listingDefaults);
  options.group := G;
  options.countOnly := options.outcome = fail;
  options.shard := [0, 1];
  request := AVOIDANCE.ClassifyRequest(n, options);
  request.wanted := wanted;
  request.after := fail;
  Fill := function(iterator)
    while iterator!.taken = Length(iterator!.chunk.games) and not iterator!.chunk.finished do
      request.after := iterator!.chunk.last;
      iterator!.chunk := AVOIDANCE.Call("classifyList", request, options);
      iterator!.taken := 0;
    od;
    return iterator!.taken < Length(iterator!.chunk.games);
  end;
  return IteratorByFunctions(rec(
    chunk := AVOIDANCE.Call("classifyList", request, options),
    taken := 0,
    IsDoneIterator := iterator -> not Fill(iterator),
    NextIterator := function(iterator)
      if not Fill(iterator) then
        ErrorNoReturn("the iterator has no more games");
      fi;
      iterator!.taken := iterator!.taken + 1;
      return AVOIDANCE.GameFromData(iterator!.chunk.games[iterator!.taken]);
    end,
    ShallowCopy := iterator -> rec(chunk := iterator!.chunk, taken := iterator!.taken)));
end;

AVOIDANCE.AllOf := function(iterator)
  local games, game;
  games := [];
  for game in iterator do
    Add(games, game);
  od;
  return games;
end;

InstallGlobalFunction(TransitiveAvoidanceGames, function(n, rest...)
  AVOIDANCE.RequireInteger(n, "the 1st argument <n>", 1, AVOIDANCE.maxPoints);
  return AVOIDANCE.AllOf(AVOIDANCE.ClassIterator(fail, n, rest, fail));
end);

InstallGlobalFunction(IteratorOfTransitiveAvoidanceGames, function(n, rest...)
  AVOIDANCE.RequireInteger(n, "the 1st argument <n>", 1, AVOIDANCE.maxPoints);
  return AVOIDANCE.ClassIterator(fail, n, rest, 2000);
end);

AVOIDANCE.InvariantIterator := function(G, arguments, wanted)
  local call;
  call := AVOIDANCE.DegreeAndOptions(arguments, "the 2nd argument <n>");
  AVOIDANCE.Require(G <> fail, "the 1st argument <G>", "a permutation group", G);
  AVOIDANCE.GroupText(G, call.n, "the 1st argument <G>");
  return AVOIDANCE.ClassIterator(G, call.n, call.rest, wanted);
end;

InstallGlobalFunction(InvariantAvoidanceGames, {G, rest...} -> AVOIDANCE.AllOf(AVOIDANCE.InvariantIterator(G, rest, fail)));

InstallGlobalFunction(IteratorOfInvariantAvoidanceGames, {G, rest...} -> AVOIDANCE.InvariantIterator(G, rest, 2000));

InstallGlobalFunction(ReadAvoidanceRun, function(filename)
  local run;
  run := AVOIDANCE.Call("readRun", AVOIDANCE.RunFileName(filename, "the argument <filename>"));
  return Concatenation(AVOIDANCE.WithGapValues(run.degrees), List(run.answers, AVOIDANCE.AnswerFromData));
end);

InstallGlobalFunction(AvoidanceRunWins, function(filename)
  return List(AVOIDANCE.Call("readRunWins", AVOIDANCE.RunFileName(filename, "the argument <filename>")),
              AVOIDANCE.GameFromData);
end);

InstallGlobalFunction(RepairAvoidanceRun,
  file -> AVOIDANCE.Call("repairRun", AVOIDANCE.RunFileName(file, "the 1st argument <file>")));

InstallGlobalFunction(MergeAvoidanceRuns, function(output, inputs)
  AVOIDANCE.Require(IsDenseList(inputs) and not IsString(inputs), "the 2nd argument <inputs>",
                    "a non-empty list of file names", inputs);
  AVOIDANCE.Call("mergeRuns", rec(output := AVOIDANCE.RunFileName(output, "the 1st argument <output>"),
                                  inputs := List(inputs, name -> AVOIDANCE.RunFileName(name, "each of <inputs>"))));
  return ReadAvoidanceRun(output);
end);
