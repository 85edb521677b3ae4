// The families of the Maker form that the checker confirms itself. See "The Maker form" in doc/certificates.md.
#pragma once

#include "verify/check.hpp"
#include "verify/sets.hpp"

namespace avoidance::verify {

Set set_of_points(const std::vector<int>& points);

/// Reads on from a gadget's number of points. Requires that Maker builds a member.
GadgetClaim check_building(Check& check, int board);
/// Reads on from the words `family gadget`. Requires that Maker builds a member, and that any two rotated members meet.
GadgetClaim check_gadget(Check& check);

/// Requires lines of one size, such that any two other sets of that size meet.
void require_other_sets_meet(const GameClaim& game, Meter& meter);

}  // namespace avoidance::verify
