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

Player player_to_move(Rules rules, int points, int first, int second) {
  const Player starter = rules.starter;
  const Player follower = opponent(starter);
  const auto [started, followed] = starter == Player::first ? std::pair(first, second) : std::pair(second, first);
  if (started + followed == 0) return starter;
  if (followed == 0 && rules.allows_turn(starter, started, points)) return follower;
  if (rules.first.monotone || rules.second.monotone) {
    throw InputError(
        fmt::format("under the {} rules, say who is to move", rules.aims() == Rules::avoid ? "plus" : "monotone"));
  }
  std::array<int, 2> owned{};
  Player mover = starter;
  for (; owned[0] + owned[1] < first + second; mover = opponent(mover)) {
    owned[static_cast<int>(mover)] += std::min(rules.of(mover).quota, points - owned[0] - owned[1]);
  }
  if (owned == std::array{first, second}) return mover;
  throw InputError(fmt::format("alternate turns cannot give the first player {} and the second {}: say who is to move",
                               counted(first, "point"), second));
}

}  // namespace

Position make_position(const Game& game, Rules rules, const PointList& first, const PointList& second,
                       std::optional<Player> to_move) {
  Position position{claimed_set(game, first), claimed_set(game, second)};
  check_position(game, position, rules);
  position.to_move = to_move ? *to_move
                             : player_to_move(rules, game.points(), orbits::set_size(position.first),
                                              orbits::set_size(position.second));
  return position;
}

void check_position(const Game& game, const Position& position, Rules rules) {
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
      if (!rules.on_line(player) || !orbits::is_subset(orbits::to_set(line), position.owned_by(player))) continue;
      throw InputError(
          fmt::format("the game is over: the {} player owns the line {}", to_string(player), labelled_set(game, line)));
    }
  }
}

}  // namespace avoidance
