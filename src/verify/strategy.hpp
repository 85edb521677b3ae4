// One player's strategy. See "Strategies" in doc/certificates.md, whose terms these are.
#pragma once

#include <deque>

#include "verify/game.hpp"
#include "verify/leaves.hpp"

namespace avoidance::verify {

/// The position as a word of x, o and dots.
std::string position_word(Position position, int points);

/// Each node is checked as it is read, against earlier nodes alone, and only its position is kept.
class StrategyCheck {
 public:
  StrategyCheck(GameCheck& game, bool first_owns, const Match& match, bool wins);

  /// Reads from the first node to the `start` row, and requires that the owner reaches his goal.
  void run();

 private:
  Moment moment_of(Position position, int owed) const;
  std::string word_of(Moment moment) const;
  Set parse_set(std::string_view list) const;
  std::vector<int> parse_sequence(std::string_view list) const;
  /// The node that `K` or `K*S` names, taken back by the symmetry.
  Moment linked_node(std::string_view link) const;

  void check_node();
  void check_steps(Moment moment, int& move);
  void check_step(Moment after_move, std::string_view step) const;
  void check_start();
  void check_answer(Moment moment, std::string_view reply, std::string_view link) const;
  void check_link(Moment moment, std::string_view link) const;
  void check_leaf(Moment moment, char kind, std::string_view details) const;

  GameCheck& game_;
  Rows& rows_;
  const LineFinder& lines_;
  int points_;
  Match match_;
  bool first_owns_;
  bool wins_;
  Leaves leaves_;
  std::deque<Moment> nodes_;
  Memory memory_;
};

}  // namespace avoidance::verify
