#pragma once

#include <map>
#include <vector>

#include "groups/named_group.hpp"
#include "orbits/stabiliser_chain.hpp"

namespace avoidance {

// The conjugate by^-1 K by of the lattice's group K at `index`.
struct Conjugate {
  int index = 0;
  Permutation by;
};

// The group nT`subgroup` is maximal in the conjugate by `by` of nT`overgroup`.
struct MaximalSubgroup {
  int subgroup = 0;
  int overgroup = 0;
  Permutation by;
};

// The transitive groups of a degree, ordered by inclusion. Index k - 1 holds nTk.
class Lattice {
 public:
  // Needs the normalisers of the groups that are asked about, and of those above them, and their inclusions: one for
  // each class of maximal subgroups.
  Lattice(std::vector<NamedGroup> groups, const std::vector<MaximalSubgroup>& inclusions);

  const std::vector<NamedGroup>& groups() const { return groups_; }
  Integer normaliser_order(int index) const { return normalisers_.at(index).order(); }
  Group group(const Conjugate& conjugate) const;

  // Every subgroup of the symmetric group in which this group is maximal.
  const std::vector<Conjugate>& minimal_overgroups(int index) const { return covers_[index]; }
  // Every subgroup of the symmetric group that holds this group, itself first.
  std::vector<Conjugate> overgroups(int index, const Limits& limits = {}) const;
  // By index, in increasing order: the groups with a conjugate that holds this group, itself included.
  std::vector<int> indices_above(int index) const;

 private:
  // Equal conjugates get equal names: K^g = K^h exactly if g and h lie in one right coset of N(K).
  Conjugate canonical(int index, const Permutation& by) const;

  std::vector<NamedGroup> groups_;
  std::map<int, orbits::StabiliserChain> normalisers_;
  std::vector<std::vector<Conjugate>> covers_;
};

}  // namespace avoidance
