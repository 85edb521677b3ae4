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
  request := rec(records := AVOIDANCE.ReportedRecords(results), format := options.format, full := options.full,
                 file := AVOIDANCE.OutputFile(options));
  return AVOIDANCE.Call("report", request, options);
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
  return AVOIDANCE.Call("playPage", rec(game := AVOIDANCE.GameData(game), as := options.as, rules := options.rules,
                                        name := CopyToStringRep(options.name), file := AVOIDANCE.OutputFile(options)),
                        options);
end);
