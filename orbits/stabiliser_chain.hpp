#pragma once

#include <vector>

#include "orbits/group.hpp"

namespace orbits {

// A stabiliser chain with base 0, 1, 2, ..., built by the deterministic Schreier-Sims method in Knuth's form
// ("Efficient representation of perm groups", 1991). It suits degrees up to a few hundred.
class StabiliserChain {
 public:
  explicit StabiliserChain(const Group& group);

  // Enlarges the group by one generator. False if it was already an element.
  bool add(const Permutation& generator);
  Integer order() const;
  bool contains(const Permutation& permutation) const;
  // The element of the right coset (group * permutation) with the least list of images.
  Permutation least_in_coset(Permutation permutation) const;
  // For each point to which the stabiliser of all smaller points can take `base`, an element that does so.
  std::vector<Permutation> transversal(int base) const;

 private:
  struct Level {
    std::vector<Permutation> generators;  // of the stabiliser of all smaller points
    PointList orbit;                      // of this level's point, less the point itself
    std::vector<Permutation> to_point;    // by point of the orbit: an element that takes this level's point there
  };

  bool sifts(int from_level, Permutation permutation) const;
  bool add_at(int level, const Permutation& generator);

  int degree_;
  std::vector<Level> levels_;
};

}  // namespace orbits
