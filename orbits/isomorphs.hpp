#pragma once

#include <map>
#include <vector>

#include "orbits/symmetry.hpp"

namespace orbits {

// Tells new isomorphism classes from those seen before, by a table of canonical forms. It serves any group, but pays
// a call to nauty and a stored form for each class. For up to 64 points.
class IsomorphTable {
 public:
  IsomorphTable(int points, Engine engine, Limits limits)
      : points_(points), engine_(engine), limits_(std::move(limits)) {}

  // The family's symmetry, if no isomorphic family came before. The family stands for `copies` of its class. Throws
  // LimitReached.
  std::optional<Symmetry> add(const SetFamily& family, std::uint64_t copies = 1);

  struct Met {
    Integer automorphisms;
    std::uint64_t copies = 0;
  };
  // The classes that were met since the last call.
  std::vector<Met> take_copies();

 private:
  int points_;
  Engine engine_;
  Limits limits_;
  double bytes_ = 0;
  std::map<std::vector<PointSet>, Met> forms_;
};

}  // namespace orbits
