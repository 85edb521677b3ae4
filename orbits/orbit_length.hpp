#pragma once

#include "orbits/group.hpp"

namespace orbits {

// The number of images of a set, without listing them. Nothing if that would not be quick: on a large board, unless the
// group is a product of symmetric groups, or after a bounded search.
std::optional<Integer> orbit_length(const Group& group, const PointList& set);

}  // namespace orbits
