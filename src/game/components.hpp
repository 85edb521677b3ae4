#pragma once

#include <vector>

#include "game/game.hpp"

namespace avoidance {

struct Component {
  PointList points;  // on the whole board
  Game game;         // whose point x is points[x]
};

// The connected parts of a game, in order of their least points. A point in no line is a part of its own.
std::vector<Component> components(const Game& game);

}  // namespace avoidance
