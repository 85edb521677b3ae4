// First-player wins with lines shorter than half the board. The members are made from a gadget and pairs, as in
// gadget.hpp, under any small transitive group. The lines are the sets of one size that lie in no member, so the first
// player is safe while he builds one. The gadget is chosen so that half the board, outside a member, holds a line.
#pragma once

#include "constructions/gadget.hpp"

namespace avoidance {

// The sets that lie in a member.
class Shadow {
 public:
  // The gadget is the first `gadget_points` points, of which `sets` have half, rounded down.
  Shadow(const Group& group, int gadget_points, const std::vector<PointSet>& sets);

  bool contains(PointSet set) const;
  // One of `sets`, such that a member made from it holds the set.
  std::optional<PointSet> gadget_set_above(PointSet set) const;
  // A subset of this size that lies in no member.
  std::optional<PointSet> line_within(PointSet set, int size) const { return line_within(set, set, size); }
  // The sets of half the board, rounded down, that hold no line of this size and miss a member made from `gadget_set`.
  std::vector<PointSet> safe_halves_outside(PointSet gadget_set, int size) const;
  Integer count(int size) const;

 private:
  bool lies_in_place(PointSet set) const {
    return (set & set >> 1 & pair_starts_) == 0 && below_sets_[set & orbits::full_set(gadget_points_)];
  }
  std::optional<PointSet> line_within(PointSet set, PointSet droppable, int size) const;

  int points_;
  int gadget_points_;
  PointSet pair_starts_ = 0;
  std::vector<PointSet> sets_;
  std::vector<bool> below_sets_;  // by subset of the gadget
  std::vector<orbits::SetMapper> elements_;
};

// One of gap/gadgets.json, which serves the sizes from `least_size` to half the board.
struct ShadowGadget {
  Group group;
  int least_size = 0;
  Gadget gadget;
};
// Null if none is stored for this board.
const ShadowGadget* shadow_gadget_for(int points);

// Throws InputError unless a stored gadget serves the board and the size.
Construction shadow_game(int points, int size);

}  // namespace avoidance
