AVOIDANCE.OptionalPath := function(options, name)
  local path;
  path := options.(name);
  if path = fail then
    return fail;
  fi;
  AVOIDANCE.Require(IsString(path) and not IsEmpty(path), Concatenation("the option <", name, ">"), "a path", path);
  return UserHomeExpand(path);
end;

# Adds the options that say where a certificate goes.
AVOIDANCE.CertificateRequest := function(request, options)
  request.theorems := options.theorems;
  request.file := AVOIDANCE.OptionalPath(options, "file");
  request.dimacs := AVOIDANCE.OptionalPath(options, "dimacs");
  return request;
end;

InstallGlobalFunction(GameCertificate, function(game, rest...)
  local options, request;
  AVOIDANCE.RequireGame(game, "the 1st argument <game>");
  options := AVOIDANCE.Options(rest, AVOIDANCE.WithRules(rec(position := [[], []], theorems := true, file := fail,
                                                             dimacs := fail)));
  options.length := false;
  options.moves := false;
  options.bestLine := false;
  AVOIDANCE.RequireSolveOptions(options, GameNrPoints(game));
  request := AVOIDANCE.CertificateRequest(rec(), options);
  request.game := AVOIDANCE.GameOrRuleData(game);
  request.rules := AVOIDANCE.RulesData(options);
  request.position := List(options.position, points -> List(points, IdFunc));
  request.toMove := options.toMove;
  return AVOIDANCE.Call("gameCertificate", request, options);
end);

InstallGlobalFunction(FirstPlayerWinCertificate, function(arguments...)
  local call, options, request;
  call := AVOIDANCE.DegreeAndOptions(arguments, "the argument <n>");
  options := AVOIDANCE.SearchOptions(call.rest, ["group", "method", "eachGroup", "file", "dimacs"]);
  if options.eachGroup <> fail then
    AVOIDANCE.RequireBoolean(options.eachGroup, "the option <eachGroup>");
  fi;
  request := AVOIDANCE.CertificateRequest(AVOIDANCE.SearchRequest(call.n, options), options);
  request.eachGroup := options.eachGroup = true;
  return AVOIDANCE.Call("searchCertificate", request, options);
end);

AVOIDANCE.VerifyRequest := function(certificate)
  local request;
  AVOIDANCE.Require(IsString(certificate), "the 1st argument <certificate>", "a string", certificate);
  if '\n' in certificate or IsEmpty(certificate) then
    request := rec(text := CopyToStringRep(certificate));
  else
    request := rec(file := UserHomeExpand(certificate));
    AVOIDANCE.Require(IsReadableFile(request.file) = true and IsDirectoryPath(request.file) <> true,
                      "the 1st argument <certificate>", "a certificate or a readable file", certificate);
  fi;
  return request;
end;

InstallGlobalFunction(GameCertificateReport, function(certificate, rest...)
  local reply, report, claim, word;
  reply := AVOIDANCE.Call("checkCertificate", AVOIDANCE.VerifyRequest(certificate), AVOIDANCE.Options(rest, rec()));
  if reply.verdict = "unknown" then
    ErrorNoReturn("the certificate was not checked: ", reply.reason);
  elif not reply.valid then
    return rec(verdict := reply.verdict, reason := reply.reason, row := reply.row);
  fi;
  report := rec(verdict := reply.verdict, proved := reply.proved, trusted := reply.trusted);
  if IsBound(reply.construction) then
    report.construction := reply.construction;
    if not IsBound(reply.search) then
      return report;
    fi;
  fi;
  if IsBound(reply.search) then
    claim := reply.search;
    report.search := rec(degree := claim.degree, sizes := [claim.sizes[1] .. claim.sizes[2]], orbits := claim.orbits,
                         exact := claim.exact, claim := claim.claim,
                         groups := List(claim.groups, block -> rec(group := AVOIDANCE_GROUPS.GroupFromData(block),
                                                                   verdict := block.verdict)));
    return report;
  fi;
  claim := reply.game;
  word := "";
  if claim.position <> fail then
    word := claim.position;
  fi;
  report.game := AvoidanceGame(claim.points, claim.lines);
  report.rules := claim.rules;
  report.bias := claim.bias;
  report.monotone := claim.monotone;
  report.position := [Positions(word, 'x'), Positions(word, 'o')];
  report.toMove := claim.to_move;
  report.claim := claim.claim;
  return report;
end);

InstallGlobalFunction(IsValidGameCertificate, function(certificate, rest...)
  local report;
  report := CallFuncList(GameCertificateReport, Concatenation([certificate], rest));
  if report.verdict <> "valid" then
    Info(InfoAvoidance, 1, "the certificate is ", report.verdict, ": ", report.reason);
  fi;
  return report.verdict = "valid";
end);

InstallGlobalFunction(GameCertificateLeanProof, function(certificate, rest...)
  local options, request;
  request := AVOIDANCE.VerifyRequest(certificate);
  options := AVOIDANCE.Options(rest, rec(file := fail));
  request.lean := AVOIDANCE.OptionalPath(options, "file");
  return AVOIDANCE.Call("leanProof", request, options);
end);
