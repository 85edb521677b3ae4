// Prints the number of automorphisms of the Fano plane.
#include "orbits/symmetry.hpp"

#include <iostream>

int main() {
  const orbits::SetFamily lines = orbits::orbit_union(orbits::cyclic_group(7), {{0, 1, 3}}).value();
  std::cout << orbits::find_symmetry(7, lines).order << '\n';
}
