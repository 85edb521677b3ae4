// Under the avoidance and plus rules the game is a race: a player loses on the first turn without a safe point, unless
// the board is full. So a player who is sure of more turns than the other can possibly have does not lose. A point is
// shared if it is safe for both, and private if it is safe for one.
#include "solve/race.hpp"

#include <climits>

#include "solve/bit_counts.hpp"

namespace avoidance {
namespace {

using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

// The first of the cheapest points. None costs less than `least`.
template <class Cost>
int cheapest_point(PointSet points, int least, Cost cost) {
  int best = INT_MAX;
  for (const int point : points_of(points)) {
    const int price = cost(point);
    if (price == least) return point;
    best = std::min(best, price * orbits::max_set_points + point);
  }
  return best % orbits::max_set_points;
}

}  // namespace

// The pool is covered by so many cliques of conflicts. Points
// with few conflicts go first, since they are the likeliest to be left alone.
int most_claims(const Prospects& player, PointSet pool) {
  const ByPoint<PointSet>& conflicts = player.side().conflicts;
  int cliques = 0;
  for (; pool != 0; ++cliques) {
    for (PointSet joining = pool; joining != 0;) {
      const int point =
          cheapest_point(joining, 0, [&](int candidate) { return set_size(conflicts[candidate] & pool); });
      pool ^= singleton(point);
      joining &= conflicts[point];
    }
  }
  return cliques;
}

namespace {

// A set that the player can claim whole. Each step takes the point that spoils least, a private point counting double.
PointSet safe_reserve(const Prospects& player, PointSet shared) {
  const Side& side = player.side();
  PointSet reserve = 0;
  for (PointSet left = player.safe(); left != 0;) {
    const int point = cheapest_point(left, (left & ~shared) != 0 ? 0 : 1, [&](int candidate) {
      const PointSet spoilt = side.conflicts[candidate] & left;
      return set_size(spoilt) + set_size(spoilt & ~shared) + static_cast<int>(shared >> candidate & 1);
    });
    left ^= singleton(point);
    if (side.up_set != nullptr && side.up_set->contains(side.owned | reserve | singleton(point))) continue;
    reserve |= singleton(point);
    left &= ~side.conflicts[point];
    for (const PointSet line : side.long_lines) {
      const PointSet missing = line & ~reserve;
      left &= (missing & (missing - 1)) == 0 ? ~missing : ~PointSet{0};
    }
  }
  return reserve;
}

struct Runner {
  const Prospects& prospects;
  int most;  // turns that the player can survive
  int lead;  // 1 for the player to move, and otherwise 0
};

// Whether the runner reaches their aim, which is `aim` with its turns counted from now, by claiming only from a
// reserve, shared points first. Taking turns, the rival gets at most half of those; under the plus rules the mover
// takes them all at once, and the other player can count on none.
bool wins_race(bool plus, const Runner& runner, const Runner& rival, Target aim, const Remainder& left) {
  const PointSet rival_safe = rival.prospects.safe();
  const PointSet reserve = safe_reserve(runner.prospects, rival_safe);
  const int shared = set_size(reserve & rival_safe);
  int conceded = (shared + 1 - runner.lead) / 2;
  int sure = set_size(reserve) - conceded;
  if (plus) {
    conceded = runner.lead == 1 ? 0 : shared;
    sure = set_size(reserve) - shared + std::min(shared, runner.lead);
  }
  const int turns = std::min(aim.turns, set_size(left.open));
  if (!aim.attacking && sure >= (turns + runner.lead) / 2) return true;

  // The rival is stuck on turn 2 * most + 1 + lead at the latest, if the runner lasts and the board is not full.
  if (aim.attacking && plus && !left.decisive) return false;
  int allowed = sure - runner.lead;
  if (aim.attacking && !left.decisive) allowed = std::min(allowed, (turns - 1 - runner.lead) >> 1);
  if (rival.most <= allowed) return true;
  return shared > 0 && conceded <= allowed && conceded + most_claims(rival.prospects, rival_safe & ~reserve) <= allowed;
}

Answer run_race(bool plus, Remainder& left) {
  if (left.mover.safe() == 0) return Answer::no;
  const Runner mover{left.mover, most_claims(left.mover, left.mover.safe()), 1};
  const Runner other{left.other, most_claims(left.other, left.other.safe()), 0};
  const int open = set_size(left.open);
  const int usable = set_size(left.mover.safe() | left.other.safe());
  const int last_turn = std::min({usable + 1, 2 * mover.most + 1, 2 * other.most + 2});
  const bool no_draw = plus ? std::min(usable, mover.most + other.most) < open : last_turn <= open;
  left.decisive = no_draw && left.target.turns >= last_turn;
  if (left.decisive) left.target = {};

  // In a decisive race, only the player who may last longer is worth trying.
  const Target target = left.target;
  if ((!left.decisive || mover.most > other.most) && wins_race(plus, mover, other, target, left)) return Answer::yes;
  const Target denial{left.decisive || !target.attacking, target.turns};
  if ((!left.decisive || other.most >= mover.most) && wins_race(plus, other, mover, denial, left)) return Answer::no;
  return Answer::open;
}

}  // namespace

AVOIDANCE_COUNTS_BITS Answer race_bound(bool plus, Remainder& left) {
  Target& target = left.target;
  if (target.turns >= set_size(left.open)) {
    target.turns = Target::any_time;
  } else if ((target.turns % 2 == 0) != target.attacking) {
    --target.turns;  // the attacker cannot win on the last of these turns
  }
  if (left.open == 0 || target.turns <= 0) return to_answer(!target.attacking);
  return run_race(plus, left);
}

}  // namespace avoidance
