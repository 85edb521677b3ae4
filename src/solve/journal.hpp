// Lets a search of one game go on where an earlier one stopped.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "game/game.hpp"

namespace avoidance {

// Bounds on the score of a position for the player to move: 66 - t for a win on turn t, the negative of that for a
// loss, and 0 for a draw. They hold in every search of the same game under the same rules.
struct ScoredPosition {
  static constexpr int highest_score = orbits::max_set_points + 1;

  PointSet mover = 0;
  PointSet other = 0;
  int at_least = -highest_score;
  int at_most = highest_score;
  std::uint64_t nodes = 0;  // about what the position cost
  std::uint8_t form = 0;    // 0 for a plain position; any other is the solver's own, and is to be given back as it is
};

struct SolverJournal {
  std::vector<ScoredPosition> known;  // trusted
  // Hears of each position that cost `least_nodes` or more, from any thread.
  std::function<void(const ScoredPosition&)> on_scored;
  std::uint64_t least_nodes = std::uint64_t{1} << 14;
};

}  // namespace avoidance
