#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "orbits/involution.hpp"
#include "orbits/orbit_length.hpp"
#include "orbits/set_orbits.hpp"
#include "orbits/stabiliser_chain.hpp"
#include "support/random_games.hpp"

namespace orbits {

using namespace avoidance::testing;

RC_GTEST_PROP(StabiliserChain, AgreesWithTheListOfElements, (std::uint64_t seed)) {
  Random random(seed);
  const Group group = random_group(random, random_between(random, 1, 6));
  const auto elements = list_elements(group, 720).value();
  const StabiliserChain chain(group);
  RC_ASSERT(chain.order() == elements.size());
  const Permutation other = random_permutation(random, group.degree);
  RC_ASSERT(chain.contains(other) == (std::find(elements.begin(), elements.end(), other) != elements.end()));
  Permutation least = other;
  for (const auto& element : elements) least = std::min(least, element * other);
  RC_ASSERT(chain.least_in_coset(other) == least);
}

RC_GTEST_PROP(OrbitLength, AgreesWithListingTheOrbit, (std::uint64_t seed)) {
  Random random(seed);
  Group group = random_group(random, random_between(random, 2, 12));
  if (seed % 4 == 0) group.generators.push_back(symmetric_group(group.degree).generators.back());
  const PointList set = random_set(random, group.degree, random_between(random, 1, group.degree));
  RC_ASSERT(orbit_length(group, set).value() == orbit_union(group, {set}).value().size());
}

RC_GTEST_PROP(SetOrbits, AgreeWithTheListOfElements, (std::uint64_t seed)) {
  Random random(seed);
  const Group group = random_group(random, random_between(random, 1, 6));
  const auto elements = list_elements(group, 720).value();
  const SetOrbits orbits(group, {0, group.degree});
  const PointSet set = random() & full_set(group.degree);
  std::set<PointSet> wanted;
  for (const auto& element : elements) wanted.insert(element.image(set));
  const OrbitIndex orbit = orbits.index_of(set);
  auto members = orbits.members(orbit);
  std::sort(members.begin(), members.end());
  RC_ASSERT(members == std::vector(wanted.begin(), wanted.end()));
  RC_ASSERT(orbits.to_representative(set).image(set) == *wanted.begin());
  const Group stabiliser = orbits.stabiliser(orbit);
  RC_ASSERT(list_elements(stabiliser, 720)->size() * wanted.size() == elements.size());
  for (const auto& generator : stabiliser.generators) RC_ASSERT(generator.image(members[0]) == members[0]);
}

TEST(SetOrbits, UseRanksOnLargeBoards) {
  for (const int degree : {31, 32, 33, 63, 64}) {
    EXPECT_EQ(SetOrbits(cyclic_group(degree), {2, 2}).count(), degree / 2U);
    EXPECT_EQ(SetOrbits(cyclic_group(degree), {degree - 1, degree}).count(), 2U);
  }
  EXPECT_THROW(SetOrbits(cyclic_group(65), {2, 2}), InputError);
  EXPECT_THROW(SetOrbits(cyclic_group(64), {}), LimitReached);
}

TEST(Involution, IsFoundOnlyWhereThereIsOne) {
  const auto found = find_fixed_point_free_involution(symmetric_group(12));
  ASSERT_TRUE(found);
  EXPECT_TRUE(found->is_involution());
  EXPECT_EQ(found->fixed_point_count(), 0);
  const Group a4_on_six{6, {Permutation({3, 1, 5, 0, 4, 2}), Permutation({2, 3, 4, 5, 0, 1})}};
  EXPECT_FALSE(find_fixed_point_free_involution(a4_on_six));
}

TEST(Workers, PassOnTheFirstFailureAndStopTheOthers) {
  const auto work = [](int worker, const Limits& limits) {
    if (worker == 1) throw InputError("failed");
    while (true) limits.check();
  };
  EXPECT_THROW(run_workers({.threads = 3}, work), InputError);
}

}  // namespace orbits
