// Under the avoidance and plus rules the game is a race: a player loses on the first turn without a safe point, unless
// the board is full. So a player who is sure of more turns than the other can possibly have does not lose. A point is
// shared if it is safe for both, and private if it is safe for one.
#include "solve/bounds.hpp"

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

// At most this many points of the pool can be claimed safely: it is covered by so many cliques of conflicts. Points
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
bool wins_race(Rules rules, const Runner& runner, const Runner& rival, Question aim, const Node& node) {
  const PointSet rival_safe = rival.prospects.safe();
  const PointSet reserve = safe_reserve(runner.prospects, rival_safe);
  const int shared = set_size(reserve & rival_safe);
  int conceded = (shared + 1 - runner.lead) / 2;
  int sure = set_size(reserve) - conceded;
  if (rules == Rules::plus) {
    conceded = runner.lead == 1 ? 0 : shared;
    sure = set_size(reserve) - shared + std::min(shared, runner.lead);
  }
  const int turns = std::min(aim.turns, set_size(node.open));
  if (!aim.attacking && sure >= (turns + runner.lead) / 2) return true;

  // The rival is stuck on turn 2 * most + 1 + lead at the latest, if the runner lasts and the board is not full.
  if (aim.attacking && rules == Rules::plus && !node.decisive) return false;
  int allowed = sure - runner.lead;
  if (aim.attacking && !node.decisive) allowed = std::min(allowed, (turns - 1 - runner.lead) >> 1);
  if (rival.most <= allowed) return true;
  return shared > 0 && conceded <= allowed && conceded + most_claims(rival.prospects, rival_safe & ~reserve) <= allowed;
}

Answer race_bound(Rules rules, Node& node) {
  if (node.mover.safe() == 0) return Answer::no;
  const Runner mover{node.mover, most_claims(node.mover, node.mover.safe()), 1};
  const Runner other{node.other, most_claims(node.other, node.other.safe()), 0};
  const int open = set_size(node.open);
  const int usable = set_size(node.mover.safe() | node.other.safe());
  const int last_turn = std::min({usable + 1, 2 * mover.most + 1, 2 * other.most + 2});
  const bool no_draw = rules == Rules::plus ? std::min(usable, mover.most + other.most) < open : last_turn <= open;
  node.decisive = no_draw && node.question.turns >= last_turn;
  if (node.decisive) node.question = {};

  // In a decisive race, only the player who may last longer is worth trying.
  const Question question = node.question;
  if ((!node.decisive || mover.most > other.most) && wins_race(rules, mover, other, question, node)) return Answer::yes;
  const Question denial{node.decisive || !question.attacking, question.turns};
  if ((!node.decisive || other.most >= mover.most) && wins_race(rules, other, mover, denial, node)) return Answer::no;
  return Answer::open;
}

// Erdos and Selfridge (1973): weigh a line with k free points as 2^-k. By always claiming the heaviest point, the
// defender keeps the total from rising between the attacker's turns, and a completed line weighs 1. Lines that are too
// long for the attacker's turns are left out, and tiny weights are rounded up.
bool can_be_blocked(const Prospects& attacker, int moves, bool attacker_to_move) {
  constexpr int precision = 32;
  if (!attacker.lists_long_lines()) return false;
  std::uint64_t total = 0;
  for (const int point : points_of(attacker.safe())) {
    total += set_size(attacker.conflicts(point)) * singleton(precision - 3);  // each pair is met twice
  }
  attacker.for_each_long_line([&](PointSet line) {
    if (set_size(line) <= moves) total += singleton(std::max(precision - set_size(line), 0));
  });
  return total < singleton(attacker_to_move ? precision - 1 : precision);
}

// Under the achievement rules, an unsafe point wins.
Answer achievement_bound(const Node& node) {
  const auto [attacking, asked_turns] = node.question;
  const int turns = std::min(asked_turns, set_size(node.open));
  if (node.mover.safe() != node.open) return Answer::yes;
  if (turns < (attacking ? 3 : 2)) return to_answer(!attacking);
  const int threats = set_size(node.open & ~node.other.safe());
  if (threats > 0) return threats > 1 ? Answer::no : Answer::open;
  for (const int point : points_of(node.open)) {
    if (set_size(node.mover.conflicts(point)) > 1) return Answer::yes;  // two threats at once win on the third turn
  }
  const bool blocked =
      attacking ? can_be_blocked(node.mover, (turns + 1) / 2, true) : can_be_blocked(node.other, turns / 2, false);
  return blocked ? to_answer(!attacking) : Answer::open;
}

}  // namespace

AVOIDANCE_COUNTS_BITS Answer bound(Rules rules, Node& node) {
  Question& question = node.question;
  if (question.turns >= set_size(node.open)) {
    question.turns = Question::any_time;
  } else if ((question.turns % 2 == 0) != (question.attacking == (rules != Rules::achieve))) {
    --question.turns;  // the attacker cannot win on the last of these turns
  }
  if (node.open == 0 || question.turns <= 0) return to_answer(!question.attacking);
  return rules == Rules::achieve ? achievement_bound(node) : race_bound(rules, node);
}

}  // namespace avoidance
