// A cube is the games whose lines are some chosen orbits, and any of a few open ones.
#pragma once

#include <atomic>
#include <functional>

#include "verify/orbit_graph.hpp"

namespace avoidance::verify {

struct Cube {
  static constexpr int most_open = 24;
  std::vector<int> chosen, open;  ///< orbits of sets
};

/// Gets the orbits of lines of a first-player win.
using OnWin = std::function<void(const std::vector<int>&)>;

/// The most that one call of `find_wins` needs.
std::size_t cube_bytes(const OrbitGraph& graph);

/// Gives each win in the cube to `found`. Ends early once `stop` is set.
void find_wins(const OrbitGraph& graph, const Cube& cube, const OnWin& found, const std::atomic<bool>& stop);

}  // namespace avoidance::verify
