#include "game/rules.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/choice.hpp"

namespace avoidance {

std::string_view to_string(Rules rules) {
  const Rules aims = rules.aims();
  if (aims == Rules::avoid) return rules.first.monotone && rules.second.monotone ? "plus" : "avoid";
  if (aims == Rules::achieve) return "achieve";
  if (aims == Rules::maker_breaker) return "maker-breaker";
  return aims == Rules::avoider_enforcer ? "avoider-enforcer" : "custom";
}

std::string full_name(Rules rules) {
  std::string name(to_string(rules));
  const bool plus = name == "plus";
  if (name == "custom") {
    name += fmt::format(" (a line of the first player {}, of the second {}, a full board {})",
                        to_string(rules.first.line), to_string(rules.second.line), to_string(rules.full_board));
  }
  if (rules.first.quota != 1 || rules.second.quota != 1) {
    name += fmt::format(", bias {}:{}", rules.first.quota, rules.second.quota);
  }
  if (rules.first.monotone != rules.second.monotone) {
    name += rules.first.monotone ? ", monotone for the first player" : ", monotone for the second player";
  } else if (rules.first.monotone && !plus) {
    name += ", monotone";
  }
  return rules.starter == Player::first ? name : name + ", second starts";
}

std::string_view to_string(LineEffect effect) {
  return effect == LineEffect::loses ? "loses" : effect == LineEffect::wins ? "wins" : "nothing";
}

std::string_view to_string(Player player) { return player == Player::first ? "first" : "second"; }

std::string_view to_string(Outcome outcome) {
  if (outcome == Outcome::draw) return "draw";
  return outcome == Outcome::first ? "first" : "second";
}

Rules parse_rules(std::string_view text) {
  return parse_choice(text, "the rules",
                      {Rules::avoid, Rules::plus, Rules::achieve, Rules::maker_breaker, Rules::avoider_enforcer},
                      to_string);
}

std::pair<int, int> parse_bias(std::string_view text) {
  const auto quota = [&](std::string_view digits) {
    int value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc{} && end == digits.data() + digits.size() && value >= 1 && value <= Rules::max_quota)
      return value;
    throw orbits::InputError(
        fmt::format("the bias must be A:B, with numbers from 1 to {}, not '{}'", Rules::max_quota, text));
  };
  const std::size_t colon = text.find(':');
  return {quota(text.substr(0, colon)), quota(colon == std::string_view::npos ? "" : text.substr(colon + 1))};
}

void check_rules(Rules rules) { parse_bias(fmt::format("{}:{}", rules.first.quota, rules.second.quota)); }

LineEffect parse_line_effect(std::string_view text) {
  return parse_choice(text, "the effect of a line", {LineEffect::loses, LineEffect::nothing, LineEffect::wins},
                      to_string);
}

Player parse_player(std::string_view text) {
  return parse_choice(text, "the player", {Player::first, Player::second}, to_string);
}

Outcome parse_outcome(std::string_view text) {
  return parse_choice(text, "the outcome", {Outcome::first, Outcome::draw, Outcome::second}, to_string);
}

}  // namespace avoidance
