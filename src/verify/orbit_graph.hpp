// The orbits of a group on sets and on positions, numbered as under "No" in doc/certificates.md, but from 0.
#pragma once

#include "verify/permutations.hpp"

namespace avoidance::verify {

struct SetOrbit {
  Set listed;
  std::vector<int> shorter;  ///< for each point of the set, the orbit of the set without it
};

struct PositionOrbit {
  bool first_to_move;
  int last_mover;         ///< the orbit of the set of the player who is not to move; -1 if that set is too large
  std::vector<int> next;  ///< for each free point, the orbit of the position after it is claimed
};

/// Both lists go by the number of points: `shorter` points backwards, and `next` forwards.
class OrbitGraph {
 public:
  /// Lists sets of at most `largest_set` points, which is at least half the board, rounded down. So `last_mover` is
  /// -1 only for a full board that the first player has filled.
  OrbitGraph(Group& group, int points, int largest_set, Meter& meter);

  std::vector<SetOrbit> sets;
  std::vector<PositionOrbit> positions;

 private:
  Memory memory_;
};

/// Compares the orbit of every set with that of its image under a permutation outside the group.
class SetOrbitTable {
 public:
  /// The graph lists the sets of all sizes, and the board has at most 24 points.
  SetOrbitTable(const OrbitGraph& graph, const PointLists& generators, int points, Meter& meter);

  /// The distinct pairs of different orbits that hold a set and its image, sorted.
  std::vector<std::pair<int, int>> moved_orbits(const Permutation& permutation) const;

 private:
  std::vector<int> orbit_of_;
  Meter& meter_;
  Memory memory_;
};

}  // namespace avoidance::verify
