// Choosing among replies so that few positions are needed in all.
#pragma once

#include <vector>

#include "base/types.hpp"

namespace avoidance::certify {

// A graph without cycles. A position needs an answer to each of its threats, and a threat is answered by any one of its
// positions. One that has none needs no answer.
struct ChoiceGraph {
  std::vector<std::vector<int>> threats;  // by position
  std::vector<std::vector<int>> answers;  // by threat
};

// For each threat, an answer, or -1 if it needs none. Few positions are then reached from the threat `start`. This is
// simulated annealing with a fixed seed, so the result is always the same, but need not be the least.
std::vector<int> choose_answers(const ChoiceGraph& graph, int start, const Limits& limits = {});

}  // namespace avoidance::certify
