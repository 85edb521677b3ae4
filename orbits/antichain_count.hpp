// Counting antichains without visiting them. Nothing here is shared with the enumeration, which it serves to check.
#pragma once

#include <optional>

#include "orbits/orbit_poset.hpp"

namespace orbits {

// The number of non-empty antichains; nothing if it takes more than `most_steps` branchings.
std::optional<Integer> count_antichains(const OrbitPoset& poset, std::uint64_t most_steps = UINT64_MAX,
                                        const Limits& limits = {});

struct AntichainSample {
  double count = 0;                   // an unbiased estimate of the number of antichains, the empty one included
  std::vector<OrbitMask> antichains;  // nearly uniform, in random order
};

// The result depends on the poset alone.
AntichainSample sample_antichains(const OrbitPoset& poset, std::size_t sample_size = 256);

}  // namespace orbits
