#include "play/paper_strategies.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/involutions.hpp"
#include "json/values.hpp"
#include "paper/names.hpp"
#include "paper/wins.hpp"
#include "solve/solver.hpp"

namespace avoidance {
namespace {

// x -> -x on Z_3^d
Permutation ternary_negation(int points) {
  return permutation_by(points, [&](int x) {
    int image = 0;
    for (int place = 1; place < points; place *= 3) image += (3 - x / place % 3) % 3 * place;
    return image;
  });
}

// For a first-player win that has no strategy in the paper.
Strategy searched_strategy(const Game& game) {
  const auto solver = std::make_shared<Solver>(game, Rules::avoid);
  const auto move = [solver](const Board& board, Memory&) {
    Position position;
    for (const int point : board.moves()) position = position.after(orbits::singleton(point));
    for (int point = 0; point < board.points(); ++point) {  // the least, so that a play can be repeated
      if (board.is_free(point) && solver->outcome_after(position, orbits::singleton(point)) == Outcome::first)
        return point;
    }
    throw InputError("the game is over");
  };
  return {"search", Player::first, true, move};
}

// For the constructions that first_player_wins gives.
Strategy winning_strategy(const Construction& win) {
  switch (win.family) {
    case Family::majority:
      return bucket_strategy(win.numbers);
    case Family::even:
      return even_strategy();
    case Family::torus: {
      Strategy mirror = mirror_strategy(ternary_negation(win.points()));
      mirror.wins = true;  // from dimension 2 on, no draw is possible
      return mirror;
    }
    case Family::disjoint_union:
      return copies_strategy(
          "union", winning_strategy(win.parts[0]), win.parts[0].points(),
          permutation_by(win.numbers[0], [](int copy) { return copy == 0 ? 0 : ((copy - 1) ^ 1) + 1; }));
    case Family::product:
      return copies_strategy("product", winning_strategy(win.parts[1]), win.parts[1].points(),
                             ternary_negation(win.parts[0].points()));
    case Family::lift:
      return lifted_strategy(winning_strategy(win.parts[0]), win.parts[0].game(), win.parts[0].parts.at(0).points());
    default:
      return searched_strategy(win.game());
  }
}

std::optional<StrategyRecipe> recognise_win(const Game& game, const Limits& limits) {
  if (game.lines().empty()) return std::nullopt;
  const int size = static_cast<int>(game.lines().front().size());
  for (const Construction& win : first_player_wins(game.points(), {size, size})) {
    if (win.line_count != game.lines().size() || win.family == Family::prime) continue;
    const Game original = win.game(limits);
    const auto map = original == game ? Permutation::identity(game.points())
                                      : orbits::find_isomorphism(game.points(), original.lines(), game.lines(), limits);
    if (map) return StrategyRecipe{win.name, *map};
  }
  return std::nullopt;
}

std::string promise_text(const Strategy& strategy) {
  return fmt::format("{} for the {} player", strategy.wins ? "wins" : "never loses", to_string(strategy.player));
}

}  // namespace

Strategy StrategyRecipe::build() const {
  if (!construction.empty())
    return relabelled_strategy(winning_strategy(construction_named(construction)), permutation);
  return permutation.fixed_point_count() == 0 ? pairing_strategy(permutation) : mirror_strategy(permutation);
}

std::vector<StrategyRecipe> paper_strategies(const Game& game, const Limits& limits) {
  std::vector<StrategyRecipe> recipes;
  if (const auto win = recognise_win(game, limits)) {
    recipes.push_back(*win);
    if (game.points() % 2 == 0 || win->build().name == "mirror") return recipes;  // a win has no pairing
  }
  const orbits::Symmetry symmetry = orbits::find_symmetry(game.points(), game.lines(), {}, limits);
  if (const auto involution = find_copying_involution(game, symmetry, limits).involution) {
    recipes.push_back({"", *involution});
  }
  limits.check();
  return recipes;
}

std::vector<Strategy> strategies_named(const Game& game, const std::string& name, std::optional<Player> player,
                                       const Limits& limits) {
  std::vector<Strategy> chosen;
  std::vector<std::string> others;
  for (const StrategyRecipe& recipe : paper_strategies(game, limits)) {
    Strategy strategy = recipe.build();
    others.push_back(fmt::format("{}, which {}", strategy.name, promise_text(strategy)));
    if ((name == "paper" || name == strategy.name) && player.value_or(strategy.player) == strategy.player) {
      chosen.push_back(std::move(strategy));
    }
  }
  if (others.empty()) throw InputError("no strategy of the paper was found for this game");
  if (chosen.empty()) {
    throw InputError(fmt::format("this game has no strategy '{}'{}; it has {}", name,
                                 player ? fmt::format(" for the {} player", to_string(*player)) : "",
                                 fmt::join(others, ", and ")));
  }
  return chosen;
}

Json strategy_json(const Strategy& strategy) {
  return {
      {"strategy", strategy.name}, {"player", to_string(strategy.player)}, {"goal", strategy.wins ? "win" : "draw"}};
}

Json trial_json(const Strategy& strategy, const Trial& trial) {
  Json json = strategy_json(strategy);
  json["positions"] = trial.positions;
  json["refutation"] = nullptr;
  if (const auto& found = trial.refutation) {
    json["refutation"] = {{"moves", points_json(found->moves)}, {"reason", found->reason}};
  }
  return json;
}

std::string trial_text(const Game& game, const Strategy& strategy, const Trial& trial,
                       std::optional<std::int64_t> plays) {
  if (const auto& found = trial.refutation) {
    std::string moves;
    for (const int point : found->moves) moves += " " + game.label(point);
    return fmt::format("The {} strategy fails: after{}, {}.\n", strategy.name, moves, found->reason);
  }
  return fmt::format("The {} strategy {} {} ({}).\n", strategy.name, promise_text(strategy),
                     plays ? "in " + counted(*plays, "play") + " against random replies" : "against every reply",
                     counted(trial.positions, "position"));
}

}  // namespace avoidance
