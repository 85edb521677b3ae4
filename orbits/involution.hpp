#pragma once

#include <functional>
#include <optional>

#include "orbits/group.hpp"

namespace orbits {

// A bounded search, among powers of random elements, for an involution that `wanted` accepts. The result depends on
// the generators alone. Finding none proves nothing.
std::optional<Permutation> find_involution(const Group& group, const std::function<bool(const Permutation&)>& wanted,
                                           int tries = 2000);

std::optional<Permutation> find_fixed_point_free_involution(const Group& group);

}  // namespace orbits
