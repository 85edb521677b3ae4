// One player's strategy. See "Strategies" in doc/certificates.md, whose terms these are.
#pragma once

#include <deque>

#include "verify/game.hpp"

namespace avoidance::verify {

/// The position as a word of x, o and dots.
std::string position_word(Position position, int points);

/// Each node is checked as it is read, against earlier nodes alone, and only its position is kept.
class StrategyCheck {
 public:
  StrategyCheck(GameCheck& game, bool first_owns, bool wins);

  /// Reads from the first node to the `start` row, and requires that the owner reaches his goal.
  void run();

 private:
  Set owner(Position position) const { return first_owns_ ? position.first : position.second; }
  Set opponent(Position position) const { return first_owns_ ? position.second : position.first; }
  Set free(Position position) const { return whole_board(points_) & ~position.taken(); }
  Set parse_points(std::string_view list) const;

  void check_node();
  void check_steps(Position position, int& move);
  void check_start();
  void check_answer(Position position, std::string_view reply, std::string_view link) const;
  void check_link(Position position, std::string_view link) const;
  void check_reserve(Position position, Set reserve) const;

  GameCheck& game_;
  Rows& rows_;
  const LineFinder& lines_;
  int points_;
  Rules rules_;
  bool first_owns_;
  bool wins_;
  std::deque<Position> nodes_;
  Memory memory_;
};

}  // namespace avoidance::verify
