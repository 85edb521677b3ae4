// nauty takes time cubic in the number of interchangeable parts. On large boards they are taken apart first.
#pragma once

#include "orbits/symmetry.hpp"

namespace orbits {

// As find_symmetry, for a family that is disconnected, or has two points of one colour in exactly the same sets;
// otherwise nothing. Its labellings are canonical, but are not those of the engines.
std::optional<Symmetry> find_symmetry_by_parts(int points, const SetFamily& sets, const SymmetryOptions& options,
                                               const Limits& limits);

}  // namespace orbits
