#include "paper/strategies/board.hpp"

namespace avoidance {

Referee::Referee(Game game, const Limits& limits) : game_(std::move(game)) {
  constexpr int small_board = 28;
  for (const PointList& line : game_.lines()) shortest_line_ = std::min(shortest_line_, line.size());
  if (game_.points() <= small_board && std::ssize(game_.lines()) > 8L * game_.points()) {
    holding_a_line_.emplace(game_, limits);
    return;
  }
  lines_at_.resize(game_.points());
  for (std::size_t index = 0; index < game_.lines().size(); ++index) {
    for (const int point : game_.lines()[index]) lines_at_[point].push_back(index);
  }
}

bool Referee::completed_line(const Board& board) const {
  const std::vector<int>& moves = board.moves();
  if ((moves.size() + 1) / 2 < shortest_line_) return false;
  if (holding_a_line_) {
    PointSet owned = 0;
    for (auto at = std::ssize(moves) - 1; at >= 0; at -= 2) owned |= orbits::singleton(moves[at]);
    return holding_a_line_->contains(owned);
  }
  const Player mover = opponent(board.to_move());
  return std::ranges::any_of(lines_at_[moves.back()], [&](std::size_t index) {
    return std::ranges::all_of(game_.lines()[index], [&](int point) { return board.owns(mover, point); });
  });
}

}  // namespace avoidance
