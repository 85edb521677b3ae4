#include "support/brute_force.hpp"

#include <cstdlib>
#include <unordered_map>

namespace avoidance::testing {
namespace {

// Scores are for the player to move: a win in t turns is `horizon - t`, a loss in t turns is `t - horizon`.
constexpr int horizon = 100;

int for_player(Player player, Outcome outcome) {
  return static_cast<int>(outcome) * (player == Player::first ? 1 : -1);
}

class Minimax {
 public:
  Minimax(const Game& game, Rules rules)
      : rules_(rules), board_(orbits::full_set(game.points())), holds_line_(board_ + 1) {
    for (const PointSet line : game.line_sets()) holds_line_[line] = 1;
    for (PointSet set = 0; set <= board_; ++set) {
      for (const int point : orbits::points_of(set)) holds_line_[set] |= holds_line_[set ^ orbits::singleton(point)];
    }
  }

  int score(PointSet mine, PointSet theirs, Player mover) {
    const PointSet open = board_ & ~(mine | theirs);
    if (open == 0) return for_player(mover, rules_.full_board) * horizon;
    const std::uint64_t key = (mine << 31 | theirs) << 1 | static_cast<int>(mover);
    if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
    int best = -horizon;
    if (rules_.of(mover).single_points()) {
      for (const int point : orbits::points_of(open)) {
        best = std::max(best, after(mine | orbits::singleton(point), theirs, mover));
      }
    } else {
      for (PointSet move = open; move != 0; move = (move - 1) & open) {
        if (!rules_.allows_turn(mover, orbits::set_size(move), orbits::set_size(open))) continue;
        best = std::max(best, after(mine | move, theirs, mover));
      }
    }
    return scores_[key] = best;
  }

 private:
  int after(PointSet moved, PointSet waiting, Player mover) {
    const auto ending = holds_line_[moved] != 0 ? rules_.on_line(mover) : std::nullopt;
    const int result = ending ? for_player(mover, *ending) * horizon : -score(waiting, moved, opponent(mover));
    return result == 0 ? 0 : result + (result > 0 ? -1 : 1);
  }

  Rules rules_;
  PointSet board_;
  std::vector<std::uint8_t> holds_line_;
  std::unordered_map<std::uint64_t, int> scores_;
};

}  // namespace

PlainResult brute_force(const Game& game, Rules rules, PointSet first, PointSet second, std::optional<Player> given) {
  const Player to_move = given.value_or(rules.starter);
  Minimax minimax(game, rules);
  const int score =
      to_move == Player::first ? minimax.score(first, second, to_move) : -minimax.score(second, first, to_move);
  if (score == 0)
    return {Outcome::draw, rules.turns_to_fill(game.points() - orbits::set_size(first | second), to_move)};
  return {score > 0 ? Outcome::first : Outcome::second, horizon - std::abs(score)};
}

}  // namespace avoidance::testing
