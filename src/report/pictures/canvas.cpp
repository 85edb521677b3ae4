#include "report/pictures/canvas.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <numbers>

#include "report/escape.hpp"

namespace avoidance::report {
namespace {

double tenths(double length) { return std::round(length * 10) / 10; }

}  // namespace

Paint paint_of(exists::Verdict verdict) {
  if (verdict == exists::Verdict::yes) return {colour::first, colour::first, "#fff"};
  return verdict == exists::Verdict::no ? Paint{"#b3cde8", "#7fa6cf"} : Paint{"#fff8db", "#c99a2e"};
}

Spot Ring::at(int point, double further) const {
  const double angle = 2 * std::numbers::pi * point / points;
  return {centre.x + (radius + further) * std::sin(angle), centre.y - (radius + further) * std::cos(angle)};
}

std::vector<Spot> Ring::all() const {
  std::vector<Spot> spots(points);
  for (int point = 0; point < points; ++point) spots[point] = at(point);
  return spots;
}

std::string Ring::chords(const std::vector<std::pair<int, int>>& pairs) const {
  std::string steps;
  for (const auto& [from, to] : pairs) steps += path_step('M', at(from)) + path_step('L', at(to));
  return steps;
}

void Canvas::text(Spot spot, std::string_view text, const Lettering& lettering) {
  constexpr std::array anchors{R"( text-anchor="start")", "", R"( text-anchor="end")"};
  body_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}>{}</text>)", tenths(spot.x),
                       tenths(spot.y + 0.35 * lettering.size), lettering.size, lettering.colour,
                       anchors.at(static_cast<std::size_t>(lettering.anchor)), html_escaped(text));
  tikz_.text(spot, text, lettering);
}

void Canvas::rectangle(Spot corner, Spot size, const Paint& paint) {
  body_ += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="3" fill="{}" stroke="{}"/>)", tenths(corner.x),
                       tenths(corner.y), tenths(size.x), tenths(size.y), paint.fill, paint.border);
  tikz_.rectangle(corner, size, paint);
}

void Canvas::box(Spot centre, Spot size, const Paint& paint, std::string_view word, std::string_view note) {
  body_ += "\n<g><title>" + html_escaped(note) + "</title>";
  rectangle({centre.x - size.x / 2, centre.y - size.y / 2}, size, paint);
  text(centre, word, {.size = 11, .colour = paint.text});
  body_ += "</g>";
}

void Canvas::svg_path(std::string_view steps, std::string_view stroke, double width, std::string_view fill,
                      bool dashed) {
  if (steps.empty()) return;
  body_ += fmt::format(
      "\n"
      R"(<path d="{}" stroke="{}" stroke-width="{}" fill="{}"{}/>)",
      steps, stroke, tenths(width), fill, dashed ? R"( stroke-dasharray="4 5")" : "");
}

void Canvas::path(std::string_view steps, std::string_view stroke, double width, std::string_view fill, bool dashed) {
  svg_path(steps, stroke, width, fill, dashed);
  if (!steps.empty()) tikz_.path(steps, stroke, width, fill, dashed);
}

// A stroke of no length, with round ends, is a disc.
void Canvas::dots(const std::vector<Spot>& centres, double diameter, std::string_view colour) {
  std::string steps;
  for (const Spot centre : centres) steps += path_step('M', centre) + "h.01";
  svg_path(steps, colour, diameter, "none", false);
  for (const Spot centre : centres) tikz_.dot(centre, diameter, colour);
}

double Canvas::legend(double y, const std::vector<LegendEntry>& entries) {
  double x = margin;
  for (const auto& [paint, meaning] : entries) {
    rectangle({x, y - 6}, {12, 12}, paint);
    text({x + 18, y}, meaning, {Anchor::start});
    x += 36 + 0.85 * text_width(meaning);  // words in lower case are narrow
  }
  return x;
}

Drawing Canvas::finish(Spot size, std::string_view title) const {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
      R"(font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" )"
      R"(stroke-linejoin="round"><title>{2}</title><rect width="{0}" height="{1}" rx="8" fill="#fff"/>{3})"
      "\n</svg>\n",
      std::ceil(size.x), std::ceil(size.y), html_escaped(title), body_);
  return {std::move(svg), tikz_.finish(size)};
}

std::string in_language(const Drawing& drawing, std::string_view language) {
  if (language == "svg") return drawing.svg;
  if (drawing.tikz.empty()) throw InputError("the picture is too large for TeX; the format svg has it");
  return drawing.tikz;
}

std::string path_step(char command, Spot spot) {
  return fmt::format("{}{} {}", command, tenths(spot.x), tenths(spot.y));
}

double text_width(std::string_view text, double size) { return 0.58 * size * static_cast<double>(text.size()); }

}  // namespace avoidance::report
