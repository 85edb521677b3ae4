// For the note on how long a sweep takes. No verdict depends on these.
#pragma once

#include "verify/no_win.hpp"

namespace avoidance::verify {

/// The allowed orbits must be in increasing order.
double estimate_games(const GameSpace& space, Meter& meter);

std::string rough_duration(double seconds);

}  // namespace avoidance::verify
