// The moves of a position, and how the game goes from it.
#pragma once

#include "solve/solve.hpp"

namespace avoidance {

// Throws InputError if, under the plus rules, there are too many sets of free points.
void check_moves_can_be_listed(const Game& game, Rules rules, const Position& position);

// All moves, those that complete a line included, by size and then by least move. Their values are left open.
std::vector<MoveOrbit> move_orbits(const Game& game, Rules rules, const Position& position, const Limits& limits);

// Best moves until a line is completed or the board is full.
std::vector<PointSet> best_line(Solver& solver, const Game& game, Position position);

}  // namespace avoidance
