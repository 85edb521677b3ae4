// The lines that a player who wants one can still complete, where each turn claims one point.
#pragma once

#include <vector>

#include "solve/move_list.hpp"
#include "solve/target.hpp"

namespace avoidance {

template <class Set>
struct LiveLine {
  Set free;  // never empty
  Set whole;
};

// A line whose free points include those of another adds nothing, and may be left out.
template <class Set>
using LiveLines = std::vector<LiveLine<Set>>;

// For the player with `claims.mine`, who owns no line.
template <class Set>
void find_live_lines(const std::vector<Set>& lines, Claims<Set> claims, LiveLines<Set>& live);
template <class Set>
void drop_supersets(LiveLines<Set>& live);
// After he claims a point that completes none, and after the opponent claims one.
template <class Set>
void after_own_point(const LiveLines<Set>& lines, int point, LiveLines<Set>& next);
template <class Set>
void after_rival_point(const LiveLines<Set>& lines, int point, LiveLines<Set>& next);

// What one pass over the lines shows.
template <class Set>
class Survey {
 public:
  static constexpr bool is_narrow = std::is_same_v<Set, PointSet>;
  static constexpr int precision = 32;
  static constexpr std::uint64_t one = std::uint64_t{1} << precision;

  // Lines with more free points than `reach` weigh nothing.
  explicit Survey(const LiveLines<Set>& lines, int reach = max_search_points) {
    if constexpr (!is_narrow) common.resize(set_capacity<Set>);
    take(lines, reach);
  }
  void take(const LiveLines<Set>& lines, int reach);

  // By the potential of Erdos and Selfridge.
  bool can_be_blocked(bool to_move) const { return potential < (to_move ? one / 2 : one); }

  Set free;
  Set whole;
  Set winning;              // points that complete a line
  Set paired;               // points that leave a winning point
  Set forks;                // points that leave two winning points
  std::uint64_t potential;  // a line with k free points weighs 2^-k, rounded up
  ByPoint<Set, std::uint64_t> weight;
  // By point: the free points that are in every line through it. A deep search on a wide board has no room for these
  // on its stack.
  std::conditional_t<is_narrow, ByPoint<Set, Set>, std::vector<Set>> common;
};

// Removes the lines through twins, which are two points in the same lines, and surveys the rest. Against a player who
// only blocks, that changes neither outcome nor length: he answers one twin with the other.
template <class Set>
void drop_twins(LiveLines<Set>& lines, Survey<Set>& survey, int reach);

// The free points that a chain of lines joins to the first line's.
template <class Set>
Set first_component(const LiveLines<Set>& lines);

// By greedy_pairing.
template <class Set>
bool has_pairing(const LiveLines<Set>& lines);

// The points that are not dominated, for the attacker or against him. `lines` are his, and a mere blocker has no
// survey. Only those `among` some are listed.
template <class Set>
MoveList<Set> ranked_points(const LiveLines<Set>& lines, const Survey<Set>& attacker,
                            const std::type_identity_t<Survey<Set>>* defender, bool attacking,
                            std::type_identity_t<Set> among = ~Set{0});

// Where both want a line: the claims, with every point that is in no live line given to both.
template <class Set>
Claims<Set> what_matters(Set board, Claims<Set> claims, const Survey<Set>& mine, const Survey<Set>& theirs) {
  const Set idle = board & ~(mine.whole | theirs.whole);
  return {claims.mine | idle, claims.theirs | idle};
}

}  // namespace avoidance
