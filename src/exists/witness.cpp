#include "exists/witness.hpp"

#include "exists/candidates.hpp"
#include "game/text.hpp"
#include "orbits/symmetry.hpp"
#include "solve/solve.hpp"

namespace avoidance::exists {
namespace {

bool first_player_wins_game(const Game& game, const Group& symmetry, bool theorems, const Limits& limits) {
  constexpr int points_worth_a_search = 24;
  if (game.points() <= orbits::max_set_points && (!theorems || game.points() <= points_worth_a_search)) {
    return Solver(game, Rules::avoid, limits, symmetry).can_reach({}, Goal::win);
  }
  const Solution solution = solve(game, {.theorems = theorems, .symmetry = symmetry}, limits);
  if (solution.too_large) throw LimitReached(StopReason::memory, "the board is too large for a search");
  if (!solution.outcome()) throw LimitReached(solution.stopped);
  return solution.outcome() == Outcome::first;
}

}  // namespace

Witness confirmed_witness(const LabelledGroup& group, const SetFamily& base_lines, Presentation presentation,
                          const Limits& limits, bool theorems) {
  const Game game = Game::from_orbits(group.group, base_lines);
  limits.report("confirming a win with " + counted(game.lines().size(), "line"));
  const orbits::Symmetry symmetry = orbits::find_symmetry(game.points(), game.lines(), {}, limits);
  if (!first_player_wins_game(game, symmetry.group, theorems, limits)) {
    throw std::logic_error("internal error: the solver refutes a win that was found under " + group.name);
  }
  Witness witness{group, base_lines, game.lines().size(), symmetry.order, sim_like_vertices(group.name)};
  if (presentation != Presentation::own_group && symmetry.order != group.order) {
    SetFamily fewer = orbits::orbit_representatives(symmetry.group, game.lines());
    if (presentation == Presentation::full_group || fewer.size() < base_lines.size()) {
      witness = {labelled(symmetry.group, symmetry.order), std::move(fewer), witness.line_count, symmetry.order};
    }
  }
  std::ranges::sort(witness.base_lines, {}, [](const PointList& line) { return std::pair(line.size(), line); });
  return witness;
}

}  // namespace avoidance::exists
