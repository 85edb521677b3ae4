// The strategies that copy moves, and those that are made from others.
#include <fmt/core.h>

#include <memory>

#include "game/involutions.hpp"
#include "paper/strategies/strategy.hpp"

namespace avoidance {

int move_after(const Strategy& strategy, int points, const std::vector<int>& moves) {
  Board board(points);
  Memory memory = 0;
  for (const int move : moves) {
    if (!board.is_free(move)) throw InputError(fmt::format("the point {} is not free", move + 1LL));
    if (board.to_move() == strategy.player && strategy.move(board, memory) != move) {
      throw InputError(fmt::format("move {} does not follow the {} strategy", board.moves().size() + 1, strategy.name));
    }
    board.claim(move);
  }
  if (board.is_full() || board.to_move() != strategy.player) {
    throw InputError(fmt::format("it is not the {} player's turn", to_string(strategy.player)));
  }
  const int next = strategy.move(board, memory);
  if (!board.is_free(next)) throw InputError("the game is over");
  return next;
}

Strategy pairing_strategy(const Permutation& involution) {
  return {"pairing", Player::second, false,
          [involution](const Board& board, Memory&) { return involution[board.moves().back()]; }};
}

Strategy mirror_strategy(const Permutation& involution) {
  return {"mirror", Player::first, false, [involution](const Board& board, Memory&) {
            return board.moves().empty() ? first_fixed_point(involution) : involution[board.moves().back()];
          }};
}

Strategy copies_strategy(std::string name, Strategy in_first_copy, int copy_size, const Permutation& partners) {
  const auto move = [inner = std::move(in_first_copy), copy_size, partners](const Board& board, Memory& memory) {
    const int last = board.moves().empty() ? 0 : board.moves().back();
    if (last >= copy_size) return partners[last / copy_size] * copy_size + last % copy_size;
    Board first_copy(copy_size);
    for (const int point : board.moves()) {
      if (point < copy_size) first_copy.claim(point);
    }
    return inner.move(first_copy, memory);
  };
  return {std::move(name), Player::first, true, move};
}

Strategy lifted_strategy(Strategy for_union, const Game& whole_union, int copy_size) {
  constexpr Memory waiting = INT32_MIN;
  const auto referee = std::make_shared<const Referee>(whole_union);
  const auto move = [inner = std::move(for_union), referee, copy_size](const Board& board, Memory& memory) {
    if (memory != waiting && !referee->completed_line(board)) return inner.move(board, memory);
    memory = waiting;
    int start = 0;
    const auto in_copy = [&](int point) { return point - point % copy_size == start; };
    while (std::ranges::any_of(board.moves(), in_copy)) start += copy_size;
    return start;
  };
  return {"lift", Player::first, true, move};
}

Strategy relabelled_strategy(Strategy strategy, const Permutation& map) {
  if (map.is_identity()) return strategy;
  strategy.move = [inner = strategy.move, map, back = map.inverse()](const Board& board, Memory& memory) {
    Board original(board.points());
    for (const int point : board.moves()) original.claim(back[point]);
    return map[inner(original, memory)];
  };
  return strategy;
}

}  // namespace avoidance
