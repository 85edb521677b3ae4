// The lines that a player who wants one can still complete, where each turn claims one point.
#pragma once

#include <vector>

#include "solve/move_list.hpp"
#include "solve/target.hpp"

namespace avoidance {

struct LiveLine {
  PointSet free;  // never empty
  PointSet whole;
};

// A line whose free points include those of another adds nothing, and may be left out.
using LiveLines = std::vector<LiveLine>;

// For the player with `claims.mine`, who owns no line.
void find_live_lines(const std::vector<PointSet>& lines, Claims claims, LiveLines& live);
void drop_supersets(LiveLines& live);
// After he claims a point that completes none, and after the opponent claims one.
void after_own_point(const LiveLines& lines, int point, LiveLines& next);
void after_rival_point(const LiveLines& lines, int point, LiveLines& next);

// What one pass over the lines shows.
struct Survey {
  static constexpr int precision = 32;
  static constexpr std::uint64_t one = std::uint64_t{1} << precision;

  // Lines with more free points than `reach` weigh nothing.
  explicit Survey(const LiveLines& lines, int reach = orbits::max_set_points) { take(lines, reach); }
  void take(const LiveLines& lines, int reach);

  // By the potential of Erdos and Selfridge.
  bool can_be_blocked(bool to_move) const { return potential < (to_move ? one / 2 : one); }

  PointSet free;
  PointSet whole;
  PointSet winning;         // points that complete a line
  PointSet forks;           // points that leave two winning points
  std::uint64_t potential;  // a line with k free points weighs 2^-k, rounded up
  ByPoint<std::uint64_t> weight;
  ByPoint<PointSet> common;    // the free points that are in every line through this one
  ByPoint<PointSet> partners;  // the points with which this one completes a line
};

// Removes the lines through twins, which are two points in the same lines, and surveys the rest. Against a player who
// only blocks, that changes neither outcome nor length: he answers one twin with the other.
void drop_twins(LiveLines& lines, Survey& survey, int reach);

// The free points that a chain of lines joins to the first line's.
PointSet first_component(const LiveLines& lines);

// By greedy_pairing.
bool has_pairing(const LiveLines& lines);

// The points that are not dominated, for the attacker or against him. `lines` are his, and a mere blocker has no
// survey.
MoveList ranked_points(const LiveLines& lines, const Survey& attacker, const Survey* defender, bool attacking);

// Where both want a line: the claims, with every point that is in no live line given to both.
inline Claims what_matters(PointSet board, Claims claims, const Survey& mine, const Survey& theirs) {
  const PointSet idle = board & ~(mine.whole | theirs.whole);
  return {claims.mine | idle, claims.theirs | idle};
}

}  // namespace avoidance
