#pragma once

#include <string>

#include "solve/solve.hpp"

namespace avoidance {

// Rows of text, in the game's own labels.
std::string solution_text(const Game& game, const SolveOptions& options, const Solution& solution);

}  // namespace avoidance
