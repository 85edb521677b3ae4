// The base lines of a game: as polygons, as graphs, or as the rows of a matrix.
#include <fmt/core.h>

#include <cmath>
#include <functional>
#include <numbers>

#include "base/text.hpp"
#include "paper/graphs.hpp"
#include "report/pictures.hpp"
#include "report/pictures/svg.hpp"

namespace avoidance::report {
namespace {

constexpr double sheet_width = 860;
constexpr int most_polygons = 12;
constexpr int most_ring_points = 32;
constexpr int most_graphs = 400;
constexpr int most_matrix_dots = 60'000;
constexpr std::size_t longest_drawn_label = 3;

// Points around a centre, clockwise from the top.
struct Ring {
  Spot centre;
  double radius;
  int points;

  Spot at(int point, double further = 0) const {
    const double angle = 2 * std::numbers::pi * point / points;
    return {centre.x + (radius + further) * std::sin(angle), centre.y - (radius + further) * std::cos(angle)};
  }
  std::vector<Spot> all() const {
    std::vector<Spot> spots(points);
    for (int point = 0; point < points; ++point) spots[point] = at(point);
    return spots;
  }
};

// Says so if only the first `shown` lines were drawn.
std::string finish_sheet(Svg& svg, Spot size, int shown, const SetFamily& lines, std::string_view title) {
  if (shown == std::ssize(lines)) return svg.finish(size, title);
  svg.text({Svg::margin, size.y}, fmt::format("The first {} of {}.", with_commas(shown), with_commas(lines.size())),
           {Anchor::start, 12, colour::muted});
  return svg.finish({std::max(size.x, 220.0), size.y + Svg::margin}, title);
}

using RingDrawer = std::function<void(Svg&, const Ring&, const PointList&)>;

std::string ring_sheet(int points, const SetFamily& lines, std::string_view title, const RingDrawer& draw) {
  const double radius = std::clamp(2.6 * points, 34.0, 200.0);
  const double pitch = 2 * radius + 50;
  const int shown = std::min<int>(most_graphs, std::ssize(lines));
  const int across = std::max(1, std::min(shown, static_cast<int>(sheet_width / pitch)));
  const int down = std::max(1, (shown + across - 1) / across);
  Svg svg;
  for (int index = 0; index < shown; ++index) {
    const auto [row, column] = std::div(index, across);
    draw(svg, {{pitch * (column + 0.5), pitch * (row + 0.5)}, radius, points}, lines[index]);
  }
  return finish_sheet(svg, {pitch * across, pitch * down}, shown, lines, title);
}

void draw_polygon(Svg& svg, const Ring& ring, const PointList& line, const std::vector<std::string>& names) {
  std::string outline;
  std::vector<Spot> corners;
  for (const int point : line) {
    corners.push_back(ring.at(point));
    outline += path_step(outline.empty() ? 'M' : 'L', corners.back());
    svg.text(ring.at(point, 13), names[point], {.size = 11});
  }
  svg.path(outline + "Z", colour::first, 1.5, colour::first_tint);
  svg.dots(ring.all(), 5, colour::faint);
  svg.dots(corners, 7, colour::first);
}

void draw_graph(Svg& svg, const Ring& ring, const PointList& line) {
  std::string edges;
  for (const auto& [from, to] : graph_of_points(ring.points, line)) {
    edges += path_step('M', ring.at(from)) + path_step('L', ring.at(to));
  }
  svg.path(edges, colour::first, 2.2);
  svg.dots(ring.all(), 7, colour::ink);
  for (int vertex = 0; vertex < ring.points; ++vertex) {
    svg.text(ring.at(vertex, 13), std::to_string(vertex + 1), {.size = 11, .colour = colour::muted});
  }
}

// The rows are dealt into panels side by side. On a large board only some columns are named.
std::string matrix_sheet(const std::vector<std::string>& names, const SetFamily& lines) {
  const int points = static_cast<int>(names.size());
  const double cell = std::min(14.0, sheet_width / points);
  const double row_pitch = std::max(4.0, std::min(cell, 11.0));
  const double panel_pitch = cell * points + 24;
  const int shown = std::min<int>(std::max(1, most_matrix_dots / points), std::ssize(lines));
  const int across = std::max(1, std::min((shown + 7) / 8, static_cast<int>(sheet_width / panel_pitch)));
  const int down = (shown + across - 1) / across;
  const auto spot = [&](int panel, int row, int point) {
    return Spot{Svg::margin + panel * panel_pitch + cell * (point + 0.5), 32 + row_pitch * row};
  };
  Svg svg;
  const int named_every = points <= 60 ? 1 : 10 * (1 + points / 300);
  for (int panel = 0; panel < across; ++panel) {
    for (int point = named_every - 1; point < points; point += named_every) {
      svg.text({spot(panel, 0, point).x, 18}, names[point], {.size = 9, .colour = colour::muted});
    }
  }
  std::string rules;
  std::vector<Spot> members;
  for (int index = 0; index < shown; ++index) {
    const auto [panel, row] = std::div(index, down);
    rules += path_step('M', spot(panel, row, 0)) + path_step('L', spot(panel, row, points - 1));
    for (const int point : lines[index]) members.push_back(spot(panel, row, point));
  }
  svg.path(rules, colour::faint, 0.8);
  svg.dots(members, std::clamp(0.7 * cell, 1.0, 7.0), colour::first);
  return finish_sheet(svg, {across * panel_pitch + 8, 40 + row_pitch * down}, shown, lines, "Base lines, one a row");
}

}  // namespace

std::string base_lines_picture(int points, const SetFamily& base_lines, const std::vector<std::string>& labels) {
  std::vector<std::string> names = labels;
  if (std::ranges::any_of(names, [](const auto& name) { return name.size() > longest_drawn_label; })) names.clear();
  while (std::ssize(names) < points) names.push_back(std::to_string(names.size() + 1));
  if (points > most_ring_points || base_lines.size() > most_polygons) return matrix_sheet(names, base_lines);
  return ring_sheet(points, base_lines, "Base lines",
                    [&](Svg& svg, const Ring& ring, const PointList& line) { draw_polygon(svg, ring, line, names); });
}

std::string forbidden_graphs_picture(int vertices, const SetFamily& base_lines) {
  return ring_sheet(vertices, base_lines, "Forbidden graphs", draw_graph);
}

std::string sim_like_games_picture(int vertices, const std::vector<SetFamily>& games) {
  constexpr double radius = 19;
  constexpr double pitch = 2 * radius + 42;
  constexpr double gap = 8;
  Svg svg;
  Spot corner{gap, gap};
  double right = 0;
  for (const SetFamily& graphs : games) {
    const double width = pitch * static_cast<double>(graphs.size());
    if (corner.x + width > sheet_width) corner = {gap, corner.y + pitch + gap};
    svg.rectangle(corner, {width, pitch}, {"none", colour::faint});
    for (const PointList& graph : graphs) {
      draw_graph(svg, {{corner.x + pitch / 2, corner.y + pitch / 2}, radius, vertices}, graph);
      corner.x += pitch;
    }
    right = std::max(right, corner.x += gap);
  }
  return svg.finish({right, corner.y + pitch + gap}, "Forbidden graphs, one game to a frame");
}

}  // namespace avoidance::report
