#pragma once

#include "base/types.hpp"

namespace avoidance {

// Drops from sorted, distinct, increasing lines those that hold another.
void drop_lines_holding_another(SetFamily& lines, int points, const Limits& limits);

}  // namespace avoidance
