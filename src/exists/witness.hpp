#pragma once

#include "exists/answer.hpp"

namespace avoidance::exists {

enum class Presentation {
  own_group,
  full_group,
  shorter,  // the full group if it has fewer orbits of lines
};

// Makes the witness of a game that the group preserves, once the single-game solver agrees that the first player wins
// it. With `theorems`, the solver may use them on a board that is large for a search. Throws LimitReached, and
// std::logic_error if the solver disagrees.
Witness confirmed_witness(const LabelledGroup& group, const SetFamily& base_lines, Presentation presentation,
                          const Limits& limits, bool theorems = false);

}  // namespace avoidance::exists
