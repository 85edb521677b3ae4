#include "report/proof_sentences.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"

namespace avoidance::report {

using certify::Link;

std::string rules_in_words(Rules rules) {
  const auto turn = [](const Role& role) { return (role.monotone ? "at least " : "") + counted(role.quota, "point"); };
  std::string text =
      rules.first.quota == rules.second.quota
          ? "The players take turns to claim " + turn(rules.first)
          : fmt::format("In turn, the first player claims {} and the second {}", turn(rules.first), turn(rules.second));
  if (rules.starter == Player::second) text += ", and the second starts";
  const std::string_view effect = to_string(rules.first.line);
  if (rules.second.line != LineEffect::nothing) {
    return fmt::format("{}. The first to own a whole line {}, and a full board is otherwise a draw.", text, effect);
  }
  return fmt::format("{}. The first player {} if he comes to own a whole line, and otherwise {}.", text, effect,
                     rules.first.line == LineEffect::wins ? "loses" : "wins");
}

std::string theorem_sentences(const Theorem& theorem, const PointNames& names) {
  const std::string paper = " (Johnson, Leader and Walters, Transitive avoidance games, section 2).";
  switch (theorem.kind) {
    case TheoremKind::pairing:
      return "The second player does not lose. The symmetry " + names.of(*theorem.involution) +
             " pairs off the points, and he answers each move with its partner. Any line that he completes is then the "
             "image of one that the first player already owns.";
    case TheoremKind::mirror:
      return fmt::format(
          "The first player does not lose. The symmetry {0} pairs off all points but {1}. He opens with {1}, and then "
          "answers each move with "
          "its partner. He never owns both points of a pair, so he owns no line through {1}, as each holds a pair. Any "
          "other line "
          "that he completes is the image of one that the second player already owns.",
          names.of(*theorem.involution), names.of(first_fixed_point(*theorem.involution)));
    case TheoremKind::line_of_size_two:
      return "The second player does not lose. The game is transitive and has the line " + names.set(theorem.line) +
             ", of at most two points, so he could steal a winning strategy of the first player's" + paper;
    case TheoremKind::plus_strategy_stealing:
      return "The second player does not lose. The game is transitive, and a turn may claim several points, so he "
             "could "
             "steal a winning strategy of the first player's" +
             paper;
    case TheoremKind::strategy_stealing:
      return "The first player does not lose. An extra point never hurts, so he could steal a winning strategy of the "
             "second player's.";
    default:
      return fmt::format("The theorem {} shows that the outcome is {}.", theorem.name(), theorem.bound());
  }
}

std::string no_draw_sentences(const Game& game, bool by_counting) {
  if (!by_counting) {
    return "No draw is possible: however a full board is shared between the players, one of them owns a line. The "
           "certificate shows this by a refutation in clauses, which is not repeated here.";
  }
  std::array<std::size_t, 4> of_size{};
  std::map<std::pair<int, int>, int> together;
  int most = 0;
  for (const PointList& line : game.lines()) {
    if (line.size() >= of_size.size()) continue;
    ++of_size.at(line.size());
    for (const int one : line) {
      for (const int other : line) most = std::max(most, one < other ? ++together[{one, other}] : 0);
    }
  }
  if (of_size[1] > 0) return "No draw is possible, as a single point is a line.";
  return fmt::format(
      "No draw is possible. Call two points split if they have different owners. In a draw, a line of two points would "
      "hold one split pair and "
      "a line of three would hold two, which makes {} in all. But at most {} pairs are split, and each lies in at most "
      "{} of those lines.",
      with_commas(of_size[2] + 2 * of_size[3]), with_commas(game.points() * game.points() / 4), most);
}

std::string ending_lemma(Link::Kind kind) {
  if (kind != Link::Kind::reserve) return "";
  return "Branches end in races. A free point is safe for a player if claiming it gives him no line. In a race on a "
         "set, the "
         "answering player could own the whole set without a line. He plays within it, and first takes the points that "
         "are "
         "now safe for his opponent, of which he gets at least half, rounded down. That leaves each a number of safe "
         "moves, and the "
         "opponent, who is to move, runs out first, unless the board fills.";
}

ProofSentences::ProofSentences(const Game& game, const certify::StrategyRequest& request, const PointNames& names)
    : game_(game),
      request_(request),
      names_(names),
      points_(game),
      owner_(to_string(request.owner)),
      opponent_(to_string(opponent(request.owner))) {}

std::string ProofSentences::aim() const {
  return fmt::format("How the {} player {}", owner_, request_.goal == Goal::win ? "wins" : "avoids losing");
}

std::string ProofSentences::opening(const explain::Outline& outline) const {
  if (outline.opening == 0) return fmt::format("The {} player starts: {}.", opponent_, sequel(outline.start));
  return fmt::format("The {} player opens with {}: {}.", owner_, names_.of(outline.opening), sequel(outline.start));
}

std::string ProofSentences::situation(const explain::Situation& situation) const {
  std::string text = fmt::format("The first player has {}. The second has {}. The {} is to move",
                                 names_.of(situation.position.first), names_.of(situation.position.second), opponent_);
  if (situation.cases.empty()) return text + ", and every free point gives him a line.";
  return text +
         (situation.ruled_out == 0 ? "." : ", and " + names_.of(situation.ruled_out, "or") + " would give him a line.");
}

std::string ProofSentences::answer(const explain::Case& found) const {
  std::string text = "After " + names_.of(found.move);
  if (found.alike != 0) text += " (or, by symmetry, " + names_.of(found.alike, "or") + ")";
  text += found.reply == 0 ? ", " : ", answer " + names_.of(found.reply) + ": ";
  text += sequel(found.sequel) + ".";
  if (found.going_on && found.going_on->number > 0)
    text += " If he claims more in the same turn: " + sequel(*found.going_on) + ".";
  return text;
}

std::string ProofSentences::sequel(const explain::Sequel& next) const {
  if (next.link.kind == Link::Kind::reserve) return race(next.position, next.link.reserve);
  if (next.link.kind == Link::Kind::node) {
    return fmt::format("position {}{}", next.number, next.symmetry ? ", by " + names_.of(*next.symmetry) : "");
  }
  const PointSet owned = next.position.owned_by(request_.owner);
  for (const PointSet line : game_.line_sets()) {
    if (request_.rules.of(request_.owner).line == LineEffect::wins && orbits::is_subset(line, owned))
      return "that completes " + names_.set(orbits::to_list(line));
  }
  return "the board is full";
}

// The numbers are those of doc/certificates.md.
std::string ProofSentences::race(const Position& position, PointSet reserve) const {
  const PointSet free = orbits::full_set(game_.points()) & ~(position.first | position.second);
  const PointSet safe = points_.hand(position.owned_by(opponent(request_.owner)), free).safe;
  if (safe == 0) return "every free point would give him a line";
  const int shared = orbits::set_size(safe & reserve);
  const int mine = orbits::set_size(reserve) - shared + shared / 2;
  const int his = orbits::set_size(safe) - shared / 2;
  if (mine < his)
    return fmt::format("a race on {}, with {}, enough to fill the board", names_.set(orbits::to_list(reserve)),
                       counted(mine, "safe move"));
  return fmt::format("a race on {}, with {} against {}", names_.set(orbits::to_list(reserve)),
                     counted(mine, "safe move"), his);
}

}  // namespace avoidance::report
