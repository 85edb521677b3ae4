// Finding a gadget's family by SAT: Maker must win with it, and no two of its sets may clash.
#pragma once

#include <optional>
#include <random>
#include <vector>

#include "atlas/gadgets/pairing.hpp"

namespace avoidance::gadgets {

// Sets that must not all be in the family. The first is the one that would be dropped.
using Objection = std::vector<Mask>;
// Those to a family. Of the `settled` sets within it, an objection names at most its first.
using Critic = std::function<std::vector<Objection>(const std::vector<Mask>& family, const std::vector<Mask>& settled)>;

// Nothing if none was found, which proves nothing. The rounds are those of making the family smaller.
std::optional<std::vector<Mask>> find_family(const Pairing& pairing, const std::vector<Matching>& matchings, int rounds,
                                             std::mt19937& random, const Critic& critic);

}  // namespace avoidance::gadgets
