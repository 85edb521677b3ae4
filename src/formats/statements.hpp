// The top level of a text of lists: values with or without names, and the titles between them.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "formats/notation.hpp"

namespace avoidance::formats {

struct Statement {
  std::string name;            // what stands before the value, or the whole of a title
  std::optional<Value> value;  // none for a title
  std::size_t row = 0;
  bool bare = false;  // a row of points without brackets
};

std::deque<Statement> parse_statements(Notation& notation);

}  // namespace avoidance::formats
