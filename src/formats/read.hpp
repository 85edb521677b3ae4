// Reads games from files as people keep them. doc/formats.md describes the formats and how they are told apart.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/game.hpp"

namespace avoidance {

// The path "-" is standard input.
void read_game_file(const std::string& path, std::optional<int> points, const std::function<void(Game)>& visit);

}  // namespace avoidance
