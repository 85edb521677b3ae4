// The outline of Maker's strategy on a gadget: an opening, one or two spare points, and pairs.
#pragma once

#include <functional>
#include <random>
#include <vector>

#include "atlas/gadgets/matching.hpp"

namespace avoidance::gadgets {

struct Pairing {
  static constexpr int opening_mark = -1;
  static constexpr int spare_mark = -2;
  std::vector<int> mate;  // of each point, or a mark

  int points() const { return static_cast<int>(mate.size()); }
  int opening() const;
  // The sets of the opening and one point of each pair.
  std::vector<Mask> transversals() const;
};

// One run of simulated annealing, towards pairings with few clashes between their transversals. Each pairing that it
// accepts is offered, until one suffices.
void anneal_pairings(const std::vector<Matching>& matchings, std::mt19937& random,
                     const std::function<bool(const Pairing&, double clashes)>& suffices);

}  // namespace avoidance::gadgets
