#pragma once

#include <string_view>

namespace avoidance {

enum class InputFormat {
  detect,
  plain,
  rows,
  names,
  paragraphs,
  packed,
  packed_columns,
  matrix,
  matrix_columns,
  header,
  hmetis,
  pace,
  pg,
  graph6,
  lists,
  tuples,
  orbits,
  packed_designs,
  hyphens,
  metis,
  table,
  xml,
  monomials,
};

inline constexpr int input_format_count = static_cast<int>(InputFormat::monomials) + 1;

// Also takes the other names of a format, such as "json". Throws InputError, naming them all.
InputFormat parse_input_format(std::string_view name);
std::string_view to_string(InputFormat format);

}  // namespace avoidance
