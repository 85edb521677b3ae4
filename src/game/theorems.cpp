#include "game/theorems.hpp"

#include <fmt/core.h>

namespace avoidance {
namespace {

std::string joined_labels(const Game& game, const std::vector<int>& points) {
  std::string text;
  for (const int point : points) text += (text.empty() ? "" : ",") + game.label(point);
  return text;
}

std::string brief_cycles(const Game& game, const Permutation& permutation) {
  constexpr std::size_t longest = 120;
  const std::string text = labelled_cycles(game, permutation);
  return text.size() <= longest ? text : text.substr(0, text.find(')', longest / 2) + 1) + "...";
}

std::string no_draw_statement(const DrawFinding& draws) {
  const std::string_view method = draws.method == DrawMethod::sat ? "SAT" : to_string(draws.method);
  return fmt::format("no draw is possible, since every {}two-colouring has a line in one colour (by {})",
                     draws.two_colourable == false ? "" : "balanced ", method);
}

}  // namespace

std::string_view Theorem::name() const {
  constexpr std::array<std::string_view, 6> names{"line-of-size-2",         "pairing",           "mirror",
                                                  "plus-strategy-stealing", "strategy-stealing", "no-draw"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view Theorem::bound() const {
  return excluded == Outcome::first ? "not-first" : excluded == Outcome::second ? "not-second" : "not-draw";
}

std::string Theorem::statement(const Game& game) const {
  switch (kind) {
    case TheoremKind::line_of_size_two:
      return fmt::format("the first player does not win, since the game is transitive and has the line {} of size 2",
                         labelled_set(game, line));
    case TheoremKind::pairing:
      return fmt::format("the first player does not win, since the second can reply by the involution {}",
                         brief_cycles(game, *involution));
    case TheoremKind::mirror:
      return fmt::format("the second player does not win, since the first can claim {} and reply by the involution {}",
                         game.label(first_fixed_point(*involution)), brief_cycles(game, *involution));
    case TheoremKind::plus_strategy_stealing:
      return "the first player does not win the plus version of a transitive game, by strategy stealing";
    case TheoremKind::strategy_stealing:
      return "the second player does not win an achievement game, by strategy stealing";
    case TheoremKind::no_draw:
      break;
  }
  return no_draw_statement(draws);
}

std::vector<Theorem> applicable_theorems(const Game& game, Rules rules, const orbits::Symmetry& symmetry,
                                         const Limits& limits) {
  if (rules == Rules::achieve) return {{TheoremKind::strategy_stealing, Outcome::second}};
  if (!theorems_use_symmetry(rules)) return {};
  const bool transitive = orbits::is_transitive(symmetry.group);
  std::vector<Theorem> found;
  if (rules == Rules::plus) {
    if (transitive) found.push_back({TheoremKind::plus_strategy_stealing, Outcome::first});
    return found;
  }
  const auto pair = std::ranges::find(game.lines(), std::size_t{2}, &PointList::size);
  if (transitive && pair != game.lines().end()) {
    found.push_back({TheoremKind::line_of_size_two, Outcome::first, std::nullopt, *pair});
  }
  const bool even = game.points() % 2 == 0;
  if (const auto involution = find_copying_involution(game, symmetry, limits).involution) {
    found.push_back(
        {even ? TheoremKind::pairing : TheoremKind::mirror, even ? Outcome::first : Outcome::second, involution});
  }
  return found;
}

std::optional<Theorem> no_draw_theorem(const Game& game, Rules rules, const Limits& limits, int effort) {
  if (rules.full_board != Outcome::draw || !rules.on_line(Player::first) || !rules.on_line(Player::second))
    return std::nullopt;
  DrawFinding draws = find_draw(game, rules, limits, effort);
  if (draws.possible != false) return std::nullopt;
  return Theorem{.kind = TheoremKind::no_draw, .excluded = Outcome::draw, .draws = std::move(draws)};
}

std::vector<Outcome> outcomes_left(const std::vector<Theorem>& theorems) {
  std::vector<Outcome> left{Outcome::second, Outcome::draw, Outcome::first};
  for (const Theorem& theorem : theorems) std::erase(left, theorem.excluded);
  return left;
}

std::string labelled_cycles(const Game& game, const Permutation& permutation) {
  std::string text;
  for (const auto& cycle : permutation.cycles()) text += "(" + joined_labels(game, cycle) + ")";
  return text.empty() ? "()" : text;
}

std::string labelled_set(const Game& game, const PointList& points) { return "{" + joined_labels(game, points) + "}"; }

}  // namespace avoidance
