#pragma once

#include <string>
#include <string_view>

namespace avoidance::report {

// One picture in two languages.
struct Drawing {
  // It stands alone, or inline in HTML. It has its own background, so that it reads on light and dark pages, and it
  // uses no style sheet, script or id.
  std::string svg;
  // One box that fits an A4 page, and needs only the package tikz. Empty if the picture is too large for TeX.
  std::string tikz;
};

// In "svg" or "tikz". Throws InputError if it is too large for TeX.
std::string in_language(const Drawing& drawing, std::string_view language);

}  // namespace avoidance::report
