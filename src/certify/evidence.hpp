#pragma once

#include <vector>

#include "certify/strategy.hpp"
#include "game/theorems.hpp"

namespace avoidance::certify {

// The rows of a game's certificate, as data.
struct Evidence {
  Group symmetry;                       // the game's whole group
  std::vector<Permutation> symmetries;  // those that the links name, which the strategies share
  std::vector<Theorem> theorems;
  bool no_draw_by_counting = false;
  bool no_draw_by_refutation = false;
  std::vector<StrategyGraph> strategies;
};

}  // namespace avoidance::certify
