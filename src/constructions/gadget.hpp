// A first-player win on every odd board from 17 points, in the Maker form. The board is Z_n. Its first g = 2m + 1
// points are the gadget, and the others are paired: (g, g + 1), ..., (n - 2, n - 1). The family has all rotations of
// the sets made of one of the gadget's sets and one point of each pair. doc/methods/maker-form.md has the proof.
#pragma once

#include "constructions/strategy.hpp"

namespace avoidance {

inline constexpr int least_gadget_board = 17;

// Maker, moving first on the gadget alone, owns one of its sets after m moves. He begins with the opening. Until his
// last two moves he answers a point of an untouched pair by its partner, and any other by some point of such a pair.
struct Gadget {
  int points = 0;
  int least_board = 0;  // it serves the odd boards from here to `most_board`, or all from here on
  std::optional<int> most_board;
  int opening = 0;
  SetFamily pairs;
  std::vector<PointSet> sets;  // of m points, in increasing order
};

// The contents of gap/gadgets.json, one of its entries, and those for the odd boards.
const Json& gadget_file();
Gadget gadget_from_json(const Json& json);
const std::vector<Gadget>& stored_gadgets();
// These throw InputError unless the board is odd and large enough.
const Gadget& gadget_for(int points);
Construction gadget_game(int points);

// For a gadget game or a shadow game.
const Gadget& gadget_of(const Construction& game);
// Builds a member. The gadget must outlive it.
Strategy gadget_strategy(const Gadget& gadget);

// The number of members on a board of `points`. No set of the gadget may be {1, 3, ..., g - 2}, which would miss its
// own rotation by 1.
Integer count_gadget_members(const Gadget& gadget, int points);

}  // namespace avoidance
