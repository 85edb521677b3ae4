#pragma once

#include <cstdint>
#include <vector>

#include "orbits/group.hpp"
#include "orbits/limits.hpp"

namespace orbits {

using OrbitIndex = std::uint32_t;

// The orbits of a group on the sets with sizes in a range, for up to 64 points. Orbits are numbered by size, then by
// least member, so the numbering depends on the group and not on its generators. No element is ever listed.
class SetOrbits {
 public:
  SetOrbits(Group group, SizeRange sizes, const Limits& limits = {});

  const Group& group() const { return group_; }
  const Integer& group_order() const { return order_; }
  int degree() const { return group_.degree; }
  SizeRange sizes() const { return sizes_; }
  OrbitIndex count() const { return static_cast<OrbitIndex>(representatives_.size()); }
  // The orbits on sets of one size are first_of_size(size), ..., first_of_size(size + 1) - 1.
  OrbitIndex first_of_size(int size) const { return first_of_size_[std::clamp(size, 0, degree() + 1)]; }

  // The set's size must be in the range.
  OrbitIndex index_of(PointSet set) const { return index_[slot(set)]; }
  PointSet representative(OrbitIndex orbit) const { return representatives_[orbit]; }
  std::uint64_t length(OrbitIndex orbit) const { return lengths_[orbit]; }
  std::vector<PointSet> members(OrbitIndex orbit) const;
  // All members of some orbits, sorted.
  SetFamily family(const std::vector<OrbitIndex>& chosen) const;

  // An element that takes the set to its orbit's representative.
  Permutation to_representative(PointSet set) const;
  // The stabiliser of an orbit's representative.
  Group stabiliser(OrbitIndex orbit) const;
  // How an element that normalises the group permutes the orbits.
  Permutation induced(const Permutation& element) const;

 private:
  std::size_t slot(PointSet set) const { return direct_ ? set : slot_of_size_[set_size(set)] + colex_rank(set); }
  void add_orbit(PointSet least, std::vector<PointSet>& queue, const Limits& limits);

  Group group_;
  Integer order_;
  SizeRange sizes_;
  bool direct_ = false;  // a set is its own slot; otherwise slots are ranks among the sets of each size
  std::vector<Permutation> inverses_;
  std::vector<SetMapper> mappers_;
  std::vector<std::size_t> slot_of_size_;
  std::vector<OrbitIndex> index_;
  std::vector<std::uint8_t> reached_by_;  // the Schreier tree: the generator that led to each set
  std::vector<OrbitIndex> first_of_size_;
  std::vector<PointSet> representatives_;
  std::vector<std::uint32_t> lengths_;
};

// The number of orbits of a group on sets of one size is at least this.
Integer least_orbit_count(int degree, int size, const Integer& order);

}  // namespace orbits
