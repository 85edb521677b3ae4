// Permutations, and the groups that they generate.
#pragma once

#include "verify/refusal.hpp"
#include "verify/sets.hpp"

namespace avoidance::verify {

/// The image of each point.
using Permutation = std::vector<int>;

bool is_permutation(const Permutation& images, int points);
Permutation inverse(const Permutation& permutation);
/// Takes p to outer(inner(p)).
Permutation compose(const Permutation& outer, Permutation inner);
/// Requires a permutation that is its own inverse and fixes exactly `fixed_points` points.
void require_involution(const Permutation& permutation, int fixed_points);
/// In cycles, such as (1,2)(3,4,5).
std::string cycles(const Permutation& permutation);

inline Set image(const Permutation& permutation, Set set) {
  Set result = 0;
  for (const int point : Points(set)) result |= single(permutation[point]);
  return result;
}

inline Position image(const Permutation& permutation, Position position) {
  return {image(permutation, position.first), image(permutation, position.second)};
}

bool is_transitive(const PointLists& generators, int points, Meter& meter);

/// A table of permutations. Entry (k, j) fixes the points before k, and takes j to k.
class SiftTable {
 public:
  SiftTable(int points, Meter& meter) : entries_(points), meter_(meter), memory_(meter) {}

  /// Multiplies by entries while that fixes more points. Returns the first point that is still moved, or nothing if
  /// the identity is left, in which case the permutation was a product of inverses of entries.
  std::optional<int> sift(Permutation& permutation) const;
  /// Fills the empty entry (k, permutation(k)) with the inverse. The permutation moves k and no earlier point.
  void enter(int k, const Permutation& permutation);
  /// The entries (k, j) by j, with empty vectors for those not filled. No vectors at all if none is.
  const PointLists& level(int k) const { return entries_[k]; }

 private:
  std::vector<PointLists> entries_;
  Meter& meter_;
  Memory memory_;
};

/// A group as a full table: each element is one product of inverses of entries, at most one from each level.
/// The table is built as in Knuth, "Efficient representation of perm groups", Combinatorica 11 (1991).
class Group {
 public:
  Group(const PointLists& generators, int points, Meter& meter);

  bool contains(Permutation permutation) const { return !table_.sift(permutation); }
  /// An image of the position that depends only on its orbit.
  Position least_image(Position position);

 private:
  void add_generator(int k, const Permutation& generator);
  void keep_least_at(int k);

  int points_;
  SiftTable table_;
  std::vector<PointLists> generators_;  ///< by level: of the subgroup that fixes the points before k
  std::vector<Position> images_, next_images_;
  Meter& meter_;
  Memory memory_;
};

}  // namespace avoidance::verify
