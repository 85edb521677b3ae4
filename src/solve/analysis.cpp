#include "solve/analysis.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "base/text.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance {
namespace {

using orbits::set_size;

constexpr std::uint64_t most_listed_moves = 65'535;

std::vector<PointSet> all_moves(Rules rules, Player mover, PointSet open) {
  const PointList points = orbits::to_list(open);
  std::vector<PointSet> moves;
  for (int size = 1; size <= set_size(open); ++size) {
    if (!rules.allows_turn(mover, size, set_size(open))) continue;
    orbits::for_each_subset(set_size(open), size, [&](PointSet places) {
      PointSet& move = moves.emplace_back();
      for (const int place : orbits::points_of(places)) move |= orbits::singleton(points[place]);
    });
  }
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
  Integer count = 0;
  for (int size = 1; size <= open; ++size) {
    if (!rules.allows_turn(position.to_move, size, open)) continue;
    Integer sets;
    mpz_bin_uiui(sets.get_mpz_t(), open, size);
    count += sets;
  }
  if (count <= most_listed_moves) return;
  throw InputError(
      fmt::format("a turn here claims a set of the {} free points, and at most {} moves are listed, which is every set "
                  "of at most 16 free points",
                  open, with_commas(most_listed_moves)));
}

std::vector<MoveOrbit> move_orbits(const Game& game, Rules rules, const Position& position, const Limits& limits) {
  const Group group = stabiliser_of(game, position, limits);
  std::vector<MoveOrbit> found;
  std::unordered_set<PointSet> seen;
  for (const PointSet least :
       all_moves(rules, position.to_move, orbits::full_set(game.points()) & ~position.claimed())) {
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

std::vector<PointSet> best_line(Solver& solver, const Game& game, Rules rules, Position position) {
  std::vector<PointSet> line;
  while (set_size(position.claimed()) < game.points() &&
         !(rules.on_line(opponent(position.to_move)) &&
           solver.holds_line(position.owned_by(opponent(position.to_move))))) {
    line.push_back(solver.best_move(position));
    position = position.after(line.back());
  }
  return line;
}

}  // namespace avoidance
