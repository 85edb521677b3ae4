#pragma once

#include "orbits/set_orbits.hpp"

namespace orbits {

// Calls visit(orbit) for each subset of a set that has the next smaller size among the table's, if there is one.
template <class Visit>
void for_each_next_below(const SetOrbits& table, PointSet set, Visit visit) {
  const OrbitIndex smaller = table.first_of_size(set_size(set));
  if (smaller == 0) return;
  const PointList points = to_list(set);
  for_each_subset(set_size(set), set_size(set) - set_size(table.representative(smaller - 1)), [&](PointSet dropped) {
    PointSet subset = set;
    for (const int place : points_of(dropped)) subset ^= singleton(points[place]);
    visit(table.index_of(subset));
  });
}

}  // namespace orbits
