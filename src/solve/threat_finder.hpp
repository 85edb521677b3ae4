// Looks for a win by threats alone. The attacker claims one of a line's last two free points, the defender must claim
// the other, and so on until a point makes two threats. If a forced reply makes a threat of its own, the attacker's
// next point must be the one that blocks it. What is found is a proof; much is not looked for.
#pragma once

#include <vector>

#include "solve/live_lines.hpp"

namespace avoidance {

template <class Set>
struct ThreatSequence {
  std::vector<std::pair<int, int>> exchanges;  // the attacker's point, and the forced reply
  int fork = 0;
  Set points = 0;  // all of those, and the two that the fork threatens
};

template <class Set>
class ThreatFinder {
 public:
  // `counter` says whether the defender also wins by a line. The lines must outlive this.
  ThreatFinder(const std::vector<Set>& lines, bool counter);

  // The attacker is to move, has `claims.mine`, and has no winning point. `urgent` holds the defender's winning points.
  // The effort is a number of positions.
  bool find(Claims<Set> claims, const LiveLines<Set>& attacker, Set urgent, int turns, int effort);
  // The sequence last found, and the positions that the last call tried.
  const ThreatSequence<Set>& found() const { return found_; }
  int positions() const { return positions_; }

  // Of these points, some against which the sequence last found still wins, if the defender claims one first. It must
  // win from `claims`, where the defender has no winning point.
  Set beaten_defences(Claims<Set> claims, Set defences) const;
  // The defender's winning points on the lines through a point of his.
  Set counter_threats(Claims<Set> claims, int point) const;
  std::size_t bytes() const;

 private:
  struct Allowance {
    Set urgent;
    Set tried;
    int exchanges;
    int idle_points;
  };

  bool extend(Claims<Set> claims, std::size_t first_pair, Allowance allowance);

  const std::vector<Set>& lines_;
  ByPoint<Set, std::vector<Set>> through_;
  bool counter_;
  std::vector<Set> pairs_;  // a stack: for each position on the path, the last two points of the attacker's lines
  ThreatSequence<Set> found_;
  int positions_ = 0;
  std::int64_t lines_left_ = 0;  // to look at
};

}  // namespace avoidance
