#include "support/brute_force.hpp"

#include <cstdlib>
#include <unordered_map>

namespace avoidance::testing {
namespace {

// Scores are for the player to move: a win in t turns is `horizon - t`, a loss in t turns is `t - horizon`.
constexpr int horizon = 100;

class Minimax {
 public:
  Minimax(const Game& game, Rules rules)
      : rules_(rules), board_(orbits::full_set(game.points())), holds_line_(board_ + 1) {
    for (const PointSet line : game.line_sets()) holds_line_[line] = 1;
    for (PointSet set = 0; set <= board_; ++set) {
      for (const int point : orbits::points_of(set)) holds_line_[set] |= holds_line_[set ^ orbits::singleton(point)];
    }
  }

  int score(PointSet mine, PointSet theirs) {
    const PointSet open = board_ & ~(mine | theirs);
    if (open == 0) return 0;
    const std::uint64_t key = mine << 32 | theirs;
    if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
    int best = -horizon;
    if (rules_ == Rules::plus) {
      for (PointSet move = open; move != 0; move = (move - 1) & open) best = std::max(best, after(mine | move, theirs));
    } else {
      for (const int point : orbits::points_of(open))
        best = std::max(best, after(mine | orbits::singleton(point), theirs));
    }
    return scores_[key] = best;
  }

 private:
  int after(PointSet moved, PointSet waiting) {
    if (holds_line_[moved] != 0) return rules_ == Rules::achieve ? horizon - 1 : 1 - horizon;
    const int reply = -score(waiting, moved);
    return reply == 0 ? 0 : reply + (reply > 0 ? -1 : 1);
  }

  Rules rules_;
  PointSet board_;
  std::vector<std::uint8_t> holds_line_;
  std::unordered_map<std::uint64_t, int> scores_;
};

}  // namespace

PlainResult brute_force(const Game& game, Rules rules, PointSet first, PointSet second, Player to_move) {
  Minimax minimax(game, rules);
  const int score = to_move == Player::first ? minimax.score(first, second) : -minimax.score(second, first);
  if (score == 0) return {Outcome::draw, game.points() - orbits::set_size(first | second)};
  return {score > 0 ? Outcome::first : Outcome::second, horizon - std::abs(score)};
}

}  // namespace avoidance::testing
