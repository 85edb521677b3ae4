#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "orbits/set_orbits.hpp"

namespace orbits {

// A set of orbits: bit i % 64 of word i / 64 stands for orbit i.
using OrbitMask = std::vector<std::uint64_t>;
using OrbitMaskView = std::span<const std::uint64_t>;

inline bool has_orbit(OrbitMaskView mask, OrbitIndex orbit) { return (mask[orbit / 64] >> (orbit % 64) & 1) != 0; }
inline void add_orbit(std::span<std::uint64_t> mask, OrbitIndex orbit) { mask[orbit / 64] |= singleton(orbit % 64); }
inline void drop_orbit(std::span<std::uint64_t> mask, OrbitIndex orbit) { mask[orbit / 64] &= ~singleton(orbit % 64); }
std::vector<OrbitIndex> orbits_in(OrbitMaskView mask);

// The orbits of a group on sets with sizes in a range, where one orbit is below another if some member of it lies in
// some member of the other. The invariant families in which no set holds another are the antichains of this poset.
class OrbitPoset {
 public:
  static constexpr OrbitIndex most_orbits = 16384;

  // Throws InputError if there are more than most_orbits.
  OrbitPoset(Group group, SizeRange sizes, const Limits& limits = {});

  const SetOrbits& orbits() const { return orbits_; }
  OrbitIndex size() const { return orbits_.count(); }
  std::size_t words() const { return everything_.size(); }
  const OrbitMask& everything() const { return everything_; }
  // The orbits above or below this one, itself included.
  const OrbitMask& comparable(OrbitIndex orbit) const { return comparable_[orbit]; }

  // At most this many antichains, the empty one included, lie within the mask: an antichain takes at most one orbit
  // from each chain of a fixed partition into chains.
  double antichain_bound(OrbitMaskView within) const;

 private:
  void relate_orbits();
  void partition_into_chains();

  SetOrbits orbits_;
  OrbitMask everything_;
  std::vector<OrbitMask> comparable_;
  std::vector<std::vector<OrbitIndex>> chains_;
};

}  // namespace orbits
