#include "solve/position.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "game/theorems.hpp"

namespace avoidance {

namespace {

void require_small_board(const Game& game) {
  if (game.points() <= orbits::max_set_points) return;
  throw InputError(fmt::format("a position needs a board of at most 64 points, and this has {}", game.points()));
}

PointSet claimed_set(const Game& game, const PointList& points) {
  PointSet set = 0;
  for (const int point : points) {
    require_small_board(game);
    if (point < 0 || point >= game.points()) throw InputError(fmt::format("point {} is not on the board", point + 1));
    if ((set & orbits::singleton(point)) != 0)
      throw InputError(fmt::format("point {} is listed twice", game.label(point)));
    set |= orbits::singleton(point);
  }
  return set;
}

Player player_to_move(Rules rules, std::size_t first, std::size_t second) {
  if (second == 0 && (rules == Rules::plus || first <= 1)) return first == 0 ? Player::first : Player::second;
  if (rules == Rules::plus) throw InputError("under the plus rules, say who is to move");
  if (first == second || first == second + 1) return first == second ? Player::first : Player::second;
  throw InputError(fmt::format("alternate turns cannot give the first player {} and the second {}: say who is to move",
                               counted(first, "point"), second));
}

}  // namespace

Position make_position(const Game& game, Rules rules, const PointList& first, const PointList& second,
                       std::optional<Player> to_move) {
  Position position{claimed_set(game, first), claimed_set(game, second)};
  check_position(game, position);
  position.to_move = to_move ? *to_move : player_to_move(rules, first.size(), second.size());
  return position;
}

void check_position(const Game& game, const Position& position) {
  if (position.claimed() == 0) return;
  require_small_board(game);
  if (const PointSet outside = position.claimed() & ~orbits::full_set(game.points()); outside != 0) {
    throw InputError(fmt::format("point {} is not on the board", orbits::least_point(outside) + 1));
  }
  if (const PointSet both = position.first & position.second; both != 0) {
    throw InputError(fmt::format("both players claim point {}", game.label(orbits::least_point(both))));
  }
  for (const PointList& line : game.lines()) {
    for (const Player player : {Player::first, Player::second}) {
      if (!orbits::is_subset(orbits::to_set(line), position.owned_by(player))) continue;
      throw InputError(
          fmt::format("the game is over: the {} player owns the line {}", to_string(player), labelled_set(game, line)));
    }
  }
}

}  // namespace avoidance
