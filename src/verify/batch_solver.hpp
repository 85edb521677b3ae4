// Backward induction over the orbits of positions, with one bit for each of many games.
#pragma once

#include <bitset>

#include "verify/no_win.hpp"

namespace avoidance::verify {

/// In each lane, the chosen orbits are lines for both players, and the open ones for the second player alone.
class BatchSolver {
 public:
  static constexpr std::size_t lanes = 256;
  using Batch = std::bitset<lanes>;

  static std::size_t bytes(const GameSpace& space);
  explicit BatchSolver(const GameSpace& space);

  void clear();
  /// The allowed orbits from `first_open` on are open.
  void enter(std::size_t lane, const std::vector<int>& chosen, int first_open);
  /// The lanes that the first player wins.
  Batch solve();

  /// These two are about the chosen orbits, after solve().
  bool holds_line(std::size_t lane, int orbit) const { return unsafe_for_first_[orbit][lane]; }
  bool preserved_by_larger(std::size_t lane) const;

 private:
  void close_upwards(std::vector<Batch>& lines) const;

  const GameSpace& space_;
  std::vector<Batch> unsafe_for_first_, unsafe_for_second_;  ///< by orbit of sets
  std::vector<Batch> first_wins_;                            ///< by orbit of positions
};

}  // namespace avoidance::verify
