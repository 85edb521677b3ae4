// The lemmas that end a strategy early. See "Leaves" in doc/certificates.md, whose terms these are.
#pragma once

#include "verify/line_finder.hpp"
#include "verify/rules.hpp"

namespace avoidance::verify {

/// A position with the opponent to move, in which no line has ended the game and some point is free.
struct Moment {
  Set owner = 0;
  Set opponent = 0;
  int owed = 1;  ///< the points that the opponent must still claim in this turn, if so many are free

  bool operator==(const Moment&) const = default;
};

/// Each `require_` refuses unless its lemma applies to the rules and shows that the owner reaches his goal.
class Leaves {
 public:
  Leaves(const PointLists& lines, const LineFinder& finder, int points, const Match& match, bool wins, Meter& meter);

  Set free(Moment moment) const { return board_ & ~(moment.owner | moment.opponent); }

  void require_reserve(Moment moment, Set reserve) const;
  /// `pairs` has the points two by two.
  void require_avoiding(Moment moment, const std::vector<int>& pairs) const;
  /// The owner reaches his goal in each of `parts`.
  void require_blocking(Moment moment, const std::vector<int>& pairs, const std::vector<Moment>& parts) const;
  void require_mirror(Moment moment, const std::vector<int>& pairs) const;
  void require_threats(Moment moment, const std::vector<int>& moves) const;
  /// The owner reaches his goal in `worse`.
  void require_no_worse(Moment moment, Moment worse) const;

  /// The opponent's moves that need no step, given that those in `answered` have one.
  Set excused(Moment moment, Set answered) const;

 private:
  Set completing(Set owned, Set free) const { return free & ~finder_.safe_points(owned, free); }
  void require_goal_on_full_board() const;
  std::vector<Set> disjoint_pairs(Moment moment, const std::vector<int>& points) const;
  std::vector<Set> without_supersets(std::vector<Set> rests, std::vector<Set> others) const;

  std::vector<Set> lines_;
  const LineFinder& finder_;
  Set board_;
  const Match& match_;
  bool wins_;
  Meter& meter_;
  Memory memory_;
};

}  // namespace avoidance::verify
