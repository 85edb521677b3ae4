// Answers that need no search, where lines are to be avoided.
#pragma once

#include "solve/side.hpp"

namespace avoidance {

// The player can safely claim at most this many points of the pool, under any rules.
int most_claims(const Prospects& player, PointSet pool);

// For the avoidance and plus rules: the answer, or `open`. It may restate the target as an equivalent one, so that more
// of them coincide.
Answer race_bound(bool plus, Remainder& left);

}  // namespace avoidance
