#include "solve/describe.hpp"

#include <fmt/format.h>

#include "game/text.hpp"
#include "json/values.hpp"

namespace avoidance {
namespace {

std::string_view outcome_name(std::optional<Outcome> outcome) { return outcome ? to_string(*outcome) : "unknown"; }

Json move_json(Rules rules, PointSet move) {
  return rules == Rules::plus ? points_json(orbits::to_list(move)) : Json(orbits::least_point(move) + 1);
}

Json moves_json(Rules rules, const std::vector<PointSet>& moves) {
  Json json = Json::array();
  for (const PointSet move : moves) json.push_back(move_json(rules, move));
  return json;
}

Json move_orbits_json(Rules rules, const std::vector<MoveOrbit>& move_orbits) {
  Json json = Json::array();
  for (const MoveOrbit& orbit : move_orbits) {
    Json row{{"move", move_json(rules, orbit.moves.front())},
             {"orbit", moves_json(rules, orbit.moves)},
             {"outcome", outcome_name(orbit.outcome)}};
    if (orbit.length) row["length"] = *orbit.length;
    json.push_back(std::move(row));
  }
  return json;
}

std::string moves_text(const Game& game, Rules rules, const std::vector<PointSet>& moves) {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const PointSet move : moves) {
    texts.push_back(rules == Rules::plus ? labelled_set(game, orbits::to_list(move))
                                         : game.label(orbits::least_point(move)));
  }
  return fmt::format("{}", fmt::join(texts, " "));
}

std::string move_table(const Game& game, const SolveOptions& options, const std::vector<MoveOrbit>& move_orbits) {
  std::vector<std::vector<std::string>> table{{"move", "outcome", "length", "equivalent moves"}};
  for (const MoveOrbit& orbit : move_orbits) {
    const std::vector<PointSet> others(orbit.moves.begin() + 1, orbit.moves.end());
    table.push_back({moves_text(game, options.rules, {orbit.moves.front()}), std::string(outcome_name(orbit.outcome)),
                     orbit.length ? std::to_string(*orbit.length) : "unknown",
                     options.rules == Rules::plus ? with_commas(others.size())
                     : others.empty()             ? "none"
                                                  : moves_text(game, options.rules, others)});
  }
  if (!options.length) {
    for (auto& row : table) row.erase(row.begin() + 2);
  }
  return aligned_table(table);
}

std::string outcome_text(const Solution& solution) {
  if (solution.outcome() == Outcome::draw) return "draw";
  if (const auto outcome = solution.outcome()) return fmt::format("{0} (the {0} player wins)", to_string(*outcome));
  const auto established = established_bound(solution);
  return established ? "unknown, but " + *established : "unknown";
}

}  // namespace

std::optional<std::string> established_bound(const Solution& solution) {
  if (solution.outcome()) return std::nullopt;
  if (solution.at_most != Outcome::first) return "not-first";
  if (solution.at_least != Outcome::second) return "not-second";
  if (solution.draw_excluded) return "not-draw";
  return std::nullopt;
}

std::string shortfall(const Solution& solution) {
  if (solution.stopped != StopReason::none) return std::string(to_string(solution.stopped));
  return "the search takes boards of at most 64 points";
}

Json solution_json(const Game& game, const SolveOptions& options, const Solution& solution) {
  Json json{{"points", game.points()},
            {"line_count", game.lines().size()},
            {"rules", to_string(options.rules)},
            {"outcome", outcome_name(solution.outcome())}};
  if (const Position& position = options.position; position != Position{}) {
    json["position"] = {{"first", points_json(orbits::to_list(position.first))},
                        {"second", points_json(orbits::to_list(position.second))},
                        {"to_move", to_string(position.to_move)}};
  }
  if (const auto established = established_bound(solution)) json["established"] = *established;
  if (solution.length) json["length"] = *solution.length;
  if (solution.moves) json["moves"] = move_orbits_json(options.rules, *solution.moves);
  if (solution.best_line) json["best_line"] = moves_json(options.rules, *solution.best_line);
  if (!game.labels().empty()) json["labels"] = game.labels();
  json["theorems"] = solution.theorems;
  json["nodes"] = solution.nodes;
  json["complete"] = solution.complete();
  if (!solution.complete()) json["reason"] = shortfall(solution);
  return json;
}

std::string solution_text(const Game& game, const SolveOptions& options, const Solution& solution) {
  std::string text = fmt::format("{}, {}, {} rules\n", counted(game.points(), "point"),
                                 counted(game.lines().size(), "line"), to_string(options.rules));
  if (const Position& position = options.position; position != Position{}) {
    text +=
        fmt::format("position: first {}, second {}, {} to move\n", labelled_set(game, orbits::to_list(position.first)),
                    labelled_set(game, orbits::to_list(position.second)), to_string(position.to_move));
  }
  text += fmt::format("outcome: {}\n", outcome_text(solution));
  if (options.length)
    text += fmt::format("length: {}\n", solution.length ? std::to_string(*solution.length) : "unknown");
  if (solution.best_line) text += fmt::format("best line: {}\n", moves_text(game, options.rules, *solution.best_line));
  for (const Theorem& theorem : solution.evidence) {
    text += fmt::format("theorem ({}): {}\n", theorem.name(), theorem.statement(game));
  }
  if (solution.nodes > 0) text += fmt::format("search: {}\n", counted(solution.nodes, "position"));
  if (!solution.complete()) text += fmt::format("incomplete: {}\n", shortfall(solution));
  if (solution.moves && !solution.moves->empty()) text += move_table(game, options, *solution.moves);
  return text;
}

}  // namespace avoidance
