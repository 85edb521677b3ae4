#include "orbits/involution.hpp"

#include <algorithm>
#include <bit>

namespace orbits {
namespace {

// The involution among the powers of an element, if its order is even: it turns half-way round each cycle whose
// length has the most factors of 2, and fixes the other cycles.
std::optional<Permutation> involution_power(const Permutation& element) {
  const auto cycles = element.cycles();
  int most_twos = 0;
  for (const auto& cycle : cycles) most_twos = std::max(most_twos, std::countr_zero(cycle.size()));
  if (most_twos == 0) return std::nullopt;
  std::vector<int> images = Permutation::identity(element.degree()).images();
  for (const auto& cycle : cycles) {
    if (std::countr_zero(cycle.size()) != most_twos) continue;
    for (std::size_t at = 0; at < cycle.size(); ++at) images[cycle[at]] = cycle[(at + cycle.size() / 2) % cycle.size()];
  }
  return Permutation(images);
}

}  // namespace

std::optional<Permutation> find_involution(const Group& group, const std::function<bool(const Permutation&)>& wanted,
                                           int tries) {
  if (group.generators.empty()) return std::nullopt;
  RandomElements elements(group, 1);
  // In a large group random powers move few points, so the involution that moves most so far is also multiplied by
  // each new one.
  Permutation widest = Permutation::identity(group.degree);
  for (int attempt = 0; attempt < tries; ++attempt) {
    std::optional<Permutation> power = involution_power(elements.next());
    if (!power) continue;
    for (const auto& candidate : {power, involution_power(widest * *power)}) {
      if (!candidate) continue;
      if (wanted(*candidate)) return candidate;
      if (candidate->fixed_point_count() <= widest.fixed_point_count()) widest = *candidate;
    }
  }
  return std::nullopt;
}

std::optional<Permutation> find_fixed_point_free_involution(const Group& group) {
  for (const PointList& orbit : point_orbits(group)) {
    if (orbit.size() % 2 == 1) return std::nullopt;
  }
  return find_involution(group, [](const Permutation& involution) { return involution.fixed_point_count() == 0; });
}

}  // namespace orbits
