// The Maker form. Let W be a transitive family of k-sets, any two of which meet, such that the first player can own a
// member after k moves. For k <= r <= n/2, take as lines the r-sets that hold no member. His first r points hold one,
// so they are no line. The second player's miss that member, so they hold none, and he loses.
//
// A majority of an odd number of copies of such a family is another. doc/methods/maker-form.md has the proofs.
#pragma once

#include "constructions/strategy.hpp"

namespace avoidance {

// The lines have `size` points. The family is that of `game`, and then for each number in turn a majority of that many
// copies. A game without a family of its own gives the sets of its one line size that are no lines. Throws InputError
// unless any two of those meet; whether the first player can build one is left to prove_win.
Construction maker_game(int size, std::vector<int> copies, const Construction& game, const Limits& limits = {});

// Whether a game has one line size, and other sets of that size, any two of which meet.
bool other_sets_intersect(const Game& game, const Limits& limits);

// Gives a construction that has its name and group the lines of that form.
void set_maker_rule(Construction& game, int size, MakerFamily family, std::vector<int> copies = {});

// The prime factors of an odd number, increasing. Majorities of these in turn need the fewest points.
std::vector<int> odd_factors(int number);
// The least of the sizes that the form gives on a board of `points`, from such majorities of sets of `size` points.
std::optional<int> least_maker_size(int size, const std::vector<int>& copies, int points, SizeRange sizes);

// From a strategy that builds a member of `size` points on a board of `points`.
Strategy maker_strategy(Strategy builder, int points, int size, const std::vector<int>& copies);

// The move of a first player's strategy on the `points` points from `start` on, where the opponent's every move has
// been answered. If he has not just moved there, he is pretended to have. That costs nothing when the aim is to build.
int move_in_part(const Strategy& inner, const PlayedBoard& board, int start, int points, PointList& pretended,
                 Memory& memory);

}  // namespace avoidance
