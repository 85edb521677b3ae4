#include "game/rules.hpp"

#include "base/choice.hpp"

namespace avoidance {

std::string_view to_string(Rules rules) {
  if (rules == Rules::avoid) return "avoid";
  return rules == Rules::plus ? "plus" : "achieve";
}

std::string_view to_string(Player player) { return player == Player::first ? "first" : "second"; }

std::string_view to_string(Outcome outcome) {
  if (outcome == Outcome::draw) return "draw";
  return outcome == Outcome::first ? "first" : "second";
}

Rules parse_rules(std::string_view text) {
  return parse_choice(text, "the rules", {Rules::avoid, Rules::plus, Rules::achieve}, to_string);
}

Player parse_player(std::string_view text) {
  return parse_choice(text, "the player", {Player::first, Player::second}, to_string);
}

Outcome parse_outcome(std::string_view text) {
  return parse_choice(text, "the outcome", {Outcome::first, Outcome::draw, Outcome::second}, to_string);
}

}  // namespace avoidance
