// The leaves of doc/certificates.md, found for positions with the opponent to move. The searches are bounded, so a
// leaf may be missed.
#pragma once

#include <optional>

#include "certify/safe_points.hpp"
#include "certify/strategy.hpp"
#include "solve/threat_finder.hpp"

namespace avoidance::certify {

struct Hands {
  Hand owner;
  Hand opponent;
  PointSet free = 0;
};

// Disjoint pairs of free points, two by two, with one pair in every line.
std::optional<PointList> find_pairs(const LiveLines& lines);

// A win by threats alone, with the owner to move, and the free points that it needs.
struct Attack {
  Turn turn;
  PointSet zone = 0;
};

class Leaves {
 public:
  Leaves(const Game& game, const StrategyRequest& request);

  // Where lines do nothing to a player, every free point is safe for him.
  Hands hands(PointSet owners, PointSet opponents) const;
  Hands after_reply(const Hands& hands, int point) const;
  Hands after_move(const Hands& hands, int point) const;

  // Also the end of the game, if a full board reaches the goal. The opponent owes so many points in this turn.
  std::optional<Link> find(const Hands& hands, int owed = 1) const;
  // A reply of one point that wins, or that leads to a leaf. Some point must be free.
  std::optional<Turn> find_last_turn(const Hands& hands) const;
  // The opponent's moves that need a step.
  PointSet moves_to_answer(const Hands& hands, int owed = 1) const;

  // The owner must have no winning point.
  std::optional<Attack> find_attack(const Hands& hands) const;

  // Those of a player with `owned`, without the ones whose free points include another's.
  LiveLines live_lines(PointSet owned, PointSet taken) const;
  PointSet board() const { return board_; }

 private:
  Hand after(const Role& role, Hand hand, int point) const;
  std::optional<Link> without_lines(const Hands& hands, int owed) const;
  std::optional<Link> by_mirror(const Hands& hands) const;

  StrategyRequest request_;
  Role owner_;
  Role opponent_;
  bool full_board_suffices_;
  PointSet board_;
  std::vector<PointSet> lines_;
  SafePoints points_;
  mutable ThreatFinder threats_;  // it keeps only scratch space
};

}  // namespace avoidance::certify
