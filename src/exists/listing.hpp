#pragma once

#include "exists/search.hpp"

namespace avoidance::exists {

struct WinList {
  Answer answer;              // with the first win as its witness
  std::vector<Witness> wins;  // by number of base lines, then by the base lines; under the group itself
  bool complete = false;
};

// Every first-player win that the group preserves and that meets the conditions, by a sweep. Isomorphic games are all
// listed. Unless the conditions are exact, lines are those that a player can own: of at most (n + 1) / 2 points.
WinList list_wins(const NamedGroup& group, const Conditions& conditions, const SearchOptions& options,
                  const Limits& limits);

}  // namespace avoidance::exists
