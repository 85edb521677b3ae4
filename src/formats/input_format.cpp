#include "formats/input_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "orbits/limits.hpp"

namespace avoidance {
namespace {

using FormatName = std::pair<std::string_view, InputFormat>;

// A format's own name comes before its other names.
constexpr auto format_names = std::to_array<FormatName>({
    {"auto", InputFormat::detect},
    {"plain", InputFormat::plain},
    {"rows", InputFormat::rows},
    {"names", InputFormat::names},
    {"paragraphs", InputFormat::paragraphs},
    {"packed", InputFormat::packed},
    {"packed-columns", InputFormat::packed_columns},
    {"matrix", InputFormat::matrix},
    {"matrix-columns", InputFormat::matrix_columns},
    {"header", InputFormat::header},
    {"hmetis", InputFormat::hmetis},
    {"pace", InputFormat::pace},
    {"pg", InputFormat::pg},
    {"graph6", InputFormat::graph6},
    {"sparse6", InputFormat::graph6},
    {"lists", InputFormat::lists},
    {"gap", InputFormat::lists},
    {"python", InputFormat::lists},
    {"sage", InputFormat::lists},
    {"json", InputFormat::lists},
    {"latex", InputFormat::lists},
    {"design", InputFormat::lists},
    {"hif", InputFormat::lists},
    {"tuples", InputFormat::tuples},
    {"magma", InputFormat::lists},
    {"orbits", InputFormat::orbits},
    {"packed-designs", InputFormat::packed_designs},
    {"hyphens", InputFormat::hyphens},
    {"metis", InputFormat::metis},
    {"table", InputFormat::table},
    {"xml", InputFormat::xml},
    {"monomials", InputFormat::monomials},
});

}  // namespace

InputFormat parse_input_format(std::string_view name) {
  std::string known;
  for (const auto& [spelling, format] : format_names) {
    if (spelling == name) return format;
    known += fmt::format("{}{}", known.empty() ? "" : ", ", spelling);
  }
  throw orbits::InputError(fmt::format("the input format must be one of {}, not '{}'", known, name));
}

std::string_view to_string(InputFormat format) {
  return std::ranges::find(format_names, format, &FormatName::second)->first;
}

}  // namespace avoidance
