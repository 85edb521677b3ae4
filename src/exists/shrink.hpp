#pragma once

#include "exists/task.hpp"

namespace avoidance::exists {

// A win of the case with no more orbits of lines than the one given, and usually far fewer, for about `budget` of work.
// A limit ends the effort early.
SetFamily shrink_win(const Case& subject, const SetFamily& base_lines, double budget, std::uint64_t seed,
                     const Limits& limits);

}  // namespace avoidance::exists
