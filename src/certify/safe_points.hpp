// The points that a player can claim without completing a line, and the reserves made of them.
#pragma once

#include <optional>
#include <vector>

#include "game/up_set.hpp"

namespace avoidance::certify {

// A player's points, which hold no line, and the free points that he can add one at a time.
struct Hand {
  PointSet owned = 0;
  PointSet safe = 0;

  // After the other player claims some points.
  Hand losing(PointSet taken) const { return {owned, safe & ~taken}; }
};

class SafePoints {
 public:
  explicit SafePoints(const Game& game);

  Hand hand(PointSet owned, PointSet free) const;
  // After he claims a point that is safe for him.
  Hand after(Hand hand, int point) const;

  // A bounded search for a reserve, as doc/certificates.md defines it, with the opponent to move.
  std::optional<PointSet> find_reserve(Hand owner, PointSet opponent_safe, int free_points, bool must_win) const;

 private:
  std::vector<std::vector<PointSet>> lines_through_;
  std::optional<UpSet> holding_a_line_;  // where that is quicker than going through the lines
};

}  // namespace avoidance::certify
