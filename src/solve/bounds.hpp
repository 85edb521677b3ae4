// Answers that need no search.
#pragma once

#include "game/rules.hpp"
#include "solve/question.hpp"
#include "solve/side.hpp"

namespace avoidance {

struct Node {
  Prospects mover;
  Prospects other;
  PointSet open;  // the free points
  Question question;
  bool decisive = false;  // no play from here is drawn, and the question is whether the mover wins at all
};

// The answer, or `open`. It may restate the node's question as an equivalent one, so that more of them coincide.
Answer bound(Rules rules, Node& node);

}  // namespace avoidance
