#include "exists/witness.hpp"

#include "base/text.hpp"
#include "exists/candidates.hpp"
#include "orbits/symmetry.hpp"
#include "solve/solve.hpp"

namespace avoidance::exists {
namespace {

// The game's symmetry, or nothing if the board is too large.
std::optional<orbits::Symmetry> confirm_win(const Game& game, bool theorems, const Limits& limits) {
  constexpr int points_worth_a_search = 24;
  limits.report("confirming a win with " + counted(game.lines().size(), "line"));
  orbits::Symmetry symmetry = orbits::find_symmetry(game.points(), game.lines(), {}, limits);
  bool wins = false;
  if (game.points() <= (theorems ? points_worth_a_search : orbits::max_set_points)) {
    wins = Solver(game, Rules::avoid, limits, symmetry.group).can_reach({}, Goal::win);
  } else {
    const Solution solution = solve(game, {.theorems = theorems, .symmetry = symmetry.group}, limits);
    if (solution.too_large) return std::nullopt;
    if (!solution.outcome()) throw LimitReached(solution.stopped);
    wins = solution.outcome() == Outcome::first;
  }
  if (!wins) throw std::logic_error("internal error: the solver refutes a win that was found");
  return symmetry;
}

SetFamily shortest_first(SetFamily lines) {
  std::ranges::sort(lines, {}, [](const PointList& line) { return std::pair(line.size(), line); });
  return lines;
}

Witness under_full_group(const Game& game, const orbits::Symmetry& symmetry, const Limits& limits) {
  return {labelled(symmetry.group, symmetry.order),
          shortest_first(orbits::orbit_representatives(symmetry.group, game.lines(), limits)), game.lines().size(),
          symmetry.order};
}

}  // namespace

Witness confirmed_witness(const LabelledGroup& group, const SetFamily& base_lines, Presentation presentation,
                          const Limits& limits) {
  const Game game = Game::from_orbits(group.group, base_lines, limits);
  const orbits::Symmetry symmetry =
      confirm_win(game, false, limits).value();  // a group is searched on 64 points at most
  if (presentation == Presentation::shorter && symmetry.order != group.order) {
    Witness full = under_full_group(game, symmetry, limits);
    if (full.base_lines.size() < base_lines.size()) return full;
  }
  return {group, shortest_first(base_lines), game.lines().size(), symmetry.order, sim_like_vertices(group.name)};
}

std::optional<Witness> confirmed_witness(const Game& game, bool theorems, const Limits& limits) {
  const std::optional<orbits::Symmetry> symmetry = confirm_win(game, theorems, limits);
  return symmetry ? std::optional(under_full_group(game, *symmetry, limits)) : std::nullopt;
}

}  // namespace avoidance::exists
