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
  for (PointSet rivals = player.conflicts(point); rivals != 0 && among != 0; rivals &= rivals - 1) {
    among &= player.side().conflicts[orbits::least_point(rivals)] | (rivals & -rivals);
  }
  return among;
}

// Suppose that x can take the place of y for the mover, and also for the other player unless y is unsafe for them.
// Compare claiming x with claiming y, exchanging the two names afterwards. After x, the mover can still claim every set
// that they could after y, and the other player can claim no more. So by imitation x is at least as good, in outcome
// and in length. A point is dropped only for one that is still there, so a best one remains.
PointSet undominated(const Remainder& left, const Burden& mine, const Burden& theirs) {
  PointSet moves = left.mover.safe();
  for (const int point : points_of(moves & ~mine.entangled)) {
    if ((moves & singleton(point)) == 0) continue;
    const PointSet heavier = heavier_than(point, left.mover, moves ^ singleton(point));
    const PointSet shared = heavier & left.other.safe();
    moves ^= heavier ^ shared;
    if (shared != 0 && (left.other.safe() & ~theirs.entangled & singleton(point)) != 0) {
      moves ^= heavier_than(point, left.other, shared);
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
  static constexpr int usual_conflicts = 4;

  Appraisal(const Prospects& player, const Burden& burden, PointSet shared) : player_(player) {
    worth_.back() = 0;
    for (const int point : points_of(player.safe())) {
      const int load = 100 + 50 * set_size(player.conflicts(point)) + 20 * burden.weight[point] / Burden::of_triple;
      worth_[point] = whole_turn * ((shared & singleton(point)) != 0 ? 80 : 100) / load;
    }
  }

  int worth(int point) const { return worth_[point]; }
  int worth_in_conflict(int point) const {
    // Most points have few conflicts, and a loop of fixed length is predicted.
    PointSet rivals = player_.conflicts(point);
    int total = 0;
    for (int step = 0; step < usual_conflicts; ++step, rivals &= rivals - 1)
      total += worth_[orbits::least_point(rivals)];
    for (const int rival : points_of(rivals)) total += worth_[rival];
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
  std::array<int, orbits::max_set_points + 1> worth_;  // the last, for the least point of the empty set, is 0
};

}  // namespace

// A move promises what it takes from the other player, less what it spoils for the mover.
AVOIDANCE_COUNTS_BITS MoveList avoiding_moves(const Remainder& left) {
  const Burden my_burden(left.mover);
  const Burden their_burden(left.other);
  const PointSet moves = undominated(left, my_burden, their_burden);
  if (set_size(moves) == 1) return MoveList(orbits::least_point(moves));

  const PointSet shared = left.mover.safe() & left.other.safe();
  const Appraisal mine(left.mover, my_burden, shared);
  const Appraisal theirs(left.other, their_burden, shared);
  const ByPoint<int> strain = mine.strains();
  MoveList list;
  for (const int point : points_of(moves)) {
    int promise = 20 * Appraisal::whole_turn * set_size(left.mover.conflicts(point)) -
                  100 * mine.worth_in_conflict(point) - 56 * strain[point];
    if ((shared & singleton(point)) != 0) {
      promise += 80 * Appraisal::whole_turn + 220 * theirs.worth(point);
    }
    list.add(point, promise);
  }
  return list;
}

// A point is dropped for another that is in all of its lines, for both players: see undominated_points.
AVOIDANCE_COUNTS_BITS MoveList achieving_moves(const Remainder& left) {
  ByPoint<PointSet> common;
  for (const int point : points_of(left.open)) common[point] = left.open;
  for (const Prospects* player : {&left.mover, &left.other}) {
    for (const int point : points_of(left.open)) {
      if (!player->lists_long_lines() || (player->safe() & singleton(point)) == 0) {
        common[point] = singleton(point);
        continue;
      }
      for (const int rival : points_of(player->conflicts(point))) common[point] &= singleton(point) | singleton(rival);
    }
    player->for_each_long_line([&](PointSet line) {
      for (const int point : points_of(line)) common[point] &= line;
    });
  }
  const Burden mine(left.mover);
  const Burden theirs(left.other);
  const auto weight = [](const Prospects& player, const Burden& burden, int point) {
    if ((player.safe() & singleton(point)) == 0) return 0;
    return 2 * Burden::of_triple * set_size(player.conflicts(point)) + burden.weight[point];
  };
  MoveList list;
  for (const int point : points_of(undominated_points(left.open, common))) {
    list.add(point, weight(left.mover, mine, point) + weight(left.other, theirs, point));
  }
  return list;
}

}  // namespace avoidance
