// The one question that the search answers, at every position.
#pragma once

#include "game/game.hpp"

namespace avoidance {

// Can the player to move force a win within so many turns, if attacking; or avoid a loss within them, if defending?
struct Question {
  static constexpr int any_time = orbits::max_set_points + 1;

  bool attacking = true;
  int turns = any_time;

  // A move succeeds exactly if the opponent's answer to this is no.
  Question after_turn() const { return {!attacking, turns - 1}; }

  // Score a win on turn t as any_time + 1 - t, a loss as the negative of that, and a draw as 0. The answer is yes
  // exactly if the position's score is at least this, so one pair of bounds on the score serves all questions.
  int threshold() const { return attacking ? any_time + 1 - turns : turns - any_time; }
};

enum class Answer {
  no,
  yes,
  open,      // not known yet
  deferred,  // another thread is working on it
};

constexpr Answer to_answer(bool yes) { return yes ? Answer::yes : Answer::no; }

// The points of the player to move, and of the other. Nothing else affects the rest of the game.
struct Claims {
  PointSet mine = 0;
  PointSet theirs = 0;

  friend auto operator<=>(const Claims&, const Claims&) = default;
};

}  // namespace avoidance
