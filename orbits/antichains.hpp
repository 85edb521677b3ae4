// Orderly enumeration of antichains, one from each orbit of a normaliser (R. C. Read, "Every one a winner", 1978).
//
// Of two sets of orbits, the one that holds their least difference comes first. An antichain is canonical if it comes
// before all its images. Removing the last orbit of a canonical antichain leaves a canonical one, so a depth-first
// search that adds orbits in increasing order may cut off every antichain that is not canonical. Nothing is stored.
#pragma once

#include <functional>

#include "orbits/orbit_poset.hpp"

namespace orbits {

struct Antichain {
  OrbitMaskView orbits;
  PointSet sizes = 0;        // bit s - 1 is set if there are sets of size s
  std::uint64_t images = 0;  // the length of its orbit under the symmetries
};

// Cuts the walk into units, numbered from 0 in an order that depends only on the poset, the symmetries and `size`.
struct WalkUnits {
  double size = 1e300;  // no unit holds more than twice this many antichains
  // Asked once for each unit, in order: is it to be visited?
  std::function<bool(std::uint64_t unit)> begin = [](std::uint64_t) { return true; };
  // Called after each unit that was visited. False ends the walk.
  std::function<bool(std::uint64_t unit)> end = [](std::uint64_t) { return true; };
};

using AntichainVisitor = std::function<void(const Antichain&)>;

class Antichains {
 public:
  static constexpr std::size_t most_symmetries = 400'000;

  // The symmetries are the permutations of the orbits that `normaliser` induces or, if those are more than
  // most_symmetries, a subgroup of them. The poset must outlive this.
  Antichains(const OrbitPoset& poset, const Group& normaliser);

  // Leaves out the antichains that this overgroup of the poset's group preserves.
  void exclude_invariant_under(const Group& overgroup);

  const OrbitPoset& poset() const { return *poset_; }
  std::size_t symmetry_count() const { return symmetries_.size() + 1; }
  // Whether the symmetries are all that the normaliser induces.
  bool uses_whole_normaliser() const { return whole_normaliser_; }
  // The images of the orbits under a symmetry. All but the identity are numbered from 0.
  std::span<const std::uint16_t> symmetry(std::size_t number) const { return symmetries_[number].image; }
  // By excluded overgroup and orbit: the orbits that it joins to that one.
  const std::vector<std::vector<OrbitMask>>& fusions() const { return fused_; }
  // The image of an antichain that the walk would visit.
  OrbitMask canonical_image(OrbitMaskView antichain) const;

  // Visits the canonical non-empty antichains. Returns the number of units, if the walk reached its end. Several
  // threads may walk at once. Throws LimitReached.
  std::optional<std::uint64_t> walk(const AntichainVisitor& visit, const WalkUnits& units = {},
                                    const Limits& limits = {}) const;
  // Visits about `size` antichains or fewer: those around the canonical image of this one.
  void walk_near(OrbitMaskView antichain, double size, const AntichainVisitor& visit, const Limits& limits = {}) const;

 private:
  template <std::size_t FixedWords>
  class Walker;

  struct OrbitMap {
    std::vector<std::uint16_t> image;
    std::vector<std::uint16_t> least_later_image;  // by orbit: the least image of any later orbit
  };

  const OrbitPoset* poset_;
  std::vector<OrbitMap> symmetries_;  // all but the identity
  bool whole_normaliser_ = true;
  std::vector<std::vector<OrbitMask>> fused_;
};

}  // namespace orbits
