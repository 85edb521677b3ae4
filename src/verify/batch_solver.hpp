// Backward induction over the orbits of positions, with one bit for each of many games.
#pragma once

#include "verify/circuit.hpp"
#include "verify/no_win.hpp"

namespace avoidance::verify {

/// In each lane, the chosen orbits are lines for both players, and the open ones for the second player alone.
/// An orbit is given by its place among the allowed ones.
class BatchSolver {
 public:
  static std::size_t bytes(const GameSpace& space);
  explicit BatchSolver(const GameSpace& space);

  void clear();
  /// The orbits from `first_open` on are open.
  void enter(std::size_t lane, const std::vector<int>& chosen, int first_open);
  /// The lanes that the first player wins.
  Batch solve();

  /// These two are about the chosen orbits, after solve().
  bool holds_line(std::size_t lane, int place) const { return unsafe_for_first_[space_.allowed[place]][lane]; }
  bool preserved_by_larger(std::size_t lane) const;

 private:
  void close_upwards(std::vector<Batch>& lines) const;

  const GameSpace& space_;
  std::vector<Batch> unsafe_for_first_, unsafe_for_second_;  ///< by orbit of sets
  std::vector<Batch> first_wins_;                            ///< by orbit of positions
};

}  // namespace avoidance::verify
