#pragma once

#include <functional>

#include "exists/task.hpp"
#include "orbits/antichains.hpp"

namespace avoidance::exists {

// Non-empty sets of a case's line orbits, among which is every game that meets its conditions or, with `symmetry`, an
// image of it under the normaliser. Where at most K orbits are allowed and that is the smaller space, it is every
// choice of at most K orbits, the fewest first, and a line may hold another. Otherwise it is the antichains.
class FamilySpace {
 public:
  using Visitor = std::function<void(orbits::OrbitMaskView)>;

  FamilySpace(const Case& subject, bool symmetry, const Limits& limits);

  // An upper bound on the families, before symmetry. Infinite if they cannot be walked.
  double bound() const { return bound_; }
  double symmetries() const { return antichains_ ? static_cast<double>(antichains_->symmetry_count()) : 1; }
  // Tells apart spaces whose units differ.
  std::string signature() const;

  // As Antichains::walk.
  std::optional<std::uint64_t> walk(const Visitor& visit, const orbits::WalkUnits& units, const Limits& limits) const;

 private:
  std::optional<std::uint64_t> walk_choices(const Visitor& visit, const orbits::WalkUnits& units,
                                            const Limits& limits) const;

  OrbitIndex orbit_count_ = 0;
  int most_orbits_ = 0;
  double bound_ = 0;
  std::unique_ptr<orbits::OrbitPoset> poset_;
  std::optional<orbits::Antichains> antichains_;
  std::string partial_normaliser_;  // its generators, if they decide which part of it is used
};

// Steps through the increasing lists of orbits below `count`: by length, then by their last orbits. The empty list
// starts the walk. False at its end.
bool next_choice(OrbitList& chosen, OrbitIndex count, int most);

}  // namespace avoidance::exists
