// The replay of a sweep where it is too large for brute force: cubes, and the branches that lead to them.

#include <mutex>

#include "verify/batch_solver.hpp"
#include "verify/certificates.hpp"
#include "verify/normaliser.hpp"

namespace avoidance::verify {
namespace {

/// The games under a group with lines of these sizes.
struct Space {
  Space(PointLists generators, int smallest, int largest) : named{"G", std::move(generators)} {
    const int points = named.generators[0].size();
    Group group(named.generators, points, meter);
    graph.emplace(group, points, points / 2, meter);
    for (int orbit = 0; orbit < std::ssize(graph->sets); ++orbit) {
      const int size = size_of(graph->sets[orbit].listed);
      if (size >= smallest && size <= largest) allowed.push_back(orbit);
    }
  }

  /// "valid", or why not.
  std::string swept(const SweepSettings& settings) {
    std::istringstream nothing;
    try {
      Rows rows(nothing, meter);
      Check check{options, meter, rows};
      check_sweep({*graph, allowed}, named, check, settings);
      return "valid";
    } catch (const Refusal& refusal) {
      return refusal.reason;
    }
  }

  /// The wins that a sweep reports, with their images under the symmetries.
  std::set<std::vector<int>> swept_wins(int most_in_cube, std::size_t cubes_together) {
    const PointLists symmetries = orbit_symmetries({*graph, allowed}, named.generators, meter);
    std::set<std::vector<int>> wins;
    std::mutex one_at_a_time;
    const auto keep = [&](const std::vector<int>& lines) {
      const std::lock_guard lock(one_at_a_time);
      for (const Permutation& symmetry : symmetries) {
        std::vector<int> moved = lines;
        for (int& orbit : moved) orbit = allowed[symmetry[orbit - allowed[0]]];
        std::ranges::sort(moved);
        wins.insert(moved);
      }
    };
    EXPECT_EQ(swept({most_in_cube, cubes_together, keep}), "valid");
    return wins;
  }

  Options options{.threads = 2};
  Meter meter{options};
  NamedGroup named;
  std::optional<OrbitGraph> graph;
  std::vector<int> allowed;
};

PointLists cyclic(int points) {
  Permutation turn = identity_on(points);
  std::ranges::rotate(turn, turn.begin() + 1);
  return {turn};
}

const PointLists torus{{1, 2, 0, 4, 5, 3, 7, 8, 6}, {3, 4, 5, 6, 7, 8, 0, 1, 2}};
const PointLists dihedral_9{cyclic(9)[0], {0, 8, 7, 6, 5, 4, 3, 2, 1}};

/// Solves every game of the cube, by the solver that is held against brute force.
std::set<std::vector<int>> wins_one_by_one(const OrbitGraph& graph, const Cube& cube) {
  GameSpace every_orbit{graph, std::vector<int>(graph.sets.size())};
  std::iota(every_orbit.allowed.begin(), every_orbit.allowed.end(), 0);
  const auto lines_of = [&](Set choice) {
    std::vector<int> lines = cube.chosen;
    for (const int orbit : Points(choice)) lines.push_back(cube.open[orbit]);
    return lines;
  };
  BatchSolver solver(every_orbit);
  std::set<std::vector<int>> wins;
  const Set games = single(cube.open.size());
  for (Set start = 0; start < games; start += lanes) {
    const std::size_t used = std::min(lanes, games - start);
    solver.clear();
    for (std::size_t lane = 0; lane < used; ++lane) solver.enter(lane, lines_of(start + lane), graph.sets.size());
    const Batch won = solver.solve();
    for (std::size_t lane = 0; lane < used; ++lane) {
      if (won[lane]) wins.insert(lines_of(start + lane));
    }
  }
  return wins;
}

std::size_t expect_same_wins(const OrbitGraph& graph, const Cube& cube) {
  std::set<std::vector<int>> found;
  const auto keep = [&](const std::vector<int>& lines) { EXPECT_TRUE(found.insert(lines).second); };
  find_wins(graph, cube, keep, false);
  EXPECT_TRUE(found == wins_one_by_one(graph, cube)) << joined(cube.chosen) << " and " << joined(cube.open);
  return found.size();
}

TEST(CheckSweep, ACubeHasExactlyTheWinsOfItsGames) {
  std::mt19937_64 random(17);
  std::size_t wins = 0;
  for (const int points : {8, 9, 11}) {
    Space space(cyclic(points), points == 11 ? 4 : 3, 4);
    for (int trial = 0; trial < 40; ++trial) {
      std::ranges::shuffle(space.allowed, random);
      const auto open_end = space.allowed.begin() + trial % 14;
      wins += expect_same_wins(*space.graph, {{open_end, open_end + trial % 4}, {space.allowed.begin(), open_end}});
    }
  }
  EXPECT_GT(wins, 100);
}

// The orbits are then sorted again, and the choices are halved.
TEST(CheckSweep, ACubeMayHaveManyWins) {
  const Space space(cyclic(9), 3, 4);
  EXPECT_GT(expect_same_wins(*space.graph, {{}, {space.allowed.begin(), space.allowed.begin() + 21}}), 32 * lanes);
}

TEST(CheckSweep, EveryClassOfWinsIsMetWhereverTheCubesBegin) {
  for (const auto& [generators, size] : {std::pair{cyclic(9), 3}, {cyclic(9), 4}, {torus, 3}, {torus, 4}}) {
    Space space(generators, size, size);
    const std::set<std::vector<int>> wins = wins_one_by_one(*space.graph, {{}, space.allowed});
    EXPECT_FALSE(wins.empty());
    for (int in_cube = 0; in_cube <= std::ssize(space.allowed) + 1; ++in_cube)
      EXPECT_EQ(space.swept_wins(in_cube, in_cube % 2 == 0 ? 3 : 10'000), wins) << in_cube << " orbits in a cube";
  }
}

TEST(CheckSweep, EveryClassOfWinsIsMetWithTwoSizes) {
  Space space(dihedral_9, 3, 4);
  std::set<std::vector<int>> wins = wins_one_by_one(*space.graph, {{}, space.allowed});
  std::erase_if(wins, [&](const std::vector<int>& lines) {
    return std::ranges::any_of(lines, [&](int line) {
      return std::ranges::find_first_of(lines, space.graph->sets[line].shorter) != lines.end();
    });
  });
  EXPECT_FALSE(wins.empty());
  EXPECT_EQ(space.swept_wins(Cube::most_open, 3), wins);
}

// Only 8 classes of triples on 9 points are wins, and 2 of the 351,095 on 13.
TEST(CheckSweep, RareWinsAreFound) {
  for (const auto& [points, has_win] : {std::pair{9, true}, {10, false}, {11, false}, {13, true}}) {
    Space space(cyclic(points), 3, 3);
    for (const int in_cube : {1, 4, 7, 10, 13, 16, 19, 22}) {
      if (points == 13 && in_cube < 13) continue;
      EXPECT_THAT(space.swept({in_cube}), ::testing::HasSubstr(has_win ? "the first player wins" : "valid"))
          << points << " points, " << in_cube << " orbits in a cube";
    }
  }
}

// A cube that is left early reports no win, which must not pass for having none.
TEST(CheckSweep, AStoppedSweepIsNeverValid) {
  Space space(cyclic(13), 3, 3);
  std::set<std::string> reasons;
  for (int polls = 1; polls < 200; polls *= 2) {
    int left = polls;
    space.options.should_stop = [&] { return --left == 0; };
    reasons.insert(space.swept({19}).substr(0, 21));
  }
  EXPECT_THAT(reasons, ::testing::IsSubsetOf({"the check was stopped", "the first player wins"}));
  EXPECT_THAT(reasons, ::testing::Contains("the check was stopped"));
}

}  // namespace
}  // namespace avoidance::verify
