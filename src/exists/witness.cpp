#include "exists/witness.hpp"

#include "exists/candidates.hpp"
#include "game/text.hpp"
#include "orbits/symmetry.hpp"
#include "solve/solver.hpp"

namespace avoidance::exists {

Witness confirmed_witness(const LabelledGroup& group, const SetFamily& base_lines, Presentation presentation,
                          const Limits& limits) {
  const Game game = Game::from_orbits(group.group, base_lines);
  limits.report("confirming a win with " + counted(game.lines().size(), "line"));
  const orbits::Symmetry symmetry = orbits::find_symmetry(game.points(), game.lines(), {}, limits);
  if (!Solver(game, Rules::avoid, limits, symmetry.group).can_reach({}, Goal::win)) {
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
