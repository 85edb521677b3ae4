#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace orbits {

// A partition of 0, ..., size - 1 that starts with single members and grows coarser (union-find).
class Partition {
 public:
  explicit Partition(int size) : parents_(size), classes_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

  int classes() const { return classes_; }

  // The least member of the same class.
  int least(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  // False if the two were in one class already.
  bool merge(int a, int b) {
    const auto [low, high] = std::minmax({least(a), least(b)});
    if (low == high) return false;
    parents_[high] = low;
    --classes_;
    return true;
  }

 private:
  std::vector<int> parents_;
  int classes_;
};

}  // namespace orbits
