# The command's side of GAP: results are handed over as JSON text, and error messages are kept rather than printed.

AVOIDANCE_GROUPS.Json := function(value)
  local Json, Escaped;
  Json := AVOIDANCE_GROUPS.Json;
  Escaped := function(character)
    if character in "\"\\" then
      return ['\\', character];
    elif IntChar(character) < 32 then
      return " ";
    fi;
    return [character];
  end;
  if value = fail then
    return "null";
  elif IsInt(value) or IsBool(value) then
    return String(value);
  elif IsStringRep(value) or (IsString(value) and not IsEmpty(value)) then
    return Concatenation("\"", Concatenation(List(value, Escaped)), "\"");
  elif IsList(value) then
    return Concatenation("[", JoinStringsWithSeparator(List(value, Json), ","), "]");
  fi;
  return Concatenation("{", JoinStringsWithSeparator(List(Set(RecNames(value)),
                       name -> Concatenation(Json(name), ":", Json(value.(name)))), ","), "}");
end;

# The random sources are reset so that an answer does not depend on the questions before it.
AVOIDANCE_GROUPS.Reply := function(name, arguments)
  local message, result;
  Reset(GlobalMersenneTwister, 1);
  Reset(GlobalRandomSource, 1);
  message := "";
  AVOIDANCE_GROUPS.SendErrorsTo(OutputTextString(message, true));
  SetPrintFormattingStatus(ERROR_OUTPUT, false);
  result := CALL_WITH_CATCH(AVOIDANCE_GROUPS.(name), arguments);
  if result[1] then
    return CopyToStringRep(AVOIDANCE_GROUPS.Json(rec(value := result[2])));
  fi;
  return CopyToStringRep(AVOIDANCE_GROUPS.Json(rec(error := NormalizedWhitespace(message))));
end;
