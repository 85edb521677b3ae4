// When two images of a gadget's sets are disjoint.
//
// The gadget is 0..g-1, and the other points of the board are paired in order. Move a copy by an element of the board's
// group, such as a rotation. The two pairings form cycles, and paths that match the 2g points of the two gadgets. Two
// sets of the gadgets extend to disjoint sets with a point of each pair exactly if no edge of that matching has both
// ends in them.
#pragma once

#include <cstdint>
#include <vector>

#include "base/types.hpp"

namespace avoidance::gadgets {

using Mask = std::uint32_t;  // a set of the gadget's points

// Point x of the gadget is x, and of its moved copy g + x. Each has the other end of its path.
using Matching = std::vector<int>;

// The different matchings of the elements of these groups, up to exchanging the two gadgets.
std::vector<Matching> matchings_under(int points, const std::vector<Group>& groups);

// The edges between the two gadgets that a set of one of them touches, each named by its end in the unmoved gadget;
// or `blocked`, if the set holds a whole edge. Two sets clash if neither is blocked and they touch no common edge.
Mask crossings(const Matching& matching, bool moved, Mask set);
inline constexpr Mask blocked = ~Mask{0};

// Sets that are chosen one by one. It tells whether another would clash with one of them, or with itself.
class Clashes {
 public:
  explicit Clashes(const std::vector<Matching>& matchings) : matchings_(matchings), chosen_(2 * matchings.size()) {}
  void choose(Mask set);
  bool with(Mask set) const;

 private:
  const std::vector<Matching>& matchings_;
  std::vector<std::vector<Mask>> chosen_;  // their crossings, for each matching and side
};

}  // namespace avoidance::gadgets
