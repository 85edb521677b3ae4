#include "game/rules.hpp"

#include <fmt/core.h>

#include <initializer_list>
#include <string>

#include "orbits/limits.hpp"

namespace avoidance {
namespace {

template <class Choice>
Choice parse_choice(std::string_view text, std::string_view what, std::initializer_list<Choice> choices) {
  std::string allowed;
  for (const Choice choice : choices) {
    if (to_string(choice) == text) return choice;
    allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", to_string(choice));
  }
  throw orbits::InputError(fmt::format("{} must be one of {}, not '{}'", what, allowed, text));
}

}  // namespace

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
  return parse_choice(text, "the rules", {Rules::avoid, Rules::plus, Rules::achieve});
}

Player parse_player(std::string_view text) { return parse_choice(text, "the player", {Player::first, Player::second}); }

Outcome parse_outcome(std::string_view text) {
  return parse_choice(text, "the outcome", {Outcome::first, Outcome::draw, Outcome::second});
}

}  // namespace avoidance
