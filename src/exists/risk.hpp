// The first player's risk: his chance of not winning when he plays to make it least and the second player moves at
// random. It is 0 exactly for a first-player win. No positive risk is below 1 / (30 * 28 * ... * 2), so floats never
// round one to 0.
#pragma once

#include "exists/task.hpp"

namespace avoidance::exists {

inline constexpr int risk_lanes = 8;

// Finds the risks of eight games in one backward pass. Orbits are those of the graph, which must outlive this.
class RiskSweep {
 public:
  // Where a play that the first player did not win ended: the orbits of the players' sets.
  struct Failure {
    OrbitIndex first_set = 0;  // holds a line, unless the second player has made all his moves safely
    OrbitIndex second_set = 0;
  };

  explicit RiskSweep(const PositionGraph& graph);
  static double estimated_bytes(double positions) { return positions * sizeof(Values); }

  // Returns the work done.
  double evaluate(const std::array<OrbitList, risk_lanes>& games);
  float risk(int lane) const { return risks_.front().lanes[lane]; }
  bool holds_line(OrbitIndex orbit, int lane) const { return lost_[orbit].lanes[lane] != 0; }
  // A random such play, with the chance that it adds to the risk, which must be positive.
  Failure sample_failure(int lane, Random& random) const;

 private:
  friend struct RiskKernel;

  struct alignas(32) Values {
    std::array<float, risk_lanes> lanes{};
  };

  PositionIndex choose_child(int moves, PositionIndex position, int lane, Random& random) const;

  const PositionGraph& graph_;
  std::vector<Values> lost_;        // by orbit: 1 if its sets hold a line, and otherwise 0
  std::vector<std::uint8_t> dead_;  // by orbit: lost in every game
  std::vector<Values> risks_;       // by position
};

}  // namespace avoidance::exists
