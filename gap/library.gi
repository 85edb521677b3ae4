InstallMethod(GameName, "for an avoidance game", [IsAvoidanceGame],
  game -> AVOIDANCE.Call("gameName", AVOIDANCE.GameData(game)));

InstallMethod(GameLineSizes, "for an avoidance game", [IsAvoidanceGame], game -> Set(GameLines(game), Length));

InstallMethod(IsMakerFormGame, "for an avoidance game", [IsAvoidanceGame],
  game -> AVOIDANCE.Call("makerForm", AVOIDANCE.GameData(game)));

# A transitive group, given as itself or by a name, as a record with the group and its degree. <n> may be fail.
AVOIDANCE.TransitiveGroup := function(G, n, what)
  local parsed;
  if n = fail then
    n := 0;
  fi;
  if IsString(G) and not IsEmpty(G) then
    parsed := AVOIDANCE_GROUPS.Parse(G, n);
  else
    AVOIDANCE.RequireGroup(G, AVOIDANCE.maxPoints, what);
    parsed := rec(group := G, degree := Maximum(1, n, LargestMovedPoint(G)));
  fi;
  AVOIDANCE.Require(Length(Orbit(parsed.group, 1)) = parsed.degree, what, "transitive", G);
  return parsed;
end;

InstallGlobalFunction(UsualGroupName, function(G, rest...)
  local parsed, name;
  parsed := AVOIDANCE.TransitiveGroup(G, AVOIDANCE.DegreeAndOptions(rest, "the 2nd argument <n>").n, "the argument <G>");
  name := AVOIDANCE_GROUPS.UsualName(parsed.group, parsed.degree);
  if IsEmpty(name) then
    return fail;
  fi;
  return name;
end);

# A value or a list of values, as a list.
AVOIDANCE.Values := function(value)
  if IsDenseList(value) and not IsStringRep(value) then
    return value;
  fi;
  return [value];
end;

# What the pairs ask for. The core takes the degrees, sizes, groups, outcomes and <where>; <tests> are the rest.
AVOIDANCE.Selection := function(arguments)
  local selection, coreProperties, Meet, Test, place, selector, value, property;
  selection := rec(degrees := fail, sizes := [1 .. AVOIDANCE.maxPoints], groups := fail, outcomes := fail, where := [],
                   tests := [], options := rec(force := false));
  if not IsEmpty(arguments) and IsRecord(Last(arguments)) then
    selection.options := AVOIDANCE.Options([Remove(arguments)], selection.options);
  fi;
  coreProperties := [[IsPrimitiveGame, "primitive"], [IsLineTransitiveGame, "line-transitive"],
                     [IsFlagTransitiveGame, "flag-transitive"], [IsIsbellFamily, "isbell"], [IsMakerFormGame, "maker"]];
  Meet := function(name, values, allowed, what)
    AVOIDANCE.Require(ForAll(values, x -> x in allowed), Concatenation("the value for ", NameFunction(selector)), what, value);
    if selection.(name) <> fail then
      values := Intersection(selection.(name), values);
    fi;
    selection.(name) := Set(values);
  end;
  Test := {f, wanted} -> function(game)
    local result;
    result := f(game);
    if IsFunction(wanted) then
      return wanted(result);
    fi;
    return result = wanted or IsList(wanted) and not IsStringRep(wanted) and result in wanted;
  end;
  place := 1;
  while place <= Length(arguments) do
    selector := arguments[place];
    AVOIDANCE.Require(IsFunction(selector), Concatenation("argument ", String(place)), "a function", selector);
    value := true;
    # A function that follows a property starts the next pair.
    if place < Length(arguments) and not (IsFunction(arguments[place + 1]) and StartsWith(NameFunction(selector), "Is")) then
      place := place + 1;
      value := arguments[place];
    fi;
    place := place + 1;
    property := First(coreProperties, pair -> IsIdenticalObj(pair[1], selector));
    if IsFunction(value) then
      Add(selection.tests, Test(selector, value));
    elif IsIdenticalObj(selector, GameNrPoints) then
      Meet("degrees", AVOIDANCE.Values(value), [1 .. AVOIDANCE.maxPoints], "a degree or a list of degrees");
    elif IsIdenticalObj(selector, GameLineSizes) then
      Meet("sizes", AVOIDANCE.Values(value), [1 .. AVOIDANCE.maxPoints], "a size or a list of sizes");
    elif IsIdenticalObj(selector, GameOutcome) then
      Meet("outcomes", AVOIDANCE.Values(value), ["draw", "first", "second"], "\"first\", \"draw\", \"second\" or a list of these");
    elif IsIdenticalObj(selector, AutomorphismGroup) then
      AVOIDANCE.Require(selection.groups = fail, "AutomorphismGroup", "given only once", value);
      selection.groups := List(AVOIDANCE.Values(value), G -> AVOIDANCE.TransitiveGroup(G, fail, "the value for AutomorphismGroup"));
    elif property <> fail and value in [true, false] then
      Add(selection.where, Concatenation(property[2], "=", ["no", "yes"][Position([false, true], value)]));
    else
      Add(selection.tests, Test(selector, value));
    fi;
  od;
  return selection;
end;

# The core's requests for a selection: one for each degree or group, and each outcome.
AVOIDANCE.SelectionRequests := function(selection)
  local places, parsed, requests, place, outcome, options, request;
  if selection.groups <> fail then
    places := [];
    for parsed in Filtered(selection.groups, parsed -> selection.degrees = fail or parsed.degree in selection.degrees) do
      if ForAll(places, known -> known.degree <> parsed.degree
                                 or not IsConjugate(SymmetricGroup(parsed.degree), known.group, parsed.group)) then
        Add(places, parsed);
      fi;
    od;
  elif selection.degrees <> fail then
    places := List(selection.degrees, n -> rec(degree := n, group := fail));
  else
    ErrorNoReturn("a selection needs GameNrPoints with a degree or a list of degrees, or AutomorphismGroup with a group");
  fi;
  requests := [];
  for place in Filtered(places, place -> ForAny(selection.sizes, size -> size <= place.degree)) do
    for outcome in AVOIDANCE.Values(selection.outcomes) do
      options := AVOIDANCE.ClassifyOptions([rec(sizes := selection.sizes, group := place.group, outcome := outcome,
                                                countOnly := outcome = fail, force := selection.options.force)]);
      request := AVOIDANCE.ClassifyRequest(place.degree, options);
      request.where := selection.where;
      request.storedWins := Filename(DirectoriesPackageLibrary("Avoidance", "gap")[1], "wins.txt");
      Add(requests, request);
    od;
  od;
  return requests;
end;

# Gives each selected game to <take>, until that returns false.
AVOIDANCE.Select := function(selection, take)
  local goOn, request;
  goOn := true;
  for request in AVOIDANCE.SelectionRequests(selection) do
    if goOn then
      AVOIDANCE.CallWithListener("select", request, selection.options, function(data)
        local game;
        game := AVOIDANCE.GameFromData(data);
        if request.question.outcome <> fail then
          SetGameOutcome(game, Immutable(request.question.outcome));
        fi;
        goOn := not ForAll(selection.tests, test -> test(game)) or take(game);
        return goOn;
      end);
    fi;
  od;
end;

InstallGlobalFunction(AllTransitiveAvoidanceGames, function(arguments...)
  local games;
  games := [];
  AVOIDANCE.Select(AVOIDANCE.Selection(arguments), function(game)
    Add(games, game);
    return true;
  end);
  return games;
end);

InstallGlobalFunction(OneTransitiveAvoidanceGame, function(arguments...)
  local selection, found;
  selection := AVOIDANCE.Selection(arguments);
  selection.options.force := true;
  found := fail;
  AVOIDANCE.Select(selection, function(game)
    found := game;
    return false;
  end);
  return found;
end);

InstallGlobalFunction(NrTransitiveAvoidanceGames, function(arguments...)
  local selection, count, request;
  selection := AVOIDANCE.Selection(arguments);
  count := 0;
  if IsEmpty(selection.tests) then
    for request in AVOIDANCE.SelectionRequests(selection) do
      count := count + Int(AVOIDANCE.Call("select", request, selection.options));
    od;
  else
    AVOIDANCE.Select(selection, function(game)
      count := count + 1;
      return true;
    end);
  fi;
  return count;
end);

InstallGlobalFunction(RandomTransitiveAvoidanceGame, function(arguments...)
  local source, G, n, sizes, RandomLine;
  source := GlobalMersenneTwister;
  if not IsEmpty(arguments) and IsRandomSource(arguments[1]) then
    source := Remove(arguments, 1);
  fi;
  AVOIDANCE.Require(Length(arguments) in [1, 2], "the arguments", "a degree or a group, and perhaps sizes", arguments);
  if IsInt(arguments[1]) then
    n := arguments[1];
    AVOIDANCE.RequireInteger(n, "the degree", 1, AVOIDANCE.maxPoints);
    if n = 1 or TransitiveGroupsAvailable(n) then
      G := AVOIDANCE_GROUPS.Transitive(n, Random(source, AVOIDANCE_GROUPS.MinimalNumbers(n)));
    else
      G := AVOIDANCE_GROUPS.named.c(n);
    fi;
  else
    G := AVOIDANCE.TransitiveGroup(arguments[1], fail, "the group");
    n := G.degree;
    G := G.group;
  fi;
  sizes := [Minimum(3, n) .. Minimum(n, Maximum(3, QuoInt(n, 2)))];
  if Length(arguments) = 2 and IsRecord(arguments[2]) then
    sizes := AVOIDANCE.Options([arguments[2]], rec(sizes := sizes)).sizes;
  elif Length(arguments) = 2 then
    sizes := arguments[2];
  fi;
  sizes := AVOIDANCE.Values(sizes);
  AVOIDANCE.Require(not IsEmpty(sizes) and ForAll(sizes, size -> size in [1 .. n]), "the sizes",
                    Concatenation("a list of numbers from 1 to ", String(n)), sizes);
  RandomLine := function(size)
    local left;
    left := [1 .. n];
    return Set([1 .. size], i -> Remove(left, Random(source, 1, Length(left))));
  end;
  G := AVOIDANCE.Call("gameByOrbits", rec(group := AVOIDANCE_GROUPS.GroupData(G, n),
                                          lines := List([1 .. Random(source, 1, 3)], i -> RandomLine(Random(source, sizes)))));
  Unbind(G.holdingAnother);
  return AVOIDANCE.GameFromData(G);
end);
