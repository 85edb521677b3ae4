#include "report/strategy_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "constructions/gadget.hpp"

namespace avoidance {
namespace {

std::string promise_text(const Strategy& strategy) {
  return fmt::format("{} for the {} player", strategy.wins ? "wins" : "never loses", to_string(strategy.player));
}

}  // namespace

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

std::string step_text(const WinProof& step) {
  const int points = step.game.points();
  const std::string_view relabelled = step.permutation.is_identity() ? "" : ", relabelled";
  switch (step.kind) {
    case WinProof::Kind::majority:
      return fmt::format("the first player wins majority:{}{}, by the paper's theorem for odd boards",
                         fmt::join(step.sizes, ","), relabelled);
    case WinProof::Kind::even:
      return fmt::format("the first player wins even:{}{}, by the paper's theorem for even boards", points, relabelled);
    case WinProof::Kind::isbell:
      return fmt::format("the first player wins the game of an Isbell family on {} points, by strategy stealing",
                         points);
    case WinProof::Kind::mirror:
      return fmt::format("the first player wins on {} points by a mirror, since counting forbids a draw", points);
    case WinProof::Kind::copies:
      return fmt::format("the first player wins if he wins on {} of the {} points, since the rest pair off as copies",
                         step.part->game.points(), points);
    case WinProof::Kind::product:
      return fmt::format(
          "the first player wins if he wins on the {} of {} points that an involution fixes, and replies by it "
          "elsewhere",
          step.part->game.points(), points);
    case WinProof::Kind::lift:
      return fmt::format(
          "the first player wins if he wins the game whose lines were lifted to size {}, since its {} leave him safe "
          "moves",
          step.game.shortest_line(), counted(step.blocks.size(), "component"));
    case WinProof::Kind::gadget:
      return fmt::format(
          "the first player wins gadget:{}: he builds one of the sets of the gadget on the first {} points, and takes "
          "one point of each later pair; any two rotations of such sets meet, so the opponent's {} points are a line",
          points, gadget_for(points).points, points / 2);
    case WinProof::Kind::shadow:
      return fmt::format(
          "the first player wins {}: he builds one of the sets of the gadget on the first {} points, and takes one "
          "point of each later pair; no line lies in such a set, and any {} points outside it hold one",
          step.game.construction()->name, gadget_of(*step.game.construction()).points, points / 2);
    case WinProof::Kind::maker:
      return fmt::format(
          "the first player wins if he builds a winning set of the game on {} points{}; any two such sets meet, so the "
          "opponent's first {} points hold none, and are a line",
          step.part->game.points(),
          step.sizes.empty() ? ""
                             : fmt::format(" in a majority of {} copies",
                                           fmt::join(step.sizes, " copies, and that in a majority of ")),
          step.game.shortest_line());
    case WinProof::Kind::search:
      break;
  }
  return fmt::format("the solver finds that he wins the part on {} points", points);
}

}  // namespace avoidance
