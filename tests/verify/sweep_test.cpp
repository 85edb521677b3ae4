// The replay of a sweep where it is too large for brute force: cubes, and the branches that lead to them.

#include "verify/batch_solver.hpp"
#include "verify/certificates.hpp"
#include "verify/cube.hpp"

namespace avoidance::verify {
namespace {

/// The games under a cyclic group with lines of these sizes.
struct CyclicSpace {
  CyclicSpace(int points, int smallest, int largest) : named{"C", {identity_on(points)}} {
    std::ranges::rotate(named.generators[0], named.generators[0].begin() + 1);
    Group group(named.generators, points, meter);
    graph.emplace(group, points, points / 2, meter);
    for (int orbit = 0; orbit < std::ssize(graph->sets); ++orbit) {
      const int size = size_of(graph->sets[orbit].listed);
      if (size >= smallest && size <= largest) allowed.push_back(orbit);
    }
  }

  /// "valid", or why not.
  std::string swept(int most_in_cube) {
    std::istringstream nothing;
    Rows rows(nothing, meter);
    Check check{options, meter, rows};
    try {
      check_sweep({*graph, allowed}, named, check, most_in_cube);
      return "valid";
    } catch (const Refusal& refusal) {
      return refusal.reason;
    }
  }

  Options options{.threads = 2};
  Meter meter{options};
  NamedGroup named;
  std::optional<OrbitGraph> graph;
  std::vector<int> allowed;
};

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
    CyclicSpace space(points, points == 11 ? 4 : 3, 4);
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
  const CyclicSpace space(9, 3, 4);
  EXPECT_GT(expect_same_wins(*space.graph, {{}, {space.allowed.begin(), space.allowed.begin() + 21}}), 32 * lanes);
}

// Only 8 classes of triples on 9 points are wins, and 2 of the 351,095 on 13.
TEST(CheckSweep, RareWinsAreFoundWhereverTheCubesBegin) {
  for (const auto& [points, has_win] : {std::pair{9, true}, {10, false}, {11, false}, {13, true}}) {
    CyclicSpace space(points, 3, 3);
    for (const int in_cube : {1, 4, 7, 10, 13, 16, 19, 22}) {
      if (points == 13 && in_cube < 13) continue;
      EXPECT_THAT(space.swept(in_cube), testing::HasSubstr(has_win ? "the first player wins" : "valid"))
          << points << " points, " << in_cube << " orbits in a cube";
    }
  }
}

TEST(CheckSweep, AStoppedCubeIsLeftAtOnce) {
  CyclicSpace space(9, 3, 3);
  int wins = 0;
  find_wins(
      *space.graph, {{}, space.allowed}, [&](const std::vector<int>&) { ++wins; }, true);
  EXPECT_EQ(wins, 0);
}

}  // namespace
}  // namespace avoidance::verify
