#include "solve/solve.hpp"

namespace avoidance {

Solution solve(const Game& game, const SolveOptions& options, const Limits& limits) {
  check_position(game, options.position);
  Solution solution;
  solution.too_large = game.points() > orbits::max_set_points;
  if (solution.too_large) return solution;
  Solver solver(game, options.rules, limits, options.symmetry);
  try {
    solution.at_least = solution.at_most = solver.outcome(options.position);
    if (options.length) solution.length = solver.length(options.position);
  } catch (const LimitReached& limit) {
    solution.stopped = limit.reason;
  }
  solution.nodes = solver.nodes();
  return solution;
}

}  // namespace avoidance
