// Gadgets for the shadow games, which lie anywhere on a board with any small transitive group.
#pragma once

#include <optional>

#include "atlas/gadgets/pairing.hpp"

namespace avoidance::gadgets {

struct PlacedGadget {
  Group group;  // relabelled, so that the gadget comes first and the other pairs follow in order
  Pairing pairing;
  std::vector<Mask> family;
};

// From a pairing of the whole board, of which random pairs are left outside a gadget of `points`. Outside each member,
// every half of the board holds a set of `line_size` that lies in no member. Nothing if none was found.
std::optional<PlacedGadget> find_shadow_gadget(const Group& group, const Pairing& whole, int points, int line_size,
                                               std::mt19937& random);

}  // namespace avoidance::gadgets
