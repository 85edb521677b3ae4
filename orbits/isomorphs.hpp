#pragma once

#include <set>
#include <vector>

#include "orbits/symmetry.hpp"

namespace orbits {

// Tells new isomorphism classes from those seen before, by a table of canonical forms. It serves any group, but pays
// a call to nauty and a stored form for each class. For up to 64 points.
class IsomorphTable {
 public:
  IsomorphTable(int points, Engine engine, Limits limits)
      : points_(points), engine_(engine), limits_(std::move(limits)) {}

  // The family's symmetry, if no isomorphic family came before. Throws LimitReached.
  std::optional<Symmetry> add(const SetFamily& family);

 private:
  int points_;
  Engine engine_;
  Limits limits_;
  double bytes_ = 0;
  std::set<std::vector<PointSet>> forms_;
};

}  // namespace orbits
