// What the vector methods are given: a node, and those of its open orbits that they are to choose.
#pragma once

#include <functional>

#include "families/circuit.hpp"
#include "families/tree.hpp"

namespace avoidance::families {

// An array by outcome: second, draw, first.
template <class Value>
struct ByOutcome {
  std::array<Value, 3> values{};

  Value& operator[](Outcome outcome) { return values[static_cast<int>(outcome) + 1]; }
  const Value& operator[](Outcome outcome) const { return values[static_cast<int>(outcome) + 1]; }
};
inline constexpr std::array all_outcomes{Outcome::second, Outcome::draw, Outcome::first};

using FamilyVisitor = std::function<void(const Mask& lines, Outcome outcome)>;

struct Subtree {
  const TreeNode& node;
  const Circuit& circuit;
  std::span<const double> influence;  // by node of the circuit: positive where the outputs read it
  Mask chosen;                        // all that the outputs read; and every open orbit, if the node is tied

  double influence_of(int orbit) const { return influence[orbit + 1]; }
};

}  // namespace avoidance::families
