// The theorems in words. This is no report's file, since programs that link only the solver may call it.
#include <fmt/core.h>

#include "game/theorems.hpp"

namespace avoidance {
namespace {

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

std::string brief_pairs(const Game& game, const SetFamily& pairs) {
  constexpr std::size_t longest = 120;
  std::string text;
  for (const PointList& pair : pairs) {
    if (text.size() > longest) return text + "...";
    text += labelled_set(game, pair);
  }
  return text;
}

}  // namespace

std::string Theorem::statement(const Game& game) const {
  const std::string_view other = excluded == Outcome::first ? "second" : "first";
  const std::string claim = fmt::format("the {} player does not win", to_string(excluded));
  switch (kind) {
    case TheoremKind::line_of_size_two:
      return fmt::format("{}, since the game is transitive and has the line {} of size 2", claim,
                         labelled_set(game, line));
    case TheoremKind::pairing:
      return fmt::format("{}, since the {} can reply by the involution {}", claim, other,
                         brief_cycles(game, *involution));
    case TheoremKind::mirror:
      return fmt::format("{}, since the {} can claim {} and reply by the involution {}", claim, other,
                         game.label(first_fixed_point(*involution)), brief_cycles(game, *involution));
    case TheoremKind::plus_strategy_stealing:
      return claim + " the plus version of a transitive game, by strategy stealing";
    case TheoremKind::strategy_stealing:
      return claim + " an achievement game, by strategy stealing";
    case TheoremKind::blocking_potential:
      return fmt::format("{}, since the {} can block every line, by the potential of Erdos, Selfridge and Beck", claim,
                         other);
    case TheoremKind::avoiding_potential:
      return fmt::format("{}, since the {} can avoid every line, by Lu's potential", claim, other);
    case TheoremKind::line_pairing:
      return fmt::format("{}, since every line holds one of the disjoint pairs {}", claim, brief_pairs(game, pairs));
    case TheoremKind::no_draw:
      break;
  }
  return no_draw_statement(draws);
}

}  // namespace avoidance
