#include "info/transitivity.hpp"

#include "orbits/partition.hpp"

namespace avoidance {
namespace {

// The finest invariant partition that joins two points (Atkinson's algorithm): does it join everything? It does as
// soon as the base meets a point that is known to have this effect.
bool spreads_to_all(const Group& group, int base, int point, const std::vector<bool>& known_to_spread) {
  orbits::Partition blocks(group.degree);
  blocks.merge(base, point);
  std::vector<std::pair<int, int>> joined{{base, point}};
  for (std::size_t next = 0; next < joined.size() && blocks.classes() > 1; ++next) {
    const auto [a, b] = joined[next];
    if ((known_to_spread[a] || known_to_spread[b]) && blocks.least(a) == blocks.least(base)) return true;
    for (const Permutation& g : group.generators) {
      if (blocks.merge(g[a], g[b])) joined.emplace_back(g[a], g[b]);
    }
  }
  return blocks.classes() == 1;
}

// Calls join(generator, line, image) by index for the lines that meet a point that the generator moves, until
// `classes` has only one left.
template <class Join>
void join_moved_lines(const Game& game, const Group& group, const orbits::Partition& classes, const Limits& limits,
                      Join join) {
  const SetFamily& lines = game.lines();
  for (const Permutation& generator : group.generators) {
    for (int index = 0; index < std::ssize(lines) && classes.classes() > 1; ++index) {
      if (index % 4096 == 0) limits.check();
      if (std::ranges::all_of(lines[index], [&](int point) { return generator[point] == point; })) continue;
      const auto image = std::ranges::lower_bound(lines, generator.image(lines[index]));
      join(generator, index, static_cast<int>(image - lines.begin()));
    }
  }
}

// For lines of one size.
bool is_flag_transitive(const Game& game, const Group& group, const Limits& limits) {
  const SetFamily& lines = game.lines();
  const int size = static_cast<int>(lines.front().size());
  if (lines.size() * size > INT32_MAX) throw InputError("the game has too many flags");
  orbits::Partition flags(static_cast<int>(lines.size()) * size);
  join_moved_lines(game, group, flags, limits, [&](const Permutation& generator, int line, int image) {
    for (int at = 0; at < size; ++at) {
      const auto place = std::ranges::lower_bound(lines[image], generator[lines[line][at]]) - lines[image].begin();
      flags.merge(line * size + at, image * size + static_cast<int>(place));
    }
  });
  return flags.classes() == 1;
}

}  // namespace

// Elements that fix the base point permute its blocks, so one point is tried from each of their orbits.
bool is_primitive(const Group& group, const Limits& limits) {
  if (!orbits::is_transitive(group)) return false;
  constexpr int base = 0;
  Group fixing{group.degree, group.generators};
  std::erase_if(fixing.generators, [](const Permutation& generator) { return generator[base] != base; });
  std::vector<bool> known_to_spread(group.degree);
  for (const PointList& orbit : orbits::point_orbits(fixing)) {
    limits.check();
    if (orbit.front() == base) continue;
    if (!spreads_to_all(group, base, orbit.front(), known_to_spread)) return false;
    for (const int point : orbit) known_to_spread[point] = true;
  }
  return true;
}

LineOrbits find_line_orbits(const Game& game, const Group& group, const Limits& limits) {
  orbits::Partition lines(static_cast<int>(game.lines().size()));
  join_moved_lines(game, group, lines, limits,
                   [&](const Permutation&, int line, int image) { lines.merge(line, image); });
  return {lines.classes(), lines.classes() == 0 || (lines.classes() == 1 && is_flag_transitive(game, group, limits))};
}

}  // namespace avoidance
