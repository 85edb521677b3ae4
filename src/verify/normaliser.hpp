// Symmetries of a space of games: permutations of the points that take the group's orbits to one another.
#pragma once

#include "verify/no_win.hpp"

namespace avoidance::verify {

/// What some elements of the group's normaliser do to the allowed orbits, each as a permutation of their places.
/// The search is bounded, and finds none for a large group or space.
PointLists orbit_symmetries(const GameSpace& space, const PointLists& generators, Meter& meter);

}  // namespace avoidance::verify
