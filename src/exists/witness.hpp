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

// Under the game's full group, by search alone. The board has at most 64 points.
Witness confirmed_witness(const Game& game, const Limits& limits);

// The same for any game: nothing unless it is a transitive first-player win.
std::optional<Witness> witness_if_win(const Game& game, const Limits& limits);

// For a construction that is known to be a win. It is given by name if it is large, unless `listed`.
Witness construction_witness(const AnyGame& win, bool listed, const Limits& limits);

}  // namespace avoidance::exists
