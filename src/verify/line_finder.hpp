// Which sets hold a line, without a pass over all lines.
#pragma once

#include "verify/refusal.hpp"
#include "verify/sets.hpp"

namespace avoidance::verify {

/// Keeps a table with a bit for every set if that is small beside the lines. Otherwise it keeps a tree of the lines'
/// beginnings, in increasing order of points, and a question follows only the branches that lie within its set.
class LineFinder {
 public:
  LineFinder(const PointLists& lines, int points, Meter& meter);

  bool holds_line(Set set) const { return table_.empty() ? holds_rest(0, set) : table_[set / 64] >> (set % 64) & 1; }
  /// The points of `free` that give `owned` no line. `owned` itself holds none.
  Set safe_points(Set owned, Set free) const;

 private:
  /// Stands for the points on the way to it.
  struct Branch {
    Set endings = 0;  ///< the points that complete a line
    Set onward = 0;   ///< the next points of longer lines, whose branches stand in order from `first_child`
    std::size_t first_child = 0;

    std::size_t child(int point) const { return first_child + size_of(onward & (single(point) - 1)); }
  };

  void fill_table(const std::vector<Set>& lines, int points);
  void grow(std::size_t branch, const std::vector<Set>& rests);
  bool holds_rest(std::size_t branch, Set set) const;
  void remove_unsafe(std::size_t branch, Set owned, Set& safe) const;

  std::vector<std::uint64_t> table_;
  std::vector<Branch> tree_;
  Meter& meter_;
  Memory memory_;
};

}  // namespace avoidance::verify
