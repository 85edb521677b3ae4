// The plainest solver: minimax over all positions, with nothing pruned. Every fast path is tested against it.
#pragma once

#include "game/game.hpp"
#include "game/rules.hpp"

namespace avoidance::testing {

struct PlainResult {
  Outcome outcome = Outcome::draw;
  int length = 0;  // turns from the position on; a draw counts the free points
};

// For up to 16 points. Neither player may own a line yet.
PlainResult brute_force(const Game& game, Rules rules = Rules::avoid, PointSet first = 0, PointSet second = 0,
                        Player to_move = Player::first);

}  // namespace avoidance::testing
