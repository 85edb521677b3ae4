#include <gtest/gtest.h>

#include "solve/solve.hpp"
#include "support/brute_force.hpp"
#include "support/random_games.hpp"

namespace avoidance::testing {
namespace {

TEST(Solve, AgreesWithBruteForce) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Game game = random_game(random, random_between(random, 2, 7));
    for (const Rules rules : {Rules::avoid, Rules::plus, Rules::achieve}) {
      const Solution solution = solve(game, {.rules = rules, .length = true});
      const PlainResult plain = brute_force(game, rules);
      ASSERT_EQ(solution.outcome(), plain.outcome);
      ASSERT_EQ(solution.length, plain.length);
    }
  }
}

}  // namespace
}  // namespace avoidance::testing
