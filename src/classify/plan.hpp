// A classification is cut into parts, one for each group, and each part into units. The cut depends only on the
// question and the groups, so shards and resumed runs agree on it.
#pragma once

#include "classify/classification.hpp"
#include "classify/preparation.hpp"
#include "orbits/orbit_poset.hpp"

namespace avoidance::classify {

struct StoredClass {
  orbits::OrbitMask orbits;
  PointSet sizes = 0;
  int row = 0;
};

struct Part {
  NamedGroup group;  // with its normaliser
  bool solved = true;
  bool by_sweep = true;
  double unit_size = 0;  // in families; under Isomorphs::table, in classes

  // Under Isomorphs::lattice, the part's classes are the orbits of the normaliser on the invariant antichains that
  // none of these groups preserves.
  std::vector<Group> overgroups;
  int row = 0;
  // Under Isomorphs::table, they are listed here.
  std::optional<std::vector<StoredClass>> stored;
};

// Chooses how to solve, and the size of the units, for a group with about this many classes.
Part make_part(const Question& question, const NamedGroup& group, double classes);

struct Plan {
  Classification outline;  // with an empty tally
  std::vector<Part> parts;
  double expected_classes = 0;  // for showing progress

  // Changes if the units do.
  std::string fingerprint() const;
};

// `data` has the lattice if uses_lattice says so. Throws LimitReached.
Plan make_plan(const Question& question, const GroupData& data, const Limits& limits);

}  // namespace avoidance::classify
