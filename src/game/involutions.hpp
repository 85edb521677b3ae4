// Involutions that move all points, or all but one.
#pragma once

#include <functional>
#include <optional>

#include "game/game.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance {

// A bounded search for an involution with at most one fixed point that `wanted` accepts. `wanted` must treat
// conjugates alike. Finding none proves nothing, and none is found once the limits say to stop.
std::optional<Permutation> find_widest_involution(const orbits::Symmetry& symmetry,
                                                  const std::function<bool(const Permutation&)>& wanted,
                                                  const Limits& limits);

}  // namespace avoidance
