// Three bars for each degree. The scale is logarithmic, because first-player wins are so rare.
#include <fmt/core.h>

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "report/pictures.hpp"
#include "report/pictures/canvas.hpp"

namespace avoidance::report {
namespace {

constexpr std::array<Paint, 3> bar_paints{{{colour::first, "none"}, {"#b8c0c8", "none"}, {"#2b6cb0", "none"}}};
constexpr double bar_pitch = 14;
constexpr double degree_pitch = 3 * bar_pitch + 12;
constexpr double longest_bar = 460;

auto bar_counts(const OutcomeBars& bars) { return std::array{bars.first, bars.draw, bars.second}; }

// A count of 1 has half a decade, so that it differs from 0.
double decades(std::uint64_t count) { return count == 0 ? 0 : 0.5 + std::log10(static_cast<double>(count)); }

std::string power_of_ten(int exponent) {
  constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  if (exponent <= 2) return "1" + std::string(exponent, '0');
  return fmt::format("10{}{}", exponent >= 10 ? raised.at(exponent / 10) : "", raised.at(exponent % 10));
}

}  // namespace

Drawing outcomes_picture(const std::vector<OutcomeBars>& degrees) {
  double left = 0;
  std::uint64_t most = 10;
  for (const OutcomeBars& bars : degrees) {
    left = std::max(left, Canvas::margin + text_width(bars.label) + 10);
    for (const auto count : bar_counts(bars)) most = std::max(most, count.value_or(0));
  }
  const double decade = longest_bar / decades(most);
  const double top = 46;
  const double bottom = top + degree_pitch * static_cast<double>(degrees.size());
  Canvas canvas;
  canvas.legend(
      22, {{bar_paints[0], "first-player wins"}, {bar_paints[1], "draws"}, {bar_paints[2], "second-player wins"}});
  for (int exponent = 0; exponent + 0.5 <= decades(most); ++exponent) {
    const double x = left + decade * (exponent + 0.5);
    canvas.path(path_step('M', {x, top - 4}) + path_step('L', {x, bottom}), "#e9ecef", 1);
    canvas.text({x, bottom + 10}, power_of_ten(exponent), {.colour = colour::muted});
  }
  canvas.text({left + longest_bar / 2, bottom + 28}, "classes, on a logarithmic scale", {.colour = colour::muted});
  for (double y = top; const OutcomeBars& bars : degrees) {
    canvas.text({left - 10, y + 1.5 * bar_pitch}, bars.label, {Anchor::end});
    for (int bar = 0; const auto count : bar_counts(bars)) {
      const double length = decade * decades(count.value_or(0));
      canvas.rectangle({left, y + bar * bar_pitch + 1}, {length, bar_pitch - 2}, bar_paints.at(bar));
      canvas.text({left + length + 4, y + (bar + 0.5) * bar_pitch}, count ? with_commas(*count) : "not computed",
                  {Anchor::start, 11, length > 0 ? colour::ink : colour::muted});
      ++bar;
    }
    y += degree_pitch;
  }
  return canvas.finish({left + longest_bar + text_width(with_commas(most)) + Canvas::margin, bottom + 46},
                       "Outcomes by degree");
}

}  // namespace avoidance::report
