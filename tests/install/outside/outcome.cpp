// Prints who wins the avoidance game on the Fano plane.
#include <iostream>

#include "solve/solve.hpp"

int main() {
  const auto fano = avoidance::Game::from_orbits(orbits::cyclic_group(7), {{0, 1, 3}});
  std::cout << avoidance::to_string(avoidance::solve(fano).outcome().value()) << '\n';
}
