# Checking arguments, and calling the kernel extension.

# Raises the error "<what> must be <requirement>, not <value>" unless <holds>.
AVOIDANCE.Require := function(holds, what, requirement, value)
  local shown;
  if holds then
    return;
  fi;
  shown := NormalizedWhitespace(StripLineBreakCharacters(ViewString(value)));
  if IsGroup(value) or shown = "<object>" then
    shown := String(value);
  fi;
  if Length(shown) > 60 then
    shown := Concatenation(shown{[1 .. 57]}, "...");
  fi;
  ErrorNoReturn(what, " must be ", requirement, ", not ", shown);
end;

AVOIDANCE.RequireInteger := function(value, what, least, most)
  if not (IsInt(value) and least <= value and value <= most) then
    AVOIDANCE.Require(false, what, Concatenation("an integer from ", String(least), " to ", String(most)), value);
  fi;
end;

AVOIDANCE.RequireBoolean := function(value, what)
  AVOIDANCE.Require(IsBool(value) and value <> fail, what, "true or false", value);
end;

AVOIDANCE.RequireChoice := function(value, what, choices)
  if not (IsString(value) and value in choices) then
    AVOIDANCE.Require(false, what, Concatenation("one of \"", JoinStringsWithSeparator(choices, "\", \""), "\""),
                      value);
  fi;
end;

# A record of default options, with those that choose the rules added.
AVOIDANCE.WithRules := function(defaults)
  defaults := ShallowCopy(defaults);
  defaults.rules := "avoid";
  defaults.bias := [1, 1];
  defaults.monotone := false;
  defaults.toMove := fail;
  return defaults;
end;

# Checks the options that choose the rules, and gives the rules as the kernel reads them.
AVOIDANCE.RulesData := function(options)
  AVOIDANCE.RequireChoice(options.rules, "the option <rules>",
                          ["avoid", "plus", "achieve", "maker-breaker", "avoider-enforcer"]);
  AVOIDANCE.Require(IsDenseList(options.bias) and Length(options.bias) = 2
                    and ForAll(options.bias, quota -> IsPosInt(quota) and quota <= 4096),
                    "the option <bias>", "a list of two integers from 1 to 4096", options.bias);
  AVOIDANCE.RequireBoolean(options.monotone, "the option <monotone>");
  if options.toMove <> fail then
    AVOIDANCE.RequireChoice(options.toMove, "the option <toMove>", ["first", "second"]);
  fi;
  return rec(rules := options.rules, bias := List(options.bias, IdFunc), monotone := options.monotone,
             to_move := options.toMove);
end;

AVOIDANCE.RequireGroup := function(G, n, what)
  AVOIDANCE.Require(IsPermGroup(G), what, "a permutation group", G);
  if LargestMovedPoint(G) > n then
    ErrorNoReturn(what, " moves the point ", LargestMovedPoint(G), ", but the board has ", n, " points");
  fi;
end;

# The arguments "[<n>][, <options>]", as a record. The degree is fail where it is left to a group.
AVOIDANCE.DegreeAndOptions := function(arguments, what)
  if IsEmpty(arguments) or IsRecord(arguments[1]) then
    return rec(n := fail, rest := arguments);
  fi;
  AVOIDANCE.RequireInteger(arguments[1], what, 1, AVOIDANCE.maxPoints);
  return rec(n := arguments[1], rest := arguments{[2 .. Length(arguments)]});
end;

# A group, or a name such as "12T31", as the core reads it. The degree <n> may be fail, and fail gives fail.
AVOIDANCE.GroupText := function(G, n, what)
  local text;
  if G = fail then
    return fail;
  elif IsString(G) and not IsEmpty(G) then
    text := CopyToStringRep(G);
  else
    AVOIDANCE.RequireGroup(G, Minimum(n, AVOIDANCE.maxPoints), what);
    text := String(Group(GeneratorsOfGroup(G), ()));
  fi;
  return rec(text := text, name := text);
end;

AVOIDANCE.CallText := {name, arguments} -> Concatenation(name, "(", JoinStringsWithSeparator(List(arguments, String), ", "), ")");

# A number or a list of consecutive numbers, as [least, most].
AVOIDANCE.ConsecutiveRange := function(list, what, noun)
  if IsInt(list) then
    list := [list];
  fi;
  AVOIDANCE.Require(IsDenseList(list) and not IsEmpty(list) and ForAll(list, IsPosInt)
                    and Maximum(list) <= AVOIDANCE.maxPoints and Set(list) = [Minimum(list) .. Maximum(list)],
                    what, Concatenation("a list of consecutive ", noun, ", such as [3] or [3 .. 5]"), list);
  return [Minimum(list), Maximum(list)];
end;

# Sets a request's components for the option <sizes>, which is a number or any list of them.
AVOIDANCE.AddSizes := function(request, sizes)
  if IsInt(sizes) then
    sizes := [sizes];
  fi;
  AVOIDANCE.Require(IsList(sizes) and not IsEmpty(sizes) and ForAll(sizes, size -> IsPosInt(size) and size <= AVOIDANCE.maxPoints),
                    "the option <sizes>", "a list of line sizes, such as [3], [3 .. 5] or [3, 5]", sizes);
  sizes := Set(sizes);
  request.sizes := [sizes[1], Last(sizes)];
  request.sizes_left_out := Difference([sizes[1] .. Last(sizes)], sizes);
end;

AVOIDANCE.limitNames := ["memory", "threads", "time"];

# <rest> holds a function's optional last argument. The result has the <defaults>, overridden by what was given.
AVOIDANCE.Options := function(rest, defaults)
  local options, allowed, name;
  options := ShallowCopy(defaults);
  if IsEmpty(rest) then
    return options;
  fi;
  AVOIDANCE.Require(Length(rest) = 1, "the optional arguments", "one record of options", rest);
  AVOIDANCE.Require(IsRecord(rest[1]), "the last argument <options>", "a record", rest[1]);
  allowed := Union(RecNames(defaults), AVOIDANCE.limitNames);
  for name in RecNames(rest[1]) do
    AVOIDANCE.RequireChoice(name, "the name of an option", allowed);
    options.(name) := rest[1].(name);
  od;
  return options;
end;

# Between these two, which the kernel extension calls around its questions to AVOIDANCE_GROUPS, an error opens no break
# loop and its message is kept.
AVOIDANCE.KeepErrors := function()
  local kept;
  kept := rec(message := "", output := ERROR_OUTPUT, breaks := BreakOnError, silent := SilentNonInteractiveErrors);
  BreakOnError := false;
  SilentNonInteractiveErrors := false;
  AVOIDANCE_GROUPS.SendErrorsTo(OutputTextString(kept.message, true));
  SetPrintFormattingStatus(ERROR_OUTPUT, false);
  return kept;
end;

AVOIDANCE.RestoreErrors := function(kept)
  BreakOnError := kept.breaks;
  SilentNonInteractiveErrors := kept.silent;
  AVOIDANCE_GROUPS.SendErrorsTo(kept.output);
  return CopyToStringRep(NormalizedWhitespace(kept.message));
end;

# Runs an operation of src/kernel/, within the limits named in an optional record of options.
AVOIDANCE.Call := function(operation, request, options...)
  local settings, reply;
  settings := rec(progress := InfoLevel(InfoAvoidance) >= 2);
  options := Concatenation(options, [rec()])[1];
  if IsBound(options.time) then
    AVOIDANCE.Require((IsRat(options.time) or IsFloat(options.time)) and Float(options.time) > 0.,
                      "the option <time>", "a positive number of seconds", options.time);
    settings.time := Float(options.time);
  fi;
  if IsBound(options.memory) then
    AVOIDANCE.RequireInteger(options.memory, "the option <memory>", 1, 2 ^ 50);
    settings.memory := options.memory;
  fi;
  if IsBound(options.threads) then
    AVOIDANCE.RequireInteger(options.threads, "the option <threads>", 1, 1024);
    settings.threads := options.threads;
  fi;
  reply := AVOIDANCE_KERNEL(operation, request, settings);
  if IsBound(reply.error) then
    ErrorNoReturn(reply.error);
  fi;
  return reply.value;
end;

# The same, for an operation that hands its results one at a time to <listener>. That may make such a call itself, so
# each has a place in a stack.
AVOIDANCE.listeners := [];
AVOIDANCE.Listen := {place, data} -> AVOIDANCE.listeners[place](data);
AVOIDANCE.CallWithListener := function(operation, request, options, listener)
  Add(AVOIDANCE.listeners, listener);
  request.listener := Length(AVOIDANCE.listeners);
  AVOIDANCE.Call(operation, request, options);
  AVOIDANCE.listeners := AVOIDANCE.listeners{[1 .. request.listener - 1]};
end;
