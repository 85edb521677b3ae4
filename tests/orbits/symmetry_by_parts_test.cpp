#include "orbits/symmetry_by_parts.hpp"

#include <gtest/gtest.h>

#include "orbits/stabiliser_chain.hpp"
#include "support/random_games.hpp"

namespace avoidance::testing {
namespace {

// Small games side by side, some repeated, and perhaps with a point doubled.
Game random_game_of_parts(Random& random) {
  SetFamily lines;
  int points = 0;
  for (int kinds = random_between(random, 1, 3); kinds > 0; --kinds) {
    const Game part = random_game(random, random_between(random, 1, 4));
    for (int copies = random_between(random, 1, 3); copies > 0; --copies, points += part.points()) {
      for (const PointList& line : part.lines()) {
        for (int& point : lines.emplace_back(line)) point += points;
      }
    }
  }
  if (random() % 2 == 0) {
    for (PointList& line : lines) {
      if (line.front() == 0) line.push_back(points);
    }
    ++points;
  }
  return {points, lines};
}

TEST(SymmetryByParts, AgreesWithNautyAndLabelsCanonically) {
  Random random(1);
  int taken_apart = 0;
  for (int round = 0; round < 300; ++round) {
    const Game game = random_game_of_parts(random);
    const int points = game.points();
    const Permutation map = random_permutation(random, points);
    orbits::SymmetryOptions options{.canonical = round % 3 != 0};
    for (int point = 0; point < points; ++point) options.colours.push_back(round % 2 == 0 && random() % 4 == 0 ? 1 : 0);
    const auto found = orbits::find_symmetry_by_parts(points, game.lines(), options, {});
    if (!found) continue;
    ++taken_apart;
    ASSERT_EQ(found->order, orbits::find_symmetry(points, game.lines(), options).order);
    ASSERT_EQ(orbits::StabiliserChain(found->group).order(), found->order);
    for (const Permutation& generator : found->group.generators) ASSERT_TRUE(game.is_automorphism(generator));
    if (!options.canonical) continue;
    orbits::SymmetryOptions moved = options;
    for (int point = 0; point < points; ++point) moved.colours[map[point]] = options.colours[point];
    const Permutation other =
        map * orbits::find_symmetry_by_parts(points, map.image(game.lines()), moved, {})->labelling;
    const Permutation difference = other * found->labelling.inverse();
    ASSERT_TRUE(game.is_automorphism(difference));
    for (int point = 0; point < points; ++point) ASSERT_EQ(options.colours[difference[point]], options.colours[point]);
  }
  EXPECT_GT(taken_apart, 200);
}

TEST(SymmetryByParts, HandlesTheLargestBoard) {
  EXPECT_EQ(orbits::find_symmetry(4096, {{0, 1, 2}}).order, 6 * Integer::factorial(4093));
}

}  // namespace
}  // namespace avoidance::testing
