#pragma once

#include "json/values.hpp"
#include "solve/position.hpp"

namespace avoidance::kernel {

// From the components `position` and `toMove`.
inline Position requested_position(const Game& game, Rules rules, const Json& request) {
  const Json& to_move = request.at("toMove");
  return make_position(game, rules, points_from_json(request.at("position").at(0)),
                       points_from_json(request.at("position").at(1)),
                       to_move.is_null() ? std::nullopt : std::optional(parse_player(to_move.get<std::string>())));
}

}  // namespace avoidance::kernel
