#include "solve/side.hpp"

#include <cassert>

#include "solve/bit_counts.hpp"

namespace avoidance {
namespace {

using orbits::least_point;
using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

void add_free_part(PointSet part, Side& side) {
  const PointSet rest = part & (part - 1);
  if ((rest & (rest - 1)) != 0) {
    side.long_lines.push_back(part);
    return;
  }
  side.conflicts[least_point(part)] |= rest;
  side.conflicts[least_point(rest)] |= part ^ rest;
}

void look_up_conflicts(Side& side) {
  const UpSet& up_set = *side.up_set;
  for (PointSet later = side.safe; later != 0;) {
    const int point = least_point(later);
    const PointSet with_point = side.owned | singleton(point);
    later &= later - 1;
    if (!up_set.contains(with_point | later)) continue;
    PointSet found = 0;
    for (const int other : points_of(later & ~side.conflicts[point])) {
      const PointSet conflict = up_set.contains(with_point | singleton(other)) ? 1 : 0;
      found |= conflict << other;
      side.conflicts[other] |= conflict << point;
    }
    side.conflicts[point] |= found;
  }
}

std::size_t up_set_bytes(int points) { return singleton(points) / 8; }

// Lists allow better pruning and ordering, so the table is for games with many lines, enough to repay its making.
bool up_set_suits(const Game& game, const Limits& limits) {
  constexpr std::size_t lines_per_point = 16;
  constexpr std::size_t bytes_per_line = 4096;
  const std::size_t lines = game.lines().size();
  return game.points() <= UpSet::max_points && lines > lines_per_point * game.points() &&
         up_set_bytes(game.points()) <= std::min(lines * bytes_per_line, limits.memory / 2);
}

}  // namespace

AVOIDANCE_COUNTS_BITS void Prospects::claim(int point, Side& next) const {
  assert((safe_ & singleton(point)) != 0 && &next != &side_);
  const PointSet safe = safe_ & ~(side_.conflicts[point] | singleton(point));
  next.owned = side_.owned | singleton(point);
  next.safe = safe;
  next.up_set = side_.up_set;
  for (const int other : points_of(safe)) next.conflicts[other] = side_.conflicts[other];
  next.long_lines.clear();
  if (!lists_long_lines()) return look_up_conflicts(next);
  for (const PointSet line : side_.long_lines) {
    if (orbits::is_subset(line, safe | singleton(point))) add_free_part(line & safe, next);
  }
}

LineIndex::LineIndex(const Game& game, Form form, const Limits& limits)
    : lines_(game.line_sets()), bytes_(lines_.size() * sizeof(PointSet)) {
  if (form == Form::table || (form == Form::automatic && up_set_suits(game, limits))) {
    up_set_.emplace(game, limits);
    bytes_ += up_set_bytes(game.points());
  }
}

bool LineIndex::holds_line(PointSet set) const {
  if (up_set_) return up_set_->contains(set);
  return std::ranges::any_of(lines_, [&](PointSet line) { return orbits::is_subset(line, set); });
}

void LineIndex::start(PointSet owned, PointSet open, Side& side) const {
  side.owned = owned;
  side.safe = open;
  side.conflicts.fill(0);
  side.long_lines.clear();
  if (up_set_) {
    side.up_set = &*up_set_;
    for (const int point : points_of(open)) {
      if (up_set_->contains(owned | singleton(point))) side.safe ^= singleton(point);
    }
    return look_up_conflicts(side);
  }
  for (const PointSet line : lines_) {
    if (set_size(line & ~owned) == 1) side.safe &= ~line;
  }
  for (const PointSet line : lines_) {
    if (orbits::is_subset(line, owned | side.safe)) add_free_part(line & ~owned, side);
  }
}

Remainder SideStack::start(const LineIndex& lines, Rules rules, const Moment& moment, Target target) {
  const PointSet open = board_ & ~(moment.claims.mine | moment.claims.theirs);
  const auto prospects = [&](Player player, PointSet owned, Side& side) {
    if (rules.on_line(player)) {
      lines.start(owned, open, side);
    } else {
      side = {.owned = owned, .safe = open};
    }
    return Prospects(side, open);
  };
  return {prospects(moment.mover, moment.claims.mine, sides_[sides_.size() - 2]),
          prospects(opponent(moment.mover), moment.claims.theirs, sides_.back()), open, target};
}

std::size_t SideStack::bytes() const {
  std::size_t total = 0;
  for (const Side& side : sides_) total += sizeof side + side.long_lines.capacity() * sizeof(PointSet);
  return total;
}

}  // namespace avoidance
