// The outcomes of all the games that a group preserves, as one circuit, under any rules.
//
// Variable i says that orbit i is an orbit of lines. A set is safe if it is no line and its subsets are safe. A player
// wins from a position if some move of his wins, or every move of the other's does; and before that, the last mover's
// set must be safe, or else what a line does to him decides. Each player's moves thus read the safe sets with their own
// sign. So if a circuit becomes constant when only some variables are known, it is because the player wins even with
// every doubtful set against him, for him and for his opponent separately.
#pragma once

#include "base/types.hpp"
#include "families/circuit.hpp"
#include "orbits/set_orbits.hpp"

namespace avoidance::families {

// The most points that the player can come to own.
int most_points_owned(Rules rules, Player player, int points);
// Longer lines have no bearing on whether this player wins.
int longest_useful_line(Rules rules, Player winner, int points);
// About how many gates there are for one player. Infinite if there can be no circuit.
double estimated_gates(Rules rules, int points, const Integer& group_order);
double estimated_circuit_bytes(Rules rules, int points, const Integer& group_order);

// The players whose wins are wanted. For another, the circuit says `never`.
struct Winners {
  bool first = true;
  bool second = true;
};

// Throws LimitReached.
Circuit outcome_circuit(const orbits::SetOrbits& line_orbits, Rules rules, Winners winners, const Limits& limits);

}  // namespace avoidance::families
