#include "paper/combinations.hpp"

#include <fmt/core.h>

#include <set>

namespace avoidance {
namespace {

int longest_line(const Game& game) {
  return game.lines().empty() ? 0 : static_cast<int>(std::ranges::max(game.lines(), {}, &PointList::size).size());
}

// Adds each line's images under x -> x * stride + copy * copy_stride.
void add_shifted_lines(const Game& game, int stride, int copies, int copy_stride, SetFamily& lines) {
  for (int copy = 0; copy < copies; ++copy) {
    for (const PointList& line : game.lines()) {
      for (int& point : lines.emplace_back(line)) point = point * stride + copy * copy_stride;
    }
  }
}

SetFamily product_lines(const Game& outer, const Game& inner) {
  SetFamily lines;
  add_shifted_lines(inner, 1, outer.points(), inner.points(), lines);
  add_shifted_lines(outer, inner.points(), inner.points(), 1, lines);
  return lines;
}

// The outer group permutes the copies of the inner board. The inner group acts on the first `acted_on` copies.
Group layered_group(const Group& outer, const Group& inner, int acted_on) {
  const int size = inner.degree;
  Group group{outer.degree * size, {}};
  for (const Permutation& g : inner.generators) {
    group.generators.push_back(
        permutation_by(group.degree, [&](int x) { return x / size < acted_on ? x - x % size + g[x % size] : x; }));
  }
  for (const Permutation& g : outer.generators) {
    group.generators.push_back(permutation_by(group.degree, [&](int x) { return g[x / size] * size + x % size; }));
  }
  return group;
}

void check_copies(int copies, int points, const std::string& name) {
  if (copies < 1) throw InputError(fmt::format("{} needs at least one copy", name));
  checked_points(Integer(copies) * points, name);
}

}  // namespace

Game disjoint_union(int copies, const Game& game, const Limits& limits) {
  check_copies(copies, game.points(), "the union");
  require_listable(Integer(copies) * game.lines().size(), longest_line(game), "the union", limits);
  return {copies * game.points(), product_lines(Game(copies, {}), game)};
}

Construction disjoint_union(int copies, const Construction& game) {
  const std::string name = fmt::format("union:{},{}", copies, game.name);
  check_copies(copies, game.points(), name);
  return {.name = name,
          .family = Family::disjoint_union,
          .numbers = {copies},
          .parts = {game},
          .group = layered_group(orbits::symmetric_group(copies), game.group, 1),
          .line_sizes = game.line_sizes,
          .line_count = copies * game.line_count,
          .list_lines = [=](const Limits& limits) { return product_lines(Game(copies, {}), game.game(limits)); }};
}

Game product(const Game& outer, const Game& inner, const Limits& limits) {
  const int points = checked_points(Integer(outer.points()) * inner.points(), "the product");
  require_listable(outer.points() * inner.lines().size() + inner.points() * outer.lines().size(),
                   std::max(longest_line(outer), longest_line(inner)), "the product", limits);
  return {points, product_lines(outer, inner)};
}

Construction product(const Construction& outer, const Construction& inner) {
  const std::string name = fmt::format("product:{},{}", outer.name, inner.name);
  const int points = checked_points(Integer(outer.points()) * inner.points(), name);
  std::set<int> sizes(outer.line_sizes.begin(), outer.line_sizes.end());
  sizes.insert(inner.line_sizes.begin(), inner.line_sizes.end());
  Construction result{
      .name = name,
      .family = Family::product,
      .parts = {outer, inner},
      .group = layered_group(outer.group, inner.group, outer.points()),
      .line_sizes = {sizes.begin(), sizes.end()},
      .line_count = outer.points() * inner.line_count + inner.points() * outer.line_count,
      .list_lines = [=](const Limits& limits) { return product_lines(outer.game(limits), inner.game(limits)); }};
  if (sizes.contains(1)) {  // then every point is a line, and no other line is minimal
    result.line_sizes = {1};
    result.line_count = points;
  }
  return result;
}

}  // namespace avoidance
