// Properties stronger than transitivity, from generators alone, so the group may be huge.
#pragma once

#include "game/game.hpp"

namespace avoidance {

// Transitive, and preserving no partition of the points but the two trivial ones.
bool is_primitive(const Group& group, const Limits& limits = {});

struct LineOrbits {
  int on_lines = 0;
  bool flag_transitive = false;  // a flag is a line with one of its points
};

// For a group of automorphisms. With no lines there are no flags, and that counts as transitive.
LineOrbits find_line_orbits(const Game& game, const Group& group, const Limits& limits = {});

}  // namespace avoidance
