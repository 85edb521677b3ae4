AVOIDANCE.OutputFile := function(options)
  if options.file = fail then
    return fail;
  fi;
  return AVOIDANCE.RunFileName(options.file, "the option <file>");
end;

# The records in <results>, with only the components that a report is made from.
AVOIDANCE.ReportedRecords := function(results)
  if IsString(results) and not IsEmpty(results) then
    results := ReadAvoidanceRun(results);
  fi;
  if IsDenseList(results) and not IsEmpty(results) then
    return Concatenation(List(results, AVOIDANCE.ReportedRecords));
  fi;
  AVOIDANCE.Require(IsRecord(results) and IsSubset(RecNames(results), ["state", "command", "versions"]),
                    "the 1st argument <results>", "a classification, an answer, a run file or a list of these", results);
  return [rec(state := results.state, command := results.command, versions := results.versions)];
end;

InstallGlobalFunction(AvoidanceReport, function(results, rest...)
  local options, request;
  options := AVOIDANCE.Options(rest, rec(format := "text", file := fail, full := false));
  AVOIDANCE.RequireBoolean(options.full, "the option <full>");
  AVOIDANCE.RequireChoice(options.format, "the option <format>", ["text", "markdown", "html", "latex", "csv", "json"]);
  if IsAvoidanceGame(results) then
    return AVOIDANCE.Call("gameReport", rec(game := AVOIDANCE.GameData(results), format := options.format,
                                            file := AVOIDANCE.OutputFile(options)), options);
  fi;
  request := rec(records := AVOIDANCE.ReportedRecords(results), format := options.format, full := options.full,
                 file := AVOIDANCE.OutputFile(options));
  return AVOIDANCE.Call("report", request, options);
end);

# A result is a plain record, which would be viewed with every win and with the JSON that reports are made from.
InstallMethod(ViewObj, "for a result of the package Avoidance", [IsRecord], 1, function(result)
  local brief, name, value;
  if not ForAll(["state", "command", "versions"], name -> IsBound(result.(name))) or not IsRecord(result.versions)
     or not IsBound(result.versions.Avoidance) then
    TryNextMethod();
  fi;
  brief := [];
  for name in Difference(RecNames(result), ["state", "command", "versions"]) do
    value := result.(name);
    if IsRecord(value) then
      value := "rec( ... )";
    elif IsList(value) and not IsString(value) and ForAny(value, IsRecord) then
      value := Concatenation("<list of ", String(Length(value)), ">");
    else
      value := StripLineBreakCharacters(ViewString(value));
    fi;
    Add(brief, Concatenation("\>\>", name, " := ", value, "\<\<, "));
  od;
  Print("\>\>rec( ", Concatenation(brief), "... )\<\<");
end);

InstallGlobalFunction(ExplainGame, function(game, rest...)
  local options;
  AVOIDANCE.RequireGame(game, "the 1st argument <game>");
  options := AVOIDANCE.Options(rest, AVOIDANCE.WithRules(rec(format := "text", positions := 100, theorems := true,
                                                             name := "the game", file := fail)));
  AVOIDANCE.RequireChoice(options.format, "the option <format>", ["text", "markdown", "latex", "html", "dot", "json"]);
  AVOIDANCE.RequireInteger(options.positions, "the option <positions>", 1, 10 ^ 6);
  AVOIDANCE.RequireBoolean(options.theorems, "the option <theorems>");
  AVOIDANCE.Require(IsString(options.name), "the option <name>", "a string", options.name);
  return AVOIDANCE.Call("explain", rec(game := AVOIDANCE.GameData(game), rules := AVOIDANCE.RulesData(options),
                                       format := options.format, positions := options.positions,
                                       theorems := options.theorems, name := CopyToStringRep(options.name),
                                       file := AVOIDANCE.OutputFile(options)), options);
end);

InstallGlobalFunction(GamePicture, function(game, rest...)
  local options;
  AVOIDANCE.RequireGame(game, "the 1st argument <game>");
  options := AVOIDANCE.Options(rest, rec(format := "svg", file := fail));
  AVOIDANCE.RequireChoice(options.format, "the option <format>", ["svg", "tikz"]);
  return AVOIDANCE.Call("picture", rec(game := AVOIDANCE.GameData(game), format := options.format,
                                       file := AVOIDANCE.OutputFile(options)), options);
end);

InstallGlobalFunction(GamePlayPage, function(game, rest...)
  local options;
  AVOIDANCE.RequireGame(game, "the 1st argument <game>");
  options := AVOIDANCE.Options(rest, rec(as := fail, rules := "avoid", name := "", file := fail));
  if options.as <> fail then
    AVOIDANCE.RequireChoice(options.as, "the option <as>", ["first", "second"]);
  fi;
  AVOIDANCE.RequireChoice(options.rules, "the option <rules>", ["avoid", "plus", "achieve"]);
  AVOIDANCE.Require(IsString(options.name), "the option <name>", "a string", options.name);
  return AVOIDANCE.Call("playPage", rec(game := AVOIDANCE.GameOrRuleData(game), as := options.as, rules := options.rules,
                                        name := CopyToStringRep(options.name), file := AVOIDANCE.OutputFile(options)),
                        options);
end);
