// Which of the paper's strategies fit a game. They are recognised up to relabelling, so a game from a file has them
// too.
#pragma once

#include <string>
#include <vector>

#include "json/forward.hpp"
#include "paper/strategies/trial.hpp"

namespace avoidance {

// Plain data from which a strategy is built quickly.
struct StrategyRecipe {
  std::string construction;  // a game's name; empty for a strategy that replies by an involution
  Permutation permutation;   // takes that game to the one played, or is the involution

  Strategy build() const;
};

// Those that win come first.
std::vector<StrategyRecipe> paper_strategies(const Game& game, const Limits& limits = {});

// Those with a name, or with any if it is "paper", for one player or either. Throws InputError, saying what the game
// has, if there is none.
std::vector<Strategy> strategies_named(const Game& game, const std::string& name, std::optional<Player> player,
                                       const Limits& limits = {});

// {strategy, player, goal}
Json strategy_json(const Strategy& strategy);
// The same, with {positions, refutation}; a refutation is {moves, reason} or null.
Json trial_json(const Strategy& strategy, const Trial& trial);
// `plays` is given if the replies were random.
std::string trial_text(const Game& game, const Strategy& strategy, const Trial& trial,
                       std::optional<std::int64_t> plays);

}  // namespace avoidance
