#pragma once

#include <string_view>

namespace avoidance {

enum class Rules {
  avoid,    // a turn claims one point, and the first to own a line loses
  plus,     // the same, but a turn claims any non-empty set
  achieve,  // a turn claims one point, and the first to own a line wins
};

enum class Player { first, second };
constexpr Player opponent(Player player) { return player == Player::first ? Player::second : Player::first; }

// The result of perfect play. The values are the first player's score.
enum class Outcome { second = -1, draw = 0, first = 1 };

std::string_view to_string(Rules rules);
std::string_view to_string(Player player);
std::string_view to_string(Outcome outcome);
// These throw InputError, naming what is allowed.
Rules parse_rules(std::string_view text);
Player parse_player(std::string_view text);
Outcome parse_outcome(std::string_view text);

}  // namespace avoidance
