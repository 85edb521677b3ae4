#include "solve/position.hpp"

#include <fmt/format.h>

namespace avoidance {

void check_position(const Game& game, const Position& position) {
  if (position.claimed() == 0) return;
  if (game.points() > orbits::max_set_points) {
    throw InputError(fmt::format("a position needs a board of at most 64 points, and this has {}", game.points()));
  }
  if (const PointSet outside = position.claimed() & ~orbits::full_set(game.points()); outside != 0) {
    throw InputError(fmt::format("point {} is not on the board", orbits::least_point(outside) + 1));
  }
  if (const PointSet both = position.first & position.second; both != 0) {
    throw InputError(fmt::format("both players claim point {}", game.label(orbits::least_point(both))));
  }
  for (const PointList& line : game.lines()) {
    for (const Player player : {Player::first, Player::second}) {
      if (!orbits::is_subset(orbits::to_set(line), position.owned_by(player))) continue;
      std::vector<std::string> labels;
      for (const int point : line) labels.push_back(game.label(point));
      throw InputError(fmt::format("the game is over: the {} player owns the line {{{}}}", to_string(player),
                                   fmt::join(labels, ",")));
    }
  }
}

}  // namespace avoidance
