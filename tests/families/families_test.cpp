#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "families/bound.hpp"
#include "families/count.hpp"
#include "families/evaluator.hpp"
#include "support/brute_force.hpp"
#include "support/random_games.hpp"

namespace avoidance::families {
namespace {

using orbits::OrbitMask;
using orbits::OrbitPoset;
using testing::random_between;
using Outcomes = std::map<OrbitMask, Outcome>;
using FlatCounts = std::map<std::tuple<int, int, Outcome>, std::uint64_t>;

const Limits unlimited;

// The maps x -> ax + b modulo n, for the powers a of the multipliers.
Group affine_maps(int points, const std::vector<int>& multipliers) {
  Group group = orbits::cyclic_group(points);
  for (const int multiplier : multipliers) {
    std::vector<int> images(points);
    for (int point = 0; point < points; ++point) images[point] = point * multiplier % points;
    group.generators.emplace_back(images);
  }
  return group;
}

Group all_affine_maps(int points) {
  std::vector<int> units;
  for (int multiplier = 2; multiplier < points; ++multiplier) {
    if (std::gcd(multiplier, points) == 1) units.push_back(multiplier);
  }
  return affine_maps(points, units);
}

Evaluator::Settings with_graph(const Group& group) { return {.graph = std::make_shared<const PositionGraph>(group)}; }

Evaluator evaluator_into(Outcomes& outcomes, const OrbitPoset& poset, const Evaluator::Settings& settings) {
  const auto keep = [&](orbits::OrbitMaskView lines, Outcome outcome) {
    outcomes[{lines.begin(), lines.end()}] = outcome;
  };
  return {std::make_shared<const orbits::SetOrbits>(poset.orbits()), settings, keep, {}};
}

void add_count(FlatCounts& counts, const Tree& tree, const OrbitMask& lines, Outcome outcome) {
  const Mask mask = Mask::of(lines);
  ++counts[{tree.size_of(mask.least()), tree.size_of(mask.greatest()), outcome}];
}

// Every way of working is reached by some of these.
BranchAndBound::Goal random_goal(testing::Random& random) {
  const std::vector<Instructions> instructions = available_instructions();
  BranchAndBound::Goal goal{.counts = random() % 3 != 0,
                            .table_orbits = random_between(random, 0, 1) * random_between(random, 1, 16),
                            .monotone_orbits = random_between(random, 0, 1) * 16,
                            .lane_orbits = random_between(random, 0, 1) * LaneSearch::most_orbits,
                            .families_a_node = 0,
                            .instructions = instructions[random() % instructions.size()]};
  goal.listed = {{random() % 4 == 0, random() % 4 == 0, random() % 2 == 0}};
  return goal;
}

// `wanted` has the bundles' families as `name` gives them.
template <class Name>
void expect_settled_as(const Outcomes& wanted, const Tree& tree, const Circuit& circuit,
                       const std::vector<Bundle>& bundles, const BranchAndBound::Goal& goal, Name name) {
  Outcomes wanted_listed;
  FlatCounts wanted_counts;
  for (const auto& [lines, outcome] : wanted) {
    if (goal.listed[outcome]) wanted_listed[lines] = outcome;
    if (!goal.listed[outcome] && goal.counts) add_count(wanted_counts, tree, lines, outcome);
  }
  Outcomes listed;
  FlatCounts counts;
  const auto visit = [&](const Mask& lines, Outcome outcome) {
    EXPECT_TRUE(listed.emplace(name(lines), outcome).second);
  };
  BranchAndBound bound(tree, circuit, goal, visit, unlimited);
  for (const Bundle& bundle : bundles) {
    for (const auto& [sizes, found] : bound.settle(bundle)) {
      for (const Outcome outcome : all_outcomes) {
        if (found[outcome] > 0) counts[{sizes.first, sizes.second, outcome}] += found[outcome];
      }
    }
  }
  EXPECT_TRUE(listed == wanted_listed) << listed.size() << " listed, of " << wanted_listed.size();
  EXPECT_EQ(counts, wanted_counts);
}

TEST(OutcomeCircuit, AgreesWithBruteForceUnderAllRules) {
  testing::Random random(1);
  std::set<Outcome> seen;
  for (int trial = 0; trial < 250; ++trial) {
    const int points = random_between(random, 1, 7);
    const int shortest = random_between(random, 1, (points + 1) / 2);
    const OrbitPoset poset(testing::random_group(random, points), {shortest, random_between(random, shortest, points)});
    const Rules rules = testing::random_rules(random);
    const auto circuit = std::make_shared<const Circuit>(outcome_circuit(poset.orbits(), rules, {}, {}));
    Outcomes outcomes;
    Evaluator evaluator = evaluator_into(outcomes, poset, {.rules = rules, .circuit = circuit});
    for (int game = 0; game < 6; ++game) {
      std::vector<OrbitIndex> lines(random_between(random, 1, 4));
      for (OrbitIndex& line : lines) line = random() % poset.size();
      evaluator.add(lines);
    }
    evaluator.flush();
    for (const auto& [lines, outcome] : outcomes) {
      const Game game = game_of(poset.orbits(), orbits::orbits_in(lines), {});
      ASSERT_EQ(outcome, testing::brute_force(game, rules).outcome) << full_name(rules) << " in trial " << trial;
      seen.insert(outcome);
    }
  }
  EXPECT_EQ(seen.size(), 3U);
}

TEST(BranchAndBound, AgreesWithTheEnumerationUnderSymmetriesAndOvergroups) {
  testing::Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const int points = random_between(random, 4, 9);
    const int shortest = random_between(random, 1, points / 2);
    const OrbitPoset poset(orbits::cyclic_group(points), {shortest, random_between(random, shortest, points)});
    orbits::Antichains antichains(poset, trial % 4 == 0 ? poset.orbits().group() : all_affine_maps(points));
    if (trial % 3 == 0) antichains.exclude_invariant_under(affine_maps(points, {points - 1}));
    if (antichains.symmetry_count() == 1 && poset.size() > 40) continue;
    const Rules rules = trial % 2 == 0 ? Rules::avoid : testing::random_rules(random);
    const auto circuit = std::make_shared<const Circuit>(outcome_circuit(poset.orbits(), rules, {}, {}));
    Outcomes wanted;
    Evaluator evaluator =
        evaluator_into(wanted, poset,
                       rules == Rules::avoid ? with_graph(poset.orbits().group())
                                             : Evaluator::Settings{.rules = rules, .circuit = circuit});
    antichains.walk([&](const orbits::Antichain& antichain) { evaluator.add(antichain.orbits); });
    evaluator.flush();
    const Tree tree(antichains);
    const auto bundles = tree.cut(Mask::range(0, tree.size()), trial % 5 == 0 ? 100 : 1e300, {});
    SCOPED_TRACE(trial);
    const BranchAndBound::Goal sifted{
        .listed = {{trial % 2 == 1, false, true}}, .counts = false, .ignored_symmetries = 9};
    for (const BranchAndBound::Goal& goal : {random_goal(random), sifted}) {
      expect_settled_as(wanted, tree, *circuit, bundles, goal,
                        [&](const Mask& lines) { return antichains.canonical_image(lines.words); });
    }
  }
}

// Alternate layers are negated, so the output rises with some variables and falls with the others.
Circuit random_monotone_circuit(testing::Random& random, int variables) {
  Circuit circuit(variables);
  std::vector<Literal> layer(variables);
  for (int variable = 0; variable < variables; ++variable)
    layer[variable] = variable_literal(variable) ^ (random() % 2);
  for (const int width : {20, 12, 6, 1}) {
    std::vector<Literal> next(width);
    for (Literal& gate : next) {
      std::ranges::shuffle(layer, random);
      gate = negation(circuit.add_gate(std::span(layer).first(random_between(random, 2, 4))));
    }
    layer = next;
  }
  circuit.wins[random() % 2] = layer[0];
  return circuit;
}

Outcome plain_outcome(const Circuit& circuit, PointSet lines) {
  std::vector<bool> values(circuit.nodes());
  const auto holds = [&](Literal literal) { return values[node_of(literal)] != ((literal & 1) != 0); };
  for (std::uint32_t node = 1; node < circuit.nodes(); ++node) {
    values[node] =
        node < circuit.first_gate() ? (lines >> (node - 1) & 1) != 0 : std::ranges::all_of(circuit.inputs(node), holds);
  }
  return outcome_from(holds(circuit.wins[0]), holds(circuit.wins[1]));
}

TEST(MonotoneTable, CountsAsPlainEvaluationDoes) {
  testing::Random random(7);
  for (int trial = 0; trial < 24; ++trial) {
    const int variables = MonotoneTable::least_orbits + trial % 6;
    const OrbitPoset poset(Group{variables, {}}, {1, 1});
    const orbits::Antichains antichains(poset, poset.orbits().group());
    const Tree tree(antichains);
    const TreeNode root = tree.root().value();
    Circuit circuit = random_monotone_circuit(random, variables);
    ByOutcome<std::uint64_t> wanted;
    for (PointSet lines = 0; lines < orbits::singleton(variables); ++lines) ++wanted[plain_outcome(circuit, lines)];
    const std::vector<double> influence(circuit.nodes() + 3, 1);
    const Subtree subtree{root, circuit, influence, root.open};
    for (const Instructions instructions : available_instructions()) {
      MonotoneTable table(tree, instructions, unlimited);
      ASSERT_TRUE(table.suits(subtree)) << trial;
      EXPECT_EQ(table.run().values, wanted.values) << trial;
    }
    const Literal both = circuit.add_gate(std::array{variable_literal(0), variable_literal(1)});
    const Literal neither = circuit.add_gate(std::array{negation(variable_literal(0)), negation(variable_literal(1))});
    circuit.wins = {circuit.add_gate(std::array{negation(both), negation(neither)}), never};
    EXPECT_FALSE(MonotoneTable(tree, Instructions::portable, unlimited).suits(subtree));
  }
}

void add_completions(const Tree& tree, const Mask& lines, Mask open, Evaluator& evaluator) {
  if (lines.any()) evaluator.add(orbits::OrbitMaskView(lines.words));
  while (open.any()) {
    const int orbit = open.least();
    open.drop(orbit);
    add_completions(tree, lines | Mask::range(orbit, orbit + 1), open - tree.neighbours(orbit), evaluator);
  }
}

TEST(BranchAndBound, AgreesWithTheSweepOnRandomSubtreesOfLargerDegrees) {
  testing::Random random(3);
  for (const auto& [points, sizes] : {std::pair{10, SizeRange{}}, {11, {}}, {11, {5, 6}}, {12, {3, 4}}, {13, {3, 3}}}) {
    const OrbitPoset poset(orbits::cyclic_group(points), sizes);
    const orbits::Antichains antichains(poset, poset.orbits().group());
    const Tree tree(antichains);
    const Circuit circuit = outcome_circuit(poset.orbits(), Rules::avoid, {}, {});
    const Evaluator::Settings settings = with_graph(poset.orbits().group());
    for (int trial = 0; trial < 6; ++trial) {
      TreeNode node = tree.root().value();
      for (TreeNode child; tree.weight(node.open) > 4000; node = child) {
        const std::vector<OrbitIndex> open = orbits::orbits_in(node.open.words);
        const int orbit = static_cast<int>(open[random() % open.size()]);
        tree.decide(node, orbit, random() % (2 + (tree.neighbours(orbit) & node.open).count()) == 0, child);
      }
      Outcomes wanted;
      Evaluator evaluator = evaluator_into(wanted, poset, settings);
      add_completions(tree, node.lines, node.open, evaluator);
      evaluator.flush();
      SCOPED_TRACE(std::to_string(points) + " points, trial " + std::to_string(trial));
      expect_settled_as(wanted, tree, circuit, {{node}}, random_goal(random), [&](const Mask& lines) {
        return OrbitMask(lines.words.begin(), lines.words.begin() + static_cast<std::ptrdiff_t>(poset.words()));
      });
    }
  }
}

TEST(BranchAndBound, GivesUpWhenToldAndThenStillWorks) {
  const OrbitPoset poset(orbits::cyclic_group(9), {});
  const orbits::Antichains antichains(poset, all_affine_maps(9));
  const Tree tree(antichains);
  const Circuit circuit = outcome_circuit(poset.orbits(), Rules::avoid, {.second = false}, {});
  int wins = 0;
  BranchAndBound bound(
      tree, circuit, {.listed = {{false, false, true}}, .counts = false, .table_orbits = 0, .lane_orbits = 0},
      [&](const Mask&, Outcome) { ++wins; }, unlimited);
  EXPECT_FALSE(bound.settle_unless({tree.root().value()}, [] { return true; }));
  wins = 0;
  EXPECT_TRUE(bound.settle_unless({tree.root().value()}, [] { return false; }));
  Outcomes outcomes;
  Evaluator evaluator = evaluator_into(outcomes, poset, with_graph(poset.orbits().group()));
  antichains.walk([&](const orbits::Antichain& antichain) { evaluator.add(antichain.orbits); });
  evaluator.flush();
  EXPECT_EQ(wins, std::ranges::count_if(outcomes, [](const auto& entry) { return entry.second == Outcome::first; }));
  EXPECT_GT(wins, 0);
}

TEST(FamilyCounter, AgreesWithAWalkSizeBySizeInAnyShares) {
  testing::Random random(4);
  for (int trial = 0; trial < 60;) {
    const int points = random_between(random, 1, 8);
    const int shortest = random_between(random, 1, points);
    const OrbitPoset poset(testing::random_group(random, points), {shortest, random_between(random, shortest, points)});
    if (poset.antichain_bound(poset.everything()) > 2e5) continue;
    ++trial;
    FamilyCounts wanted;
    orbits::Antichains(poset, poset.orbits().group()).walk([&](const orbits::Antichain& antichain) {
      ++wanted[{orbits::least_point(antichain.sizes) + 1, std::bit_width(antichain.sizes)}];
    });
    FamilyCounts counted;
    FamilyCounter counter(poset);
    for (int share = 0; share <= trial % 4; ++share) {
      for (const auto& [sizes, count] : counter.count(share, 1 + trial % 4, unlimited)) counted[sizes] += count;
    }
    EXPECT_EQ(counted, wanted);
    Integer total;
    for (const auto& [sizes, count] : wanted) total += count;
    EXPECT_EQ(FamilyCounter::total(poset, UINT64_MAX, unlimited), total);
  }
}

TEST(FamilyCounter, CountsPastSixtyFourBits) {
  const OrbitPoset poset(orbits::cyclic_group(23), {2, 3});
  Integer total;
  for (const auto& [sizes, count] : FamilyCounter(poset).count(0, 1, unlimited)) total += count;
  EXPECT_EQ(total, FamilyCounter::total(poset, UINT64_MAX, unlimited).value());
  EXPECT_GT(total, Integer(1) << 77);
}

TEST(FamilyCounter, GivesTheTotalWithinItsSteps) {
  const OrbitPoset nine(orbits::cyclic_group(9), {});
  EXPECT_EQ(FamilyCounter::total(nine, 1000, unlimited), 97828);
  EXPECT_FALSE(FamilyCounter::total(nine, 10, unlimited));
  EXPECT_EQ(FamilyCounter::total(OrbitPoset(orbits::cyclic_group(10), {}), 100'000, unlimited), 292592828);
}

}  // namespace
}  // namespace avoidance::families
