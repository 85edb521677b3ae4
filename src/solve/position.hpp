// Positions on boards of up to 64 points.
#pragma once

#include "game/game.hpp"
#include "game/rules.hpp"

namespace avoidance {

// The points claimed so far, at the start of a turn.
struct Position {
  PointSet first = 0;
  PointSet second = 0;
  Player to_move = Player::first;

  PointSet owned_by(Player player) const { return player == Player::first ? first : second; }
  PointSet claimed() const { return first | second; }
  // After the player to move claims a set, which is his whole turn.
  Position after(PointSet move) const {
    return to_move == Player::first ? Position{first | move, second, Player::second}
                                    : Position{first, second | move, Player::first};
  }
  friend bool operator==(const Position&, const Position&) = default;
};

// From lists of points. Unless it is given, the player to move follows from the numbers of points, which must then be
// those of alternate turns. Throws InputError, also as check_position does.
Position make_position(const Game& game, Rules rules, const PointList& first, const PointList& second,
                       std::optional<Player> to_move);

// Throws InputError if a point is off the board or claimed twice, or if a player already owns a line that ends the
// game.
void check_position(const Game& game, const Position& position, Rules rules = Rules::avoid);

}  // namespace avoidance
