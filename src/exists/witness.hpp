// A game becomes a witness once the single-game solver agrees that the first player wins it. These throw LimitReached,
// and std::logic_error if the solver disagrees.
#pragma once

#include "exists/answer.hpp"

namespace avoidance::exists {

enum class Presentation {
  own_group,
  shorter,  // the full group if it has fewer orbits of lines
};

// For a game that the group preserves.
Witness confirmed_witness(const LabelledGroup& group, const SetFamily& base_lines, Presentation presentation,
                          const Limits& limits);

// Under the game's full group. With `theorems`, the solver may use them on a board that is large for a search. Nothing
// if the board is too large for the solver.
std::optional<Witness> confirmed_witness(const Game& game, bool theorems, const Limits& limits);

}  // namespace avoidance::exists
