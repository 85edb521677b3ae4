#include "report/pictures/svg.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "report/escape.hpp"

namespace avoidance::report {
namespace {

double tenths(double length) { return std::round(length * 10) / 10; }

}  // namespace

Paint paint_of(exists::Verdict verdict) {
  if (verdict == exists::Verdict::yes) return {colour::first, colour::first, "#fff"};
  return verdict == exists::Verdict::no ? Paint{"#b3cde8", "#7fa6cf"} : Paint{"#fff8db", "#c99a2e"};
}

void Svg::text(Spot spot, std::string_view text, const Lettering& lettering) {
  constexpr std::array anchors{R"( text-anchor="start")", "", R"( text-anchor="end")"};
  body_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}>{}</text>)", tenths(spot.x),
                       tenths(spot.y + 0.35 * lettering.size), lettering.size, lettering.colour,
                       anchors.at(static_cast<std::size_t>(lettering.anchor)), html_escaped(text));
}

void Svg::rectangle(Spot corner, Spot size, const Paint& paint) {
  body_ += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="3" fill="{}" stroke="{}"/>)", tenths(corner.x),
                       tenths(corner.y), tenths(size.x), tenths(size.y), paint.fill, paint.border);
}

void Svg::box(Spot centre, Spot size, const Paint& paint, std::string_view word, std::string_view note) {
  body_ += "\n<g><title>" + html_escaped(note) + "</title>";
  rectangle({centre.x - size.x / 2, centre.y - size.y / 2}, size, paint);
  text(centre, word, {.size = 11, .colour = paint.text});
  body_ += "</g>";
}

void Svg::path(std::string_view steps, std::string_view stroke, double width, std::string_view fill) {
  if (steps.empty()) return;
  body_ += fmt::format(
      "\n"
      R"(<path d="{}" stroke="{}" stroke-width="{}" fill="{}"/>)",
      steps, stroke, tenths(width), fill);
}

// A stroke of no length, with round ends, is a disc.
void Svg::dots(const std::vector<Spot>& centres, double diameter, std::string_view colour) {
  std::string steps;
  for (const Spot centre : centres) steps += path_step('M', centre) + "h.01";
  path(steps, colour, diameter);
}

double Svg::legend(double y, const std::vector<LegendEntry>& entries) {
  double x = margin;
  for (const auto& [paint, meaning] : entries) {
    rectangle({x, y - 6}, {12, 12}, paint);
    text({x + 18, y}, meaning, {Anchor::start});
    x += 36 + 0.85 * text_width(meaning);  // words in lower case are narrow
  }
  return x;
}

std::string Svg::finish(Spot size, std::string_view title) const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
      R"(font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" )"
      R"(stroke-linejoin="round"><title>{2}</title><rect width="{0}" height="{1}" rx="8" fill="#fff"/>{3})"
      "\n</svg>\n",
      std::ceil(size.x), std::ceil(size.y), html_escaped(title), body_);
}

std::string path_step(char command, Spot spot) {
  return fmt::format("{}{} {}", command, tenths(spot.x), tenths(spot.y));
}

double text_width(std::string_view text, double size) { return 0.58 * size * static_cast<double>(text.size()); }

}  // namespace avoidance::report
