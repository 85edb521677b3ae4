#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "orbits/limits.hpp"
#include "orbits/permutation.hpp"

namespace orbits {

using Integer = mpz_class;

// A permutation group, by generators. With none it is the trivial group.
struct Group {
  int degree = 0;
  std::vector<Permutation> generators;
};

Group cyclic_group(int degree);
Group symmetric_group(int degree);

// The orbits on points, each increasing, in order of their least points.
std::vector<PointList> point_orbits(const Group& group);
bool is_transitive(const Group& group);
// The union of the orbits of some sets, sorted; nothing if it has more than `at_most` sets.
std::optional<SetFamily> orbit_union(const Group& group, const SetFamily& sets, std::size_t at_most = SIZE_MAX,
                                     const Limits& limits = {});
// The same for increasing sets, within bounds on their number and on the sum of their sizes. A long orbit is measured
// before it is listed, and InputError or LimitReached gives its length.
SetFamily orbits_of_base_lines(const Group& group, const SetFamily& base_lines, std::size_t most_lines,
                               std::size_t most_entries, const Limits& limits);
// The least set of each orbit within an invariant family.
SetFamily orbit_representatives(const Group& group, const SetFamily& invariant_family, const Limits& limits = {});
// Every element, the identity first; nothing if there are more than `at_most`.
std::optional<std::vector<Permutation>> list_elements(const Group& group, std::size_t at_most);

// Nearly uniform random elements by product replacement, which needs no stabiliser chain.
class RandomElements {
 public:
  RandomElements(const Group& group, std::uint64_t seed);
  const Permutation& next();

 private:
  std::vector<Permutation> pool_;
  Permutation current_;
  std::mt19937_64 random_;
};

}  // namespace orbits
