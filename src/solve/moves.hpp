// Which points to try, and in which order.
#pragma once

#include "solve/bounds.hpp"

namespace avoidance {

class MoveList {
 public:
  // Safe points, the most promising first. If any safe point starts a best move, one of these does.
  MoveList(Rules rules, const Node& node);

  int size() const { return size_; }
  int operator[](int place) const { return last_point - (ranked_[place] & last_point); }

 private:
  static constexpr int last_point = orbits::max_set_points - 1;

  void add(int point, int promise);
  void add_avoiding(const Node& node);
  void add_achieving(const Node& node);

  ByPoint<int> ranked_;  // the promise, with the point in the low bits
  int size_ = 0;
};

}  // namespace avoidance
