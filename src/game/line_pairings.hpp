// Disjoint pairs of points with one inside every line, on a board of any size. No automorphism is needed.
#pragma once

#include <optional>

#include "game/game.hpp"

namespace avoidance {

// By matching, where every line can have a pair of its own, and otherwise by so many conflicts of SAT.
std::optional<SetFamily> find_line_pairing(const Game& game, const Limits& limits, int effort);

}  // namespace avoidance
