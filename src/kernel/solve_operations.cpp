#include "kernel/operations.hpp"
#include "solve/describe.hpp"

namespace avoidance::kernel {
namespace {

Json solve_game(const Json& request, const Limits& limits) {
  const Game game = game_from_json(request.at("game"));
  SolveOptions options{.rules = parse_rules(request.at("rules").get<std::string>()),
                       .theorems = request.at("theorems"),
                       .length = request.at("length"),
                       .moves = request.at("moves"),
                       .best_line = request.at("bestLine")};
  const Json& to_move = request.at("toMove");
  options.position =
      make_position(game, options.rules, points_from_json(request.at("position").at(0)),
                    points_from_json(request.at("position").at(1)),
                    to_move.is_null() ? std::nullopt : std::optional(parse_player(to_move.get<std::string>())));
  Json json = solution_json(game, options, solve(game, options, limits));
  json["toMove"] = to_string(options.position.to_move);
  return json;
}

}  // namespace

Operations solve_operations() { return {{"solve", solve_game}}; }

}  // namespace avoidance::kernel
