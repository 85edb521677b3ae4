AVOIDANCE.AtlasRequest := function(rest)
  local request, name, group;
  request := AVOIDANCE.Options(rest, rec(degree := fail, sizes := fail, part := fail, group := fail, verdict := fail));
  for name in Filtered(RecNames(request), name -> request.(name) = fail) do
    Unbind(request.(name));
  od;
  if IsBound(request.degree) then
    request.degree := AVOIDANCE.ConsecutiveRange(request.degree, "the option <degree>", "degrees");
  fi;
  if IsBound(request.sizes) then
    AVOIDANCE.AddSizes(request, request.sizes);
  fi;
  if IsBound(request.group) and IsPermGroup(request.group) then
    group := AVOIDANCE.TransitiveGroup(request.group, fail, "the option <group>");
    request.group := TransitiveGroupLabel(group.group, group.degree);
    AVOIDANCE.Require(request.group <> fail, "the option <group>", "a group on at most 30 points", group.group);
  fi;
  for name in Intersection(RecNames(request), ["group", "part", "verdict"]) do
    AVOIDANCE.Require(IsString(request.(name)), Concatenation("the option <", name, ">"), "a string", request.(name));
  od;
  request.file := Filename(DirectoriesPackageLibrary("Avoidance", "gap")[1], "atlas.jsonl");
  return request;
end;

AVOIDANCE.AtlasRows := rest -> AVOIDANCE.Call("atlasEntries", AVOIDANCE.AtlasRequest(rest));

# The records within a row that hold a witness, which are the row itself and its answers to narrower questions.
AVOIDANCE.AtlasHolders := function(row)
  return Filtered(Concatenation([row], List(Intersection(RecNames(row), ["full_group", "one_graph"]), key -> row.(key))),
                  holder -> IsBound(holder.witness));
end;

InstallGlobalFunction(AvoidanceAtlasEntries, function(rest...)
  local rows, holder;
  rows := AVOIDANCE.AtlasRows(rest);
  for holder in Concatenation(List(rows, AVOIDANCE.AtlasHolders)) do
    holder.witness := AVOIDANCE.WitnessFromData(holder.witness);
  od;
  return rows;
end);

InstallGlobalFunction(AvoidanceAtlasReport, function(format, rest...)
  local request;
  AVOIDANCE.RequireChoice(format, "the 1st argument <format>", ["text", "markdown", "html", "latex", "csv", "json"]);
  request := AVOIDANCE.AtlasRequest(rest);
  request.format := format;
  return AVOIDANCE.Call("atlasReport", request);
end);

AVOIDANCE.AtlasWitnesses := function(n)
  local holders, holder;
  AVOIDANCE.RequireInteger(n, "the 1st argument <n>", 1, AVOIDANCE.maxPoints);
  holders := Concatenation(List(AVOIDANCE.AtlasRows([rec(degree := n)]), AVOIDANCE.AtlasHolders));
  for holder in Filtered(holders, holder -> holder.witness.base_lines <> fail) do
    holder.witness.construction := "";
  od;
  return List(Set(List(holders, holder -> holder.witness),
                  witness -> [Int(witness.line_count), witness.base_lines, witness.generators, witness.construction]),
              found -> rec(degree := n, base_lines := found[2], generators := found[3], construction := found[4]));
end;

InstallGlobalFunction(NrAvoidanceAtlasGames, n -> Length(AVOIDANCE.AtlasWitnesses(n)));

InstallGlobalFunction(AvoidanceAtlasGame, function(n, k)
  local witnesses;
  witnesses := AVOIDANCE.AtlasWitnesses(n);
  if IsEmpty(witnesses) then
    ErrorNoReturn("the atlas holds no game on ", n, " points");
  fi;
  AVOIDANCE.RequireInteger(k, "the 2nd argument <k>", 1, Length(witnesses));
  return AVOIDANCE.WitnessFromData(witnesses[k]).game;
end);

InstallGlobalFunction(CertifyAvoidanceAtlas, function(folder, rest...)
  local request, options;
  request := AVOIDANCE.AtlasRequest(rest{[1 .. Minimum(1, Length(rest))]});
  options := AVOIDANCE.Options(rest{[2 .. Length(rest)]}, rec(timeEach := fail));
  request.folder := AVOIDANCE.RunFileName(folder, "the 1st argument <folder>");
  if options.timeEach <> fail then
    AVOIDANCE.Require((IsRat(options.timeEach) or IsFloat(options.timeEach)) and Float(options.timeEach) > 0.,
                      "the option <timeEach>", "a positive number of seconds", options.timeEach);
    request.timeEach := Float(options.timeEach);
  fi;
  return AVOIDANCE.Call("certifyAtlas", request, options);
end);
