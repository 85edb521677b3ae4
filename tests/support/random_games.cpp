#include "support/random_games.hpp"

#include <algorithm>

namespace avoidance::testing {

int random_between(Random& random, int least, int most) {
  return least + static_cast<int>(random() % static_cast<std::uint64_t>(most - least + 1));
}

Permutation random_permutation(Random& random, int degree) {
  std::vector<int> images = Permutation::identity(degree).images();
  for (int last = degree - 1; last > 0; --last) std::swap(images[last], images[random_between(random, 0, last)]);
  return Permutation(images);
}

PointList random_set(Random& random, int points, int size) {
  PointList set = random_permutation(random, points).images();
  set.resize(size);
  std::sort(set.begin(), set.end());
  return set;
}

Group random_group(Random& random, int degree) {
  Group group{degree, {}};
  if (random() % 3 == 0) group = orbits::cyclic_group(degree);
  for (int count = random_between(random, 0, 2); count > 0; --count) {
    const Permutation base = random_permutation(random, degree);
    Permutation power = base;
    for (int exponent = random_between(random, 1, 6); exponent > 1; --exponent) power = power * base;
    group.generators.push_back(power);
    if (random() % 2 == 0) break;
  }
  return group;
}

Game random_invariant_game(Random& random, const Group& group, int base_lines, SizeRange sizes) {
  sizes = sizes.up_to(group.degree);
  SetFamily lines;
  for (; base_lines > 0; --base_lines) {
    lines.push_back(
        random_set(random, group.degree, random_between(random, std::min(sizes.min, sizes.max), sizes.max)));
  }
  return Game::from_orbits(group, lines);
}

Game random_game(Random& random, int points) {
  const int shortest = random() % 8 == 0 ? 1 : random_between(random, 2, std::max(2, points / 2));
  const SizeRange sizes{shortest, shortest + random_between(random, 0, 2)};
  if (random() % 2 == 0) {
    const int lines = random_between(random, 0, 6 * points);
    return random_invariant_game(random, {points, {}}, lines, sizes);
  }
  const Group group = random() % 2 == 0 ? orbits::cyclic_group(points) : random_group(random, points);
  const int base_lines = random_between(random, 1, points);
  return random_invariant_game(random, group, base_lines, sizes);
}

Rules random_rules(Random& random) {
  constexpr std::array aims{Rules::avoid, Rules::achieve, Rules::maker_breaker, Rules::avoider_enforcer};
  Rules rules = aims.at(random_between(random, 0, 3)).with_monotone(random_between(random, 0, 2) == 0);
  if (random_between(random, 0, 1) == 0) {
    for (Role* role : {&rules.first, &rules.second}) role->quota = random_between(random, 1, 3);
  }
  return rules.started_by(random_between(random, 0, 2) == 0 ? Player::second : Player::first);
}

}  // namespace avoidance::testing
