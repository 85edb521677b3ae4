#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "base/types.hpp"

namespace avoidance {

template <class Value>
using ByPoint = std::array<Value, orbits::max_set_points>;

// Points to try, the most promising first.
class MoveList {
 public:
  MoveList() = default;
  explicit MoveList(int only) { add(only, 0); }

  void add(int point, int promise) {
    assert(size_ < orbits::max_set_points);
    constexpr int extreme = 1 << 24;
    const int ranked = std::clamp(promise, -extreme, extreme) * orbits::max_set_points + last_point - point;
    int place = size_++;
    for (; place > 0 && ranked_[place - 1] < ranked; --place) ranked_[place] = ranked_[place - 1];
    ranked_[place] = ranked;
  }

  int size() const { return size_; }
  int operator[](int place) const { return last_point - (ranked_[place] & last_point); }

 private:
  static constexpr int last_point = orbits::max_set_points - 1;

  ByPoint<int> ranked_;  // | promise: 26 bits | 63 - point: 6 bits |
  int size_ = 0;
};

}  // namespace avoidance
