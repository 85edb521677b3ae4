// What the person in a match is shown.
#include <fmt/core.h>

#include "base/text.hpp"
#include "game/theorems.hpp"
#include "paper/graphs.hpp"
#include "play/match.hpp"
#include "play/paper_strategies.hpp"
#include "play/rules_text.hpp"

namespace avoidance {
namespace {

// A move of a paper strategy that the play has followed so far.
std::string strategy_hint(const Game& game, const std::vector<int>& moves, const Limits& limits) {
  for (const StrategyRecipe& recipe : paper_strategies(game, limits)) {
    const Strategy strategy = recipe.build();
    try {
      return fmt::format("The {} strategy claims {}.\n", strategy.name,
                         game.label(move_after(strategy, game.points(), moves)));
    } catch (const InputError&) {
      continue;  // it is the other side's, or the person has left it
    }
  }
  return "";
}

}  // namespace

std::string Match::open() {
  std::string text =
      fmt::format("You {} against {}, on {} with {}.\n",
                  rules_.starter == Player::first
                      ? fmt::format("move {},", to_string(person_))
                      : fmt::format("are the {} player, and the second starts. You play", to_string(person_)),
                  strategy_ ? "the " + strategy_->name + " strategy" : "perfect play", counted(game_.points(), "point"),
                  counted(game_.lines().size(), "line"));
  text += help();
  text += reply();
  return text + state();
}

std::string Match::help() const {
  std::string text =
      fmt::format("{} Type {}, or hint, undo, help or quit.\n", aims_text(rules_), turn_text(rules_.of(person_)));
  if (vertices_) {
    text +=
        fmt::format("The points are the edges of K{}, each shown with its ends. Type either 3 or 1-4.\n", *vertices_);
  }
  return text;
}

std::string Match::listed(const PointList& points) const {
  std::string text;
  for (const int point : points) {
    text += (text.empty() ? "" : " ") + game_.label(point);
    if (vertices_) text += "(" + edges_text({edge_of_point(*vertices_, point)}) + ")";
  }
  return text.empty() ? "none" : text;
}

std::string Match::state() const {
  const std::string owners = fmt::format("  yours:           {}\n  the computer's:  {}\n", listed(points_of(person_)),
                                         listed(points_of(opponent(person_))));
  if (const PointList* const line = completed_line()) {
    const bool by_person = to_move() != person_;
    return owners + fmt::format("{} the line {}. You {}.\n", by_person ? "You own" : "The computer owns",
                                labelled_set(game_, *line),
                                rules_.on_line(opponent(to_move())) == win_for(person_) ? "win" : "lose");
  }
  const PointList open = free_points();
  if (open.empty()) {
    if (rules_.full_board == Outcome::draw) return owners + "The board is full. It is a draw.\n";
    return owners + fmt::format("The board is full. You {}.\n", rules_.full_board == win_for(person_) ? "win" : "lose");
  }
  const LineEffect effect = rules_.of(to_move()).line;
  const std::string text = owners + fmt::format("  free:            {}\n", listed(open));
  return text + (effect == LineEffect::nothing
                     ? ""
                     : fmt::format("  {:17}{}\n", effect == LineEffect::wins ? "would win now:" : "would lose now:",
                                   listed(completing_points())));
}

std::string Match::hint() {
  std::string obstacle = fmt::format("it needs at most {} points", orbits::max_set_points);
  try {
    if (game_.points() <= orbits::max_set_points) return searched_hint();
  } catch (const LimitReached& limit) {
    if (limit.reason == StopReason::interrupt) throw;
    obstacle = limit.what();
  }
  return fmt::format("The search gives no hint: {}.\n{}", obstacle,
                     rules_ == Rules::avoid ? strategy_hint(game_, single_moves(), limits_) : "");
}

std::string Match::searched_hint() {
  Solver& search = solver();
  const auto verb = [&](Outcome outcome) {
    return outcome == Outcome::draw ? "draw" : outcome == win_for(person_) ? "win" : "lose";
  };
  if (!rules_.of(person_).single_points()) {
    const PointSet best = search.best_move(position());
    return fmt::format("With perfect play you {}. A best move: {}\n", verb(search.outcome(position())),
                       listed(orbits::to_list(best)));
  }
  std::string text = "With perfect play from here:\n";
  const PointList free = free_points();
  for (const Outcome outcome : {win_for(person_), Outcome::draw, win_for(opponent(person_))}) {
    PointList points = free;
    std::erase_if(points,
                  [&](int point) { return search.outcome_after(position(), orbits::singleton(point)) != outcome; });
    if (!points.empty()) text += fmt::format("  you {:4} after   {}\n", verb(outcome), listed(points));
  }
  return text;
}

}  // namespace avoidance
