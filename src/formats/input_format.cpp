#include "formats/input_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/words.hpp"
#include "orbits/limits.hpp"

namespace avoidance {
namespace {

// In the order of InputFormat.
constexpr std::array<std::string_view, input_format_count> format_names{
    "auto",           "plain",          "rows",    "names", "paragraphs", "packed", "packed-columns", "matrix",
    "matrix-columns", "header",         "hmetis",  "pace",  "pg",         "graph6", "lists",          "tuples",
    "orbits",         "packed-designs", "hyphens", "metis", "table",      "xml",    "monomials"};
constexpr std::array<std::string_view, 8> names_of_lists{"gap",   "python", "sage", "json",
                                                         "latex", "design", "hif",  "magma"};

}  // namespace

InputFormat parse_input_format(std::string_view name) {
  if (name == "sparse6") return InputFormat::graph6;
  if (std::ranges::count(names_of_lists, name) > 0) return InputFormat::lists;
  const auto* const found = std::ranges::find(format_names, name);
  if (found != format_names.end()) return static_cast<InputFormat>(found - format_names.begin());
  throw orbits::InputError(fmt::format("the input format must be one of {}, sparse6, {}, not '{}'",
                                       fmt::join(format_names, ", "), fmt::join(names_of_lists, ", "), name));
}

std::string_view to_string(InputFormat format) { return format_names.at(static_cast<std::size_t>(format)); }

}  // namespace avoidance
