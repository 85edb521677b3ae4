#include "certify/safe_points.hpp"

#include <algorithm>

namespace avoidance::certify {
namespace {

using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

constexpr int largest_tabled_board = 24;
constexpr int reserve_search_steps = 200;

struct ReserveSearch {
  const SafePoints& points;
  PointSet opponent_safe;
  int free_points;
  bool must_win;
  int steps_left = reserve_search_steps;

  // A larger reserve is never worse.
  bool suffices(PointSet reserve) const {
    const int shared = set_size(reserve & opponent_safe);
    const int mine = set_size(reserve) - shared + shared / 2;
    const int his = set_size(opponent_safe) - shared / 2;
    return must_win ? mine >= his && free_points > 2 * his : mine >= std::min(his, free_points / 2);
  }

  std::optional<PointSet> extend(PointSet reserve, Hand owner) {
    if (suffices(reserve)) return reserve;
    while (suffices(reserve | owner.safe) && --steps_left > 0) {
      const PointSet his_alone = owner.safe & ~opponent_safe;
      const int point = orbits::least_point(his_alone != 0 ? his_alone : owner.safe);
      if (const auto found = extend(reserve | singleton(point), points.after(owner, point))) return found;
      owner.safe &= ~singleton(point);
    }
    return std::nullopt;
  }
};

}  // namespace

SafePoints::SafePoints(const Game& game) : lines_through_(game.points()) {
  const std::vector<PointSet> lines = game.line_sets();
  const std::size_t points = game.points();
  for (const PointSet line : lines) {
    for (const int point : points_of(line)) lines_through_[point].push_back(line);
  }
  if (points <= largest_tabled_board && lines.size() >= 4 * points) holding_a_line_.emplace(game);
}

Hand SafePoints::hand(PointSet owned, PointSet free) const {
  Hand result{owned, free};
  for (const int point : points_of(free)) {
    const PointSet larger = owned | singleton(point);
    const auto inside = [larger](PointSet line) { return orbits::is_subset(line, larger); };
    if (holding_a_line_ ? holding_a_line_->contains(larger) : std::ranges::any_of(lines_through_[point], inside)) {
      result.safe &= ~singleton(point);
    }
  }
  return result;
}

Hand SafePoints::after(Hand before, int point) const {
  Hand result{before.owned | singleton(point), before.safe & ~singleton(point)};
  if (holding_a_line_) return hand(result.owned, result.safe);
  for (const PointSet line : lines_through_[point]) {
    const PointSet missing = line & ~result.owned;
    if ((missing & (missing - 1)) == 0) result.safe &= ~missing;
  }
  return result;
}

std::optional<PointSet> SafePoints::find_reserve(Hand owner, PointSet opponent_safe, int free_points,
                                                 bool must_win) const {
  return ReserveSearch{*this, opponent_safe, free_points, must_win}.extend(0, owner);
}

}  // namespace avoidance::certify
