// Under the avoidance and plus rules the game is a race: a player loses on the first turn without a safe point, unless
// the board is full. So a player who is sure of more turns than the other can possibly have does not lose. A point is
// shared if it is safe for both, and private if it is safe for one.
#include "solve/race.hpp"

#include <climits>

#include "solve/bit_counts.hpp"
#include "solve/mirror.hpp"
#include "solve/pairing.hpp"

namespace avoidance {
namespace {

using orbits::least_point;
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

// Of the points `left`, those that stay safe once the player has claimed `claimed`, of which `point` is the last.
// Where long lines are not listed, some that do not may be kept.
PointSet still_safe(const Side& side, PointSet claimed, int point, PointSet left) {
  left &= ~side.conflicts[point];
  for (const PointSet line : side.long_lines) {
    const PointSet missing = line & ~claimed;
    left &= (missing & (missing - 1)) == 0 ? ~missing : ~PointSet{0};
  }
  return left;
}

bool completes_unlisted_line(const Side& side, PointSet claimed) {
  return side.up_set != nullptr && side.up_set->contains(side.owned | claimed);
}

// Cliques of conflicts that cover a pool of points. The player can claim one point of each at most.
class Cover {
 public:
  // Points with few conflicts go first, since they are the likeliest to be left alone.
  Cover(const Side& side, PointSet pool) : side_(side), pool_(pool) {
    for (; pool != 0; ++size_) {
      const PointSet before = pool;
      for (PointSet joining = pool; joining != 0;) {
        const int point =
            (joining & (joining - 1)) == 0
                ? least_point(joining)
                : cheapest_point(joining, 0, [&](int candidate) { return set_size(side.conflicts[candidate] & pool); });
        pool ^= singleton(point);
        joining &= side.conflicts[point];
      }
      cliques_[size_] = before ^ pool;
    }
  }

  int size() const { return size_; }
  // Whether the player can surely claim no more than so many.
  bool allows_at_most(int most) const {
    int effort = 30;
    return size_ <= most || (size_ == most + 1 && !may_claim_one_of_each(0, 0, pool_, effort));
  }

 private:
  bool may_claim_one_of_each(int place, PointSet claimed, PointSet left, int& effort) const {
    if (place == size_ || --effort < 0) return true;
    for (int later = place + 1; later < size_; ++later) {
      if ((cliques_[later] & left) == 0) return false;
    }
    for (const int point : points_of(cliques_[place] & left)) {
      const PointSet more = claimed | singleton(point);
      if (completes_unlisted_line(side_, more)) continue;
      if (may_claim_one_of_each(place + 1, more, still_safe(side_, more, point, left), effort)) return true;
    }
    return false;
  }

  const Side& side_;
  PointSet pool_;
  ByPoint<PointSet> cliques_;
  int size_ = 0;
};

// What a player can count on: he can safely claim all the single points, together with either point of each pair.
struct Reserve {
  PointSet singles = 0;
  PointSet paired = 0;
};

// Each step takes the point that spoils least, a private point counting double.
PointSet safe_set(const Prospects& player, PointSet shared) {
  const Side& side = player.side();
  PointSet set = 0;
  for (PointSet left = player.safe(); left != 0;) {
    const int point = cheapest_point(left, (left & ~shared) != 0 ? 0 : 1, [&](int candidate) {
      const PointSet spoilt = side.conflicts[candidate] & left;
      return set_size(spoilt) + set_size(spoilt & ~shared) + static_cast<int>(shared >> candidate & 1);
    });
    left ^= singleton(point);
    if (completes_unlisted_line(side, set | singleton(point))) continue;
    set |= singleton(point);
    left = still_safe(side, set, point, left);
  }
  return set;
}

// A shared single point is worth half a turn, and a pair a whole one. A new point can pair with a single one that is in
// every line that it would complete.
void add_pairs(const Prospects& player, PointSet shared, Reserve& reserve) {
  const Side& side = player.side();
  for (const int point : points_of(player.safe() & ~reserve.singles)) {
    const PointSet held = reserve.singles | reserve.paired;
    const PointSet rivals = side.conflicts[point] & held;
    PointSet mates = reserve.singles & shared & (rivals != 0 ? rivals : held);
    if (mates == 0 || (rivals & (rivals - 1)) != 0) continue;
    for (const PointSet line : side.long_lines) mates &= (line & ~held) == singleton(point) ? line : held;
    if (mates == 0) continue;
    reserve.singles ^= singleton(least_point(mates));
    reserve.paired |= singleton(least_point(mates)) | singleton(point);
  }
}

struct Runner {
  const Prospects& prospects;
  Cover cover;  // of his safe points
  int lead;     // 1 for the player to move, and otherwise 0
};

// Whether the runner reaches his aim, with its turns counted from now, by claiming only from a reserve. He answers a
// point of an untouched pair with its mate, and otherwise takes shared single points first. Taking turns, the rival
// gets at most half of those; under the plus rules the mover takes them all at once, and the other player can count on
// none.
bool wins_race(bool plus, const Runner& runner, const Runner& rival, Target aim, const Remainder& left) {
  const PointSet rival_safe = rival.prospects.safe();
  const PointSet set = safe_set(runner.prospects, rival_safe);
  const int turns = std::min(aim.turns, set_size(left.open));
  const auto suffices = [&](Reserve reserve) {
    const int shared = set_size(reserve.singles & rival_safe);
    const int pairs = set_size(reserve.paired) / 2;
    int conceded = (shared + 1 - runner.lead) / 2;
    int sure = set_size(reserve.singles) - conceded + pairs;
    if (plus) {
      conceded = runner.lead == 1 ? 0 : shared;
      sure = set_size(reserve.singles) - shared + std::min(shared, runner.lead);
    }
    if (!aim.attacking && sure >= (turns + runner.lead) / 2) return true;

    // The rival is stuck on turn 2 * most + 1 + lead at the latest, if the runner lasts and the board is not full.
    if (aim.attacking && plus && !left.decisive) return false;
    int allowed = sure - runner.lead;
    if (aim.attacking && !left.decisive) allowed = std::min(allowed, (turns - 1 - runner.lead) >> 1);
    if (rival.cover.size() <= allowed) return true;
    const Side& side = rival.prospects.side();
    if (shared > 0 && conceded <= allowed &&
        Cover(side, rival_safe & ~reserve.singles).allows_at_most(allowed - conceded))
      return true;
    if (pairs > 0 && conceded + pairs <= allowed &&
        Cover(side, rival_safe & ~reserve.singles & ~reserve.paired).allows_at_most(allowed - conceded - pairs))
      return true;
    return rival.cover.allows_at_most(allowed);
  };
  if (suffices({set})) return true;
  if (plus || !runner.prospects.lists_long_lines()) return false;
  Reserve reserve{set};
  add_pairs(runner.prospects, rival_safe, reserve);
  return reserve.paired != 0 && suffices(reserve);
}

// The free parts of a player's live lines that hold no unsafe point, unless they are too many.
class FreeParts {
 public:
  explicit FreeParts(const Prospects& player) : listed_(player.lists_long_lines()) {
    for (const int point : points_of(player.safe())) {
      for (const int other : points_of(player.conflicts(point) & (singleton(point) - 1)))
        add(singleton(point) | singleton(other));
    }
    player.for_each_long_line([&](PointSet line) { add(line); });
  }

  bool listed() const { return listed_; }
  std::span<const PointSet> all() const { return {parts_.data(), size_}; }

 private:
  void add(PointSet part) {
    listed_ = listed_ && size_ < parts_.size();
    if (listed_) parts_[size_++] = part;
  }

  std::array<PointSet, 2 * most_lines_to_pair> parts_;
  std::size_t size_ = 0;
  bool listed_;
};

// Lu's bound: see avoiding_potential, of which this is the case without bias, in integers.
bool avoids_by_potential(const Prospects& player, PointSet open, bool may_move_last) {
  constexpr int precision = 32;
  std::uint64_t total = set_size(open & ~player.safe()) * singleton(precision - 1);
  const std::uint64_t limit = singleton(may_move_last ? precision - 1 : precision);
  if (total >= limit || !player.lists_long_lines()) return false;
  for (const int point : points_of(player.safe())) {
    total += set_size(player.conflicts(point)) * singleton(precision - 3);  // each pair is met twice
  }
  if (total >= limit) return false;
  player.for_each_long_line([&](PointSet line) { total += singleton(std::max(precision - set_size(line), 0)); });
  return total < limit;
}

bool defender_avoids_every_line(bool plus, const Remainder& left) {
  const Prospects& defender = left.target.attacking ? left.other : left.mover;
  const bool moves_last = (set_size(left.open) % 2 == 0) == left.target.attacking;
  return avoids_by_potential(defender, left.open, plus || moves_last) ||
         (!plus && avoids_by_pairing(defender, left.open, moves_last));
}

int conflict_count(const Prospects& player) {
  int count = 0;
  for (const int point : points_of(player.safe())) count += set_size(player.conflicts(point));
  return count;
}

bool has_mirror(const Remainder& left) {
  constexpr int least_points = 8;  // with fewer, the search is cheaper
  const int usable = set_size(left.mover.safe() | left.other.safe());
  if (usable % 2 != 0 || usable < least_points || set_size(left.mover.safe()) != set_size(left.other.safe()) ||
      !left.mover.lists_long_lines() || conflict_count(left.mover) != conflict_count(left.other)) {
    return false;
  }
  const FreeParts mine(left.mover);
  const FreeParts theirs(left.other);
  return mine.listed() && theirs.listed() &&
         find_mirror({left.mover.safe(), mine.all()}, {left.other.safe(), theirs.all()});
}

Answer run_race(bool plus, Remainder& left) {
  if (left.mover.safe() == 0) return Answer::no;
  const Runner mover{left.mover, {left.mover.side(), left.mover.safe()}, 1};
  const Runner other{left.other, {left.other.side(), left.other.safe()}, 0};
  const int my_most = mover.cover.size();
  const int their_most = other.cover.size();
  const int open = set_size(left.open);
  const int usable = set_size(left.mover.safe() | left.other.safe());
  const int last_turn = std::min({usable + 1, 2 * my_most + 1, 2 * their_most + 2});
  const bool no_draw = plus ? std::min(usable, my_most + their_most) < open : last_turn <= open;
  left.decisive = no_draw && left.target.turns >= last_turn;
  if (left.decisive) left.target = {};

  // In a decisive race, only the player who may last longer is worth trying.
  const Target target = left.target;
  if ((!left.decisive || my_most >= their_most) && wins_race(plus, mover, other, target, left)) return Answer::yes;
  const Target denial{left.decisive || !target.attacking, target.turns};
  if ((!left.decisive || their_most >= my_most) && wins_race(plus, other, mover, denial, left)) return Answer::no;
  return !plus && target.attacking && has_mirror(left) ? Answer::no : Answer::open;
}

}  // namespace

int most_claims(const Prospects& player, PointSet pool) { return Cover(player.side(), pool).size(); }

bool avoids_by_pairing(const Prospects& player, PointSet open, bool moves_last) {
  if (set_size(open & ~player.safe()) > (moves_last ? 0 : 1) || !player.lists_long_lines()) return false;
  for (const int point : points_of(player.safe())) {
    if (set_size(player.conflicts(point)) > 1) return false;
  }
  const FreeParts parts(player);
  return parts.listed() && greedy_pairing(parts.all());
}

AVOIDANCE_COUNTS_BITS Answer race_bound(bool plus, Remainder& left) {
  Target& target = left.target;
  if (target.turns >= set_size(left.open)) {
    target.turns = Target::any_time;
  } else if ((target.turns % 2 == 0) != target.attacking) {
    --target.turns;  // the attacker cannot win on the last of these turns
  }
  if (left.open == 0 || target.turns <= 0) return to_answer(!target.attacking);
  return defender_avoids_every_line(plus, left) ? to_answer(!target.attacking) : run_race(plus, left);
}

}  // namespace avoidance
