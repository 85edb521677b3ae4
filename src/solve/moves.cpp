#include "solve/moves.hpp"

#include "solve/bit_counts.hpp"

namespace avoidance {
namespace {

using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

// How the long lines bear on one player's safe points.
struct Burden {
  static constexpr int of_triple = 64;

  explicit Burden(const Prospects& player) : entangled(player.lists_long_lines() ? 0 : player.safe()) {
    for (const int point : points_of(player.safe())) weight[point] = 0;
    player.for_each_long_line([&](PointSet line) {
      entangled |= line;
      const int share = of_triple >> std::min(set_size(line) - 3, 6);
      for (const int point : points_of(line)) weight[point] += share;
    });
  }

  PointSet entangled;  // the points that may be in one
  ByPoint<int> weight;
};

// For a point in no long line: the points that conflict with everything else that it conflicts with. In a set that
// the player can claim, this point can take the place of any of those.
PointSet heavier_than(int point, const Prospects& player, PointSet among) {
  for (const int rival : points_of(player.conflicts(point))) among &= player.side().conflicts[rival] | singleton(rival);
  return among;
}

// Suppose that x can take the place of y for the mover, and also for the other player unless y is unsafe for them.
// Compare claiming x with claiming y, exchanging the two names afterwards. After x, the mover can still claim every set
// that they could after y, and the other player can claim no more. So by imitation x is at least as good, in outcome
// and in length. A point is dropped only for one that is still there, so a best one remains.
PointSet undominated(const Node& node, const Burden& mine, const Burden& theirs) {
  PointSet moves = node.mover.safe();
  for (const int point : points_of(moves & ~mine.entangled)) {
    if ((moves & singleton(point)) == 0) continue;
    const PointSet heavier = heavier_than(point, node.mover, moves ^ singleton(point));
    const PointSet shared = heavier & node.other.safe();
    moves ^= heavier ^ shared;
    if (shared != 0 && (node.other.safe() & ~theirs.entangled & singleton(point)) != 0) {
      moves ^= heavier_than(point, node.other, shared);
    }
  }
  return moves;
}

// Guesses at the part of a turn that each safe point is worth to a player: less if it is constrained, or if the other
// player may take it. These weights, and those of a move's promise, were fitted to node counts. No answer depends on
// them.
class Appraisal {
 public:
  static constexpr int whole_turn = 1024;

  Appraisal(const Prospects& player, const Burden& burden, PointSet shared) : player_(player) {
    for (const int point : points_of(player.safe())) {
      const int load = 100 + 50 * set_size(player.conflicts(point)) + 20 * burden.weight[point] / Burden::of_triple;
      worth_[point] = whole_turn * ((shared & singleton(point)) != 0 ? 80 : 100) / load;
    }
  }

  int worth(int point) const { return worth_[point]; }
  int worth_in_conflict(int point) const {
    int total = 0;
    for (const int rival : points_of(player_.conflicts(point))) total += worth_[rival];
    return total;
  }

  // By point: the conflicts that claiming it would create, each weighed by the worth of both its points.
  ByPoint<int> strains() const {
    ByPoint<int> strain;
    for (const int point : points_of(player_.safe())) strain[point] = 0;
    player_.for_each_long_line([&](PointSet line) {
      if (set_size(line) > 3) return;
      const int a = orbits::least_point(line);
      const int b = orbits::least_point(line & (line - 1));
      const int c = static_cast<int>(std::bit_width(line)) - 1;
      strain[a] += worth_[b] * worth_[c] / whole_turn;
      strain[b] += worth_[a] * worth_[c] / whole_turn;
      strain[c] += worth_[a] * worth_[b] / whole_turn;
    });
    return strain;
  }

 private:
  const Prospects& player_;
  ByPoint<int> worth_;
};

}  // namespace

MoveList::MoveList(Rules rules, const Node& node) {
  if (rules == Rules::achieve) {
    add_achieving(node);
  } else {
    add_avoiding(node);
  }
}

void MoveList::add(int point, int promise) {
  constexpr int extreme = 1 << 24;
  const int ranked = std::clamp(promise, -extreme, extreme) * orbits::max_set_points + last_point - point;
  int place = size_++;
  for (; place > 0 && ranked_[place - 1] < ranked; --place) ranked_[place] = ranked_[place - 1];
  ranked_[place] = ranked;
}

// A move promises what it takes from the other player, less what it spoils for the mover.
AVOIDANCE_COUNTS_BITS void MoveList::add_avoiding(const Node& node) {
  const Burden my_burden(node.mover);
  const Burden their_burden(node.other);
  const PointSet moves = undominated(node, my_burden, their_burden);
  if (set_size(moves) == 1) return add(orbits::least_point(moves), 0);

  const PointSet shared = node.mover.safe() & node.other.safe();
  const Appraisal mine(node.mover, my_burden, shared);
  const Appraisal theirs(node.other, their_burden, shared);
  const ByPoint<int> strain = mine.strains();
  for (const int point : points_of(moves)) {
    int promise = 20 * Appraisal::whole_turn * set_size(node.mover.conflicts(point)) -
                  100 * mine.worth_in_conflict(point) - 48 * strain[point];
    if ((shared & singleton(point)) != 0) {
      promise += 80 * Appraisal::whole_turn + 220 * theirs.worth(point) - 8 * theirs.worth_in_conflict(point);
    }
    add(point, promise);
  }
}

// A threat must be met. A point in no line that is left is no better than any other, since an extra point never hurts.
AVOIDANCE_COUNTS_BITS void MoveList::add_achieving(const Node& node) {
  if (const PointSet threats = node.open & ~node.other.safe(); threats != 0) {
    return add(orbits::least_point(threats), 0);
  }
  const Burden mine(node.mover);
  const Burden theirs(node.other);
  for (const int point : points_of(node.open)) {
    const int pairs = set_size(node.mover.conflicts(point)) + set_size(node.other.conflicts(point));
    if (pairs == 0 && ((mine.entangled | theirs.entangled) & singleton(point)) == 0) continue;
    add(point, 2 * Burden::of_triple * pairs + mine.weight[point] + theirs.weight[point]);
  }
  if (size_ == 0) add(orbits::least_point(node.open), 0);
}

}  // namespace avoidance
