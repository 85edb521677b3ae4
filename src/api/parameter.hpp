// The parameters of operations, and the checks of their values.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace avoidance::api {

// A value may always be given as it is typed on the command line. The comments give what a program may give instead.
enum class Type {
  flag,     // true or false
  integer,  // a number
  seconds,  // a number
  bytes,    // a number
  text,
  choice,
  degrees,  // a number, or a list of consecutive ones
  sizes,    // a number, or a list
  bias,     // [A, B]
  shard,    // [I, M]
  point,    // a number counts the points from 1, whatever their labels
  group,    // {text, name}
  game,     // see game_input.hpp
  input,    // a file to read, or {text}
  output,   // a file to write; for a program, "-" gives a row {text}
  run,      // a run file to write
  folder,   // to write in
  data,     // any JSON value
};

struct Parameter {
  std::string name;  // "each_group"; its flag is --each-group
  Type type = Type::flag;
  std::string placeholder;  // how help shows the value: "A[..B]"
  std::string help;
  Json fallback;  // the value if none is given
  std::vector<std::string> choices;
  std::int64_t least = 1;
  std::int64_t most = INT64_MAX;
  bool positional = false;
  bool required = false;
  bool repeatable = false;
  bool may_be_written = false;  // an input that the operation may also name as its output

  Parameter by_default(Json value) const;
  Parameter as_argument() const;
  Parameter needed() const;
  Parameter repeated() const;

  // "--each-group", or the placeholder of a positional parameter.
  std::string typed_name() const;
  // With the choices and the default.
  std::string full_help() const;
  // The value in the one form that operations read. Throws InputError, in which the parameter is called `what`.
  Json checked(Json value, const std::string& what) const;
};

Parameter flag(std::string name, std::string help);
Parameter integer(std::string name, std::string placeholder, std::int64_t least, std::int64_t most, std::string help);
Parameter choice(std::string name, std::string placeholder, std::vector<std::string> choices, std::string help);
Parameter valued(Type type, std::string name, std::string placeholder, std::string help);

Json parameter_json(const Parameter& parameter);

}  // namespace avoidance::api
