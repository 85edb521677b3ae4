#include "solve/search.hpp"

namespace avoidance {

Search::Search(const Game& game, Rules rules, const Limits& limits, const std::optional<Group>& /*symmetry*/)
    : rules_(rules), limits_(limits), board_(orbits::full_set(game.points())), lines_(game.line_sets()) {}

bool Search::holds_line(PointSet set) const {
  return std::ranges::any_of(lines_, [&](PointSet line) { return orbits::is_subset(line, set); });
}

bool Search::wins(const Position& position, Player attacker, int turns) {
  const bool attacking = attacker == position.to_move;
  const PointSet theirs = position.owned_by(opponent(position.to_move));
  return succeeds(position.owned_by(position.to_move), theirs, attacking, turns) == attacking;
}

bool Search::succeeds(PointSet mine, PointSet theirs, bool attacking, int turns) {
  const PointSet open = board_ & ~(mine | theirs);
  turns = std::min(turns, orbits::set_size(open));
  if (turns <= 0) return !attacking;
  const std::array<PointSet, 3> key{mine, theirs, static_cast<PointSet>(2 * turns + (attacking ? 1 : 0))};
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  if (++nodes_ % 1024 == 0) {
    limits_.check();
    limits_.require_memory(80.0 * static_cast<double>(known_.size()), "the table");
  }
  const auto works = [&](int point) {
    const PointSet moved = mine | orbits::singleton(point);
    if (holds_line(moved)) return rules_ == Rules::achieve;
    if (!succeeds(theirs, moved, !attacking, turns - 1)) return true;
    return rules_ == Rules::plus && orbits::set_size(open) > 1 && succeeds(moved, theirs, attacking, turns);
  };
  return known_[key] = std::ranges::any_of(orbits::to_list(open), works);
}

}  // namespace avoidance
