#include "exists/ledger.hpp"
#include "exists/risk.hpp"
#include "exists/small_groups.hpp"
#include "exists/space.hpp"
#include "exists/task.hpp"
#include "exists/witness.hpp"

namespace avoidance::exists {
namespace {

OrbitList random_orbits(const SetOrbits& sets, int least_size, Random& random) {
  const OrbitIndex first = sets.first_of_size(least_size);
  OrbitList lines(1 + random_below(random, 5));
  for (OrbitIndex& line : lines) line = first + random_below(random, sets.count() - first);
  return lines;
}

double plain_risk(const std::vector<PointSet>& lines, PointSet free, PointSet first, PointSet second) {
  const auto loses = [&](PointSet set) {
    return std::ranges::any_of(lines, [&](PointSet line) { return orbits::is_subset(line, set); });
  };
  if (loses(second)) return 0;
  if (loses(first) || free == 0) return 1;
  const bool first_moves = orbits::set_size(first) == orbits::set_size(second);
  double risk = first_moves ? 1 : 0;
  for (const int point : orbits::points_of(free)) {
    const PointSet move = orbits::singleton(point);
    risk = first_moves ? std::min(risk, plain_risk(lines, free ^ move, first | move, second))
                       : risk + plain_risk(lines, free ^ move, first, second | move) / orbits::set_size(free);
  }
  return risk;
}

TEST(RiskSweep, AgreesWithPlainRecursion) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const int points = 4 + round % 3 + round / 18;
    const PositionGraph graph(testing::random_group(random, points));
    RiskSweep sweep(graph);
    for (int pass = 0; pass < 2; ++pass) {
      std::array<OrbitList, risk_lanes> games;
      const OrbitList shared = random_orbits(graph.set_orbits(), 2, random);
      for (OrbitList& game : games) {
        game = random_orbits(graph.set_orbits(), 2, random);
        game.push_back(shared.front());  // so that some sets are dead
      }
      sweep.evaluate(games);
      for (int lane = 0; lane < risk_lanes; ++lane) {
        const Game game(points, graph.set_orbits().family(games[lane]));
        EXPECT_NEAR(sweep.risk(lane), plain_risk(game.line_sets(), orbits::full_set(points), 0, 0), 1e-5);
        EXPECT_EQ(sweep.risk(lane) == 0, testing::brute_force(game).outcome == Outcome::first);
      }
    }
  }
}

TEST(Evaluator, AgreesWithPlainMinimaxByGraphAndBySearch) {
  const NamedGroup named = plane_group();
  Tables tables(1);
  const Case subject{named, {{3, 9}}, tables};
  for (const bool by_graph : {true, false}) {
    Random random(4);
    std::vector<OrbitList> wins;
    std::vector<OrbitList> wanted;
    families::Evaluator evaluator =
        subject.evaluator({by_graph, {0, 1e8}}, [&](const OrbitList& lines) { wins.push_back(lines); }, {});
    for (int round = 0; round < 700; ++round) {
      const OrbitList lines = minimal_orbits(evaluator.orbits(), random_orbits(evaluator.orbits(), 3, random));
      const Game game = game_of(evaluator.orbits(), lines, {});
      EXPECT_EQ(game.reduction().holding_another, 0U);
      if (testing::brute_force(game).outcome == Outcome::first) wanted.push_back(lines);
      evaluator.add(lines);
    }
    evaluator.flush();
    EXPECT_EQ(wins, wanted);
    EXPECT_FALSE(wins.empty());
  }
}

TEST(FamilySpace, ChoicesAreDistinctAndComplete) {
  for (const int most : {1, 3, 7, 9}) {
    std::set<OrbitList> seen;
    for (OrbitList chosen; next_choice(chosen, 7, most);) {
      EXPECT_TRUE(std::ranges::adjacent_find(chosen, std::greater_equal()) == chosen.end() && chosen.back() < 7);
      EXPECT_TRUE(seen.insert(chosen).second);
    }
    EXPECT_EQ(seen.size(), most == 1 ? 7 : (most == 3 ? 63 : 127));
  }
}

TEST(Witness, IsRefusedUnlessTheFirstPlayerWins) {
  EXPECT_THROW(confirmed_witness(labelled(affine_test_group(7, 1, 3)), {{0, 1, 3}}, Presentation::own_group, {}),
               std::logic_error);
}

// A subgroup, relabelled, and the group.
Candidates relabelled_pair(NamedGroup below, const NamedGroup& above, const Permutation& by) {
  for (Permutation& generator : below.group.generators) generator = generator.conjugate(by);
  return {{below, above}, {{0, 1, by}}};
}

TEST(Ledger, PassesAWinDownWithItsRelabelling) {
  Random random(5);
  const Candidates pair = relabelled_pair(affine_test_group(11, 1, 2), affine_test_group(11, 2, 2),
                                          testing::random_permutation(random, 11));
  const Answer above = search_group(pair.groups[1], {}, {}, {});
  const Finding win{.group = labelled(pair.groups[1]), .verdict = Verdict::yes, .witness = above.witness};
  const SearchOptions options;
  Ledger ledger(pair, {}, options);
  ledger.record(1, win);
  EXPECT_EQ(ledger.group_answer(0).method, Method::subgroups);
  expect_valid_witness(ledger.group_answer(0), pair.groups[0]);
  for (const Conditions& conditions : {Conditions{.orbits = 5}, Conditions{.exact = true}}) {
    Ledger separate(pair, conditions, options);
    separate.record(1, win);
    EXPECT_EQ(separate.verdict(0), Verdict::unknown);
  }
}

TEST(Ledger, PassesOnlyAPlainNoUp) {
  const Candidates pair =
      relabelled_pair(affine_test_group(11, 1, 2), affine_test_group(11, 2, 2), Permutation::identity(11));
  const SearchOptions options;
  Ledger ledger(pair, {}, options);
  ledger.record(0, {.conditions = {{3, 3}}});
  ledger.record(0, {.conditions = {.orbits = 1}});
  ledger.record(1, {.conditions = {{4, 4}}});
  EXPECT_FALSE(ledger.open(1, {{3, 3}}));
  EXPECT_TRUE(ledger.open(1, {{5, 5}, 1}));
  EXPECT_TRUE(ledger.open(0, {{4, 4}}));
  // Wins may mix sizes, so ruling out each size alone settles nothing.
  ledger.record(1, {.conditions = {{5, 5}}});
  EXPECT_EQ(ledger.verdict(1), Verdict::unknown);
}

}  // namespace
}  // namespace avoidance::exists
