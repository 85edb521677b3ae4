#pragma once

#include "paper/construction.hpp"

namespace avoidance {

// The constructions on this many points, with all line sizes in the range, that are proved to be first-player wins,
// in order of their numbers of lines. Some may be too large to list. A lifted game is offered only for the least size
// in the range.
std::vector<Construction> first_player_wins(int points, SizeRange sizes = {});

// The first of those, for any sizes. Throws InputError if there is none.
Construction smallest_first_player_win(int points);

}  // namespace avoidance
