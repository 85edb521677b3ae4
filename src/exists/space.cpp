#include "exists/space.hpp"

#include <fmt/core.h>

#include <limits>
#include <numeric>

#include "exists/candidates.hpp"

namespace avoidance::exists {

bool next_choice(OrbitList& chosen, OrbitIndex count, int most) {
  std::size_t place = 0;
  while (place < chosen.size() && chosen[place] + 1 == (place + 1 < chosen.size() ? chosen[place + 1] : count)) ++place;
  if (place == chosen.size()) {
    if (std::ssize(chosen) >= most || chosen.size() >= count) return false;
    chosen.push_back(place);
  } else {
    ++chosen[place];
  }
  std::iota(chosen.begin(), chosen.begin() + static_cast<std::ptrdiff_t>(place), 0);
  return true;
}

FamilySpace::FamilySpace(const Case& subject, bool symmetry, const Limits& limits)
    : orbit_count_(subject.line_orbits(limits)->count()),
      most_orbits_(subject.conditions.orbits.value_or(std::numeric_limits<int>::max())),
      bound_(subject.conditions.orbits ? choices(orbit_count_, most_orbits_)
                                       : std::numeric_limits<double>::infinity()) {
  if (most_orbits_ <= 2 || orbit_count_ > orbits::OrbitPoset::most_orbits) return;
  poset_ = std::make_unique<orbits::OrbitPoset>(subject.group.group, subject.conditions.sizes, limits);
  const double antichains = poset_->antichain_bound(poset_->everything());
  if (antichains >= bound_) {
    poset_.reset();
    return;
  }
  bound_ = antichains;
  antichains_.emplace(*poset_, symmetry ? subject.group.normaliser.value_or(subject.group.group) : subject.group.group);
  if (!antichains_->uses_whole_normaliser()) partial_normaliser_ = " in " + labelled(*subject.group.normaliser, 0).name;
}

std::string FamilySpace::signature() const {
  if (!antichains_) return fmt::format("choices of {} in {}", most_orbits_, orbit_count_);
  return fmt::format("antichains in {} modulo {}{}", orbit_count_, antichains_->symmetry_count(), partial_normaliser_);
}

std::optional<std::uint64_t> FamilySpace::walk(const Visitor& visit, const orbits::WalkUnits& units,
                                               const Limits& limits) const {
  if (!antichains_) return walk_choices(visit, units, limits);
  return antichains_->walk([&](const orbits::Antichain& antichain) { visit(antichain.orbits); }, units, limits);
}

std::optional<std::uint64_t> FamilySpace::walk_choices(const Visitor& visit, const orbits::WalkUnits& units,
                                                       const Limits& limits) const {
  const auto unit_size = static_cast<std::uint64_t>(std::clamp(units.size, 1.0, 1e9));
  orbits::OrbitMask mask((orbit_count_ + 63) / 64);
  OrbitList chosen;
  std::uint64_t unit = 0;
  for (bool more = next_choice(chosen, orbit_count_, most_orbits_); more; ++unit) {
    limits.check();
    const bool wanted = units.begin(unit);
    for (std::uint64_t left = unit_size; more && left > 0; --left) {
      if (wanted) {
        std::ranges::fill(mask, 0);
        for (const OrbitIndex orbit : chosen) orbits::add_orbit(mask, orbit);
        visit(mask);
      }
      more = next_choice(chosen, orbit_count_, most_orbits_);
    }
    if (wanted && !units.end(unit)) return std::nullopt;
  }
  return unit;
}

}  // namespace avoidance::exists
