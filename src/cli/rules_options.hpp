// The flags that choose the rules.
#pragma once

#include <tuple>

#include "cli/command.hpp"
#include "game/rules.hpp"

namespace avoidance::cli {

namespace option {
inline const Option rules{"--rules", "R", "avoid (default), plus, achieve, maker-breaker or avoider-enforcer"};
inline const Option bias{"--bias", "A:B", "a turn claims A points, or B for the second player (default: 1:1)"};
inline const Option monotone{"--monotone", "", "a turn may claim more points than that"};
inline const Option to_move{"--to-move", "P", "who starts: first (default) or second"};
}  // namespace option

// Each flag that is given overrides its part of `rules`, which may come from a file.
inline Rules given_rules(const Arguments& arguments, Rules rules = Rules::avoid) {
  if (const auto name = arguments.text("--rules")) {
    rules = parse_rules(*name).with_bias(rules.first.quota, rules.second.quota).started_by(rules.starter);
  }
  if (const auto bias = arguments.text("--bias")) std::tie(rules.first.quota, rules.second.quota) = parse_bias(*bias);
  if (arguments.has("--monotone")) rules = rules.with_monotone();
  if (const auto starter = arguments.text("--to-move")) rules.starter = parse_player(*starter);
  return rules;
}

}  // namespace avoidance::cli
