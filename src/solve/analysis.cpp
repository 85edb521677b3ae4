#include "solve/analysis.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "orbits/symmetry.hpp"

namespace avoidance {
namespace {

using orbits::set_size;

constexpr int most_free_points_for_sets = 16;

std::vector<PointSet> all_moves(Rules rules, PointSet open) {
  std::vector<PointSet> moves;
  if (rules == Rules::plus) {
    for (PointSet move = open; move != 0; move = (move - 1) & open) moves.push_back(move);
  } else {
    for (const int point : orbits::points_of(open)) moves.push_back(orbits::singleton(point));
  }
  std::ranges::sort(moves, {}, [](PointSet move) { return std::pair(set_size(move), move); });
  return moves;
}

Group stabiliser_of(const Game& game, const Position& position, const Limits& limits) {
  orbits::SymmetryOptions options{.colours = std::vector<int>(game.points())};
  for (const int point : orbits::points_of(position.first)) options.colours[point] = 1;
  for (const int point : orbits::points_of(position.second)) options.colours[point] = 2;
  return orbits::find_symmetry(game.points(), game.lines(), options, limits).group;
}

}  // namespace

void check_moves_can_be_listed(const Game& game, Rules rules, const Position& position) {
  const int open = game.points() - set_size(position.claimed());
  if (rules != Rules::plus || open <= most_free_points_for_sets) return;
  throw InputError(fmt::format(
      "under the plus rules every set of free points is a move, so moves are listed for at most {} free points, not {}",
      most_free_points_for_sets, open));
}

std::vector<MoveOrbit> move_orbits(const Game& game, Rules rules, const Position& position, const Limits& limits) {
  const Group group = stabiliser_of(game, position, limits);
  std::vector<MoveOrbit> found;
  std::unordered_set<PointSet> seen;
  for (const PointSet least : all_moves(rules, orbits::full_set(game.points()) & ~position.claimed())) {
    if (!seen.insert(least).second) continue;
    std::vector<PointSet> orbit{least};
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      for (const Permutation& generator : group.generators) {
        if (const PointSet image = generator.image(orbit[next]); seen.insert(image).second) orbit.push_back(image);
      }
    }
    std::ranges::sort(orbit);
    found.push_back({std::move(orbit)});
  }
  return found;
}

std::vector<PointSet> best_line(Solver& solver, const Game& game, Position position) {
  std::vector<PointSet> line;
  while (set_size(position.claimed()) < game.points() &&
         !solver.holds_line(position.owned_by(opponent(position.to_move)))) {
    line.push_back(solver.best_move(position));
    position = position.after(line.back());
  }
  return line;
}

}  // namespace avoidance
