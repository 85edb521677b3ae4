#include "game/involutions.hpp"

#include "orbits/involution.hpp"

namespace avoidance {
namespace {

// The product of as many generators of order 2 as move disjoint sets, the widest first. In the huge groups of games
// with interchangeable parts, where random elements seldom help, nauty's generators swap such parts.
Permutation product_of_disjoint_swaps(const Group& group) {
  std::vector<std::pair<int, const Permutation*>> swaps;
  for (const Permutation& generator : group.generators) {
    if (generator.is_involution()) swaps.emplace_back(generator.fixed_point_count(), &generator);
  }
  std::sort(swaps.begin(), swaps.end());
  Permutation product = Permutation::identity(group.degree);
  for (const auto& [fixed, swap] : swaps) {
    int point = 0;
    while (point < group.degree && (product[point] == point || (*swap)[point] == point)) ++point;
    if (point == group.degree) product = product * *swap;
  }
  return product;
}

}  // namespace

std::optional<Permutation> find_widest_involution(const orbits::Symmetry& symmetry,
                                                  const std::function<bool(const Permutation&)>& wanted,
                                                  const Limits& limits) {
  constexpr int most_tries = 2000;
  constexpr int tries_per_element = 16;
  const Group& group = symmetry.group;
  // An involution fixes a point in each orbit of odd length.
  const auto odd = [](const PointList& orbit) { return orbit.size() % 2 == 1; };
  if (symmetry.order % 2 == 1 || std::ranges::count_if(orbits::point_orbits(group), odd) > 1) return std::nullopt;
  const auto accepted = [&](const Permutation& candidate) {
    limits.check();
    return candidate.fixed_point_count() <= 1 && candidate.is_involution() && wanted(candidate);
  };
  try {
    if (Permutation product = product_of_disjoint_swaps(group); accepted(product)) return product;
    const Integer tries = std::min<Integer>(most_tries, tries_per_element * symmetry.order);
    return orbits::find_involution(group, accepted, static_cast<int>(tries.get_si()));
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

}  // namespace avoidance
