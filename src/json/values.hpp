// JSON forms of the basic values, shared by --json, run files and both doors to GAP. Points count from 1 in JSON, a
// permutation is its list of images, and a big integer is a decimal string.
#pragma once

#include <nlohmann/json.hpp>

#include "game/game.hpp"
#include "json/forward.hpp"

namespace avoidance {

Json points_json(const std::vector<int>& points);
Json family_json(const SetFamily& sets);
Json permutation_json(const Permutation& permutation);
// {degree, generators}
Json group_json(const Group& group);
// {points, lines}, and labels if the game has its own
Json game_json(const Game& game);

std::vector<int> points_from_json(const Json& json);
SetFamily family_from_json(const Json& json);
Permutation permutation_from_json(const Json& json);
Group group_from_json(const Json& json);
Game game_from_json(const Json& json, const Limits& limits = {});
Integer integer_from_json(const Json& json);

// One row of text. Bytes that are not UTF-8 are replaced.
std::string json_row(const Json& json);

}  // namespace avoidance
