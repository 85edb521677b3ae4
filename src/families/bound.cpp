#include "families/bound.hpp"

#include <cmath>
#include <utility>

namespace avoidance::families {

// A unit begins by simplifying the whole circuit, which must be a small part of its work. A search for wins alone may
// keep many of them, and so has fewer classes to a unit in a small tree.
double unit_size(double classes, double gates, bool counts) {
  const double least = std::clamp(gates * (counts ? 256 : 4), 0x1p10, 0x1p21);
  const double units_wanted = std::clamp(classes / 0x1p30, counts ? 8192.0 : 1024.0, 0x1p17);
  return std::ceil(std::max(least, classes / units_wanted));
}

BranchAndBound::BranchAndBound(const Tree& tree, const Circuit& circuit, const Goal& goal, FamilyVisitor visit,
                               const Limits& limits)
    : tree_(tree),
      root_(circuit),
      goal_(goal),
      visit_(std::move(visit)),
      limits_(limits),
      table_(tree, goal.instructions, limits),
      lanes_(tree, goal.instructions, limits),
      monotone_(tree, goal.instructions, limits),
      levels_(tree.size() + 2) {}

double BranchAndBound::work() const {
  return static_cast<double>(300 * nodes_ + 8 * substitution_.wires_read() + 5 * lanes_.nodes() + table_.words_run() +
                             lanes_.words_run() + monotone_.words_run());
}

void BranchAndBound::spend(std::uint64_t steps) {
  unchecked_steps_ += steps;
  if (unchecked_steps_ < 100'000) return;
  unchecked_steps_ = 0;
  limits_.check();
  if (enough_ != nullptr && (*enough_)()) throw GivenUp();
}

bool BranchAndBound::settle_unless(const Bundle& bundle, const std::function<bool()>& enough) {
  assert(!goal_.counts);
  enough_ = &enough;
  bool settled = true;
  try {
    settle(bundle);
  } catch (const GivenUp&) {
    settled = false;
  }
  enough_ = nullptr;
  return settled;
}

BranchAndBound::Counts BranchAndBound::settle(const Bundle& bundle) {
  counts_.clear();
  Mask always_lines = Mask::range(0, tree_.size());
  Mask possible;
  for (const TreeNode& node : bundle) {
    always_lines = always_lines & node.lines;
    possible = possible | node.lines | node.open;
  }
  const Mask all = Mask::range(0, tree_.size());
  const Circuit& shared = simplify({&root_, all}, always_lines, possible - always_lines, shared_);
  for (const TreeNode& node : bundle) {
    explore(node, simplify({&shared, possible - always_lines}, node.lines, node.open, levels_[0].circuit), 1);
  }
  return std::exchange(counts_, {});
}

const Circuit& BranchAndBound::simplify(const Residue& residue, const Mask& lines, const Mask& open, Circuit& result) {
  if (!(residue.support - open).any()) return *residue.circuit;
  residue.support.for_each([&](int orbit) {
    substitution_.set(orbit, open.has(orbit) ? variable_literal(orbit) : lines.has(orbit) ? always : never);
  });
  substitution_.apply(*residue.circuit, result);
  return result;
}

// One unit of influence flows down from each output, and a gate shares its own equally among its inputs.
Mask BranchAndBound::weigh(const Circuit& circuit) {
  influence_.assign(circuit.nodes(), 0);
  for (const Literal output : circuit.wins) influence_[node_of(output)] += 1;
  for (std::uint32_t gate = circuit.nodes() - 1; gate >= circuit.first_gate(); --gate) {
    if (influence_[gate] == 0) continue;
    const std::span<const Literal> inputs = circuit.inputs(gate);
    const double share = influence_[gate] / static_cast<double>(inputs.size());
    for (const Literal input : inputs) influence_[node_of(input)] += share;
  }
  Mask support;
  for (int orbit = 0; orbit < tree_.size(); ++orbit) {
    support.words[orbit / 64] |= std::uint64_t{influence_[orbit + 1] > 0} << (orbit % 64);
  }
  return support;
}

void BranchAndBound::explore(const TreeNode& node, const Circuit& circuit, std::size_t depth) {
  ++nodes_;
  spend(100 + circuit.wires());
  if (!node.lines.any() && !node.open.any()) return;
  bool counting = goal_.counts;
  if (circuit.settled()) {
    const auto outcome = outcome_from(circuit.wins[0] == always, circuit.wins[1] == always);
    if (finish_settled(node, outcome)) return;
    counting = !goal_.listed[outcome];
  }
  const Residue residue{&circuit, weigh(circuit)};
  std::optional<int> wanted = counting ? tree_.size_decider(node) : std::nullopt;
  if (!wanted && finish_by_vectors(node, residue)) return;
  if (!wanted && (goal_.counts || circuit.settled())) wanted = tree_.overgroup_decider(node);
  const int orbit = tree_.towards(node, wanted ? *wanted : best_orbit(node, residue.support));
  Level& level = levels_[depth];
  for (const bool line : {true, false}) {
    if (!tree_.decide(node, orbit, line, level.child)) continue;
    explore(level.child, simplify(residue, level.child.lines, level.child.open, level.circuit), depth + 1);
  }
}

bool BranchAndBound::finish_settled(const TreeNode& node, Outcome outcome) {
  if (!goal_.listed[outcome] && !goal_.counts) return true;
  if (node.tied()) return false;
  if (goal_.listed[outcome]) {
    visit_completions(node.lines, node.open, outcome, nullptr);
    return true;
  }
  if (tree_.size_decider(node)) return false;
  counts_of(node.lines)[outcome] += antichains_in(node.open);
  return true;
}

// Where nothing is counted, lanes may search a tied node as if it were not, and what they find is sifted. That costs
// less than to decide whole blocks, unless the symmetries are many.
bool BranchAndBound::may_ignore_ties(const TreeNode& node) const {
  return !goal_.counts && !goal_.listed[Outcome::draw] && std::ssize(node.symmetries) <= goal_.ignored_symmetries;
}

// For counting, whatever is linked to the support must be chosen with it, so that the rest is a mere factor.
Mask BranchAndBound::linked_orbits(const TreeNode& node, const Mask& support) const {
  if (node.tied() && !may_ignore_ties(node)) return node.open;
  Mask chosen = support;
  for (Mask fresh = support; goal_.counts && fresh.any();) {
    Mask linked;
    fresh.for_each([&](int orbit) { linked = linked | tree_.neighbours(orbit); });
    fresh = (linked & node.open) - chosen;
    chosen = chosen | fresh;
  }
  return chosen;
}

// Unless counts are wanted, the circuit has one output, and its other families count as draws.
bool BranchAndBound::lanes_pay(const Subtree& subtree, double families_a_node) {
  const Outcome expected =
      goal_.counts && subtree.circuit.win(Player::second) != never ? Outcome::second : Outcome::draw;
  if ((subtree.node.tied() && !may_ignore_ties(subtree.node)) || goal_.listed[expected]) return false;
  lanes_.load(subtree, expected);
  // A search that counts nothing is nearly always settled by bounds, and a sample would cost as much as the rest.
  return !goal_.counts || lanes_.estimated_nodes() * families_a_node <= tree_.weight(subtree.chosen);
}

// Whether every outcome that the circuit can give is counted, and none is listed.
bool BranchAndBound::only_counts(const Circuit& circuit) const {
  const auto lists_wins = [&](Player player) { return goal_.listed[win_for(player)] && circuit.win(player) != never; };
  return goal_.counts && !goal_.listed[Outcome::draw] && !lists_wins(Player::first) && !lists_wins(Player::second);
}

bool BranchAndBound::finish_by_vectors(const TreeNode& node, const Residue& residue) {
  const Subtree subtree{node, *residue.circuit, influence_, linked_orbits(node, residue.support)};
  const Mask& chosen = subtree.chosen;
  // The vectors of a large circuit overflow the cache, and one more line shrinks it greatly.
  constexpr std::size_t large_circuit = 200'000;
  constexpr int most_orbits_with_it = 20;
  if (residue.circuit->wires() > large_circuit && chosen.count() > most_orbits_with_it) return false;
  constexpr double gain_of_monotony = 4;
  // Without counts, bounds settle most of a subtree, so a tied node is better split until lanes can take it.
  const int table_orbits = goal_.counts ? goal_.table_orbits : goal_.table_orbits * 4 / 5;
  const int always_by_table = goal_.counts ? table_orbits : table_orbits * 3 / 4;
  const bool sifted = node.tied() && may_ignore_ties(node);
  const bool monotone = only_counts(*residue.circuit) && monotone_.suits(subtree);
  const double families_a_node = goal_.families_a_node * (monotone ? gain_of_monotony : 1);
  const bool by_lanes = (sifted || chosen.count() > always_by_table) && chosen.count() <= goal_.lane_orbits &&
                        lanes_pay(subtree, families_a_node);
  if (!by_lanes && monotone && chosen.count() <= goal_.monotone_orbits) {
    count_choices(subtree, monotone_.run());
    return true;
  }
  if (!by_lanes && (sifted || chosen.count() > table_orbits)) return false;
  const FamilyVisitor visit = [&](const Mask& lines, Outcome outcome) {
    Mask rest = node.open - chosen;
    lines.for_each([&](int orbit) { rest = rest - tree_.neighbours(orbit); });
    visit_completions(node.lines | lines, rest, outcome, sifted ? &node : nullptr);
  };
  const ByOutcome<std::uint64_t> found =
      by_lanes ? lanes_.run(goal_.listed, goal_.counts, visit) : table_.run(subtree, goal_.listed, visit);
  count_choices(subtree, found);
  return true;
}

void BranchAndBound::count_choices(const Subtree& subtree, const ByOutcome<std::uint64_t>& found) {
  for (const Outcome outcome : all_outcomes) {
    if (!goal_.counts || goal_.listed[outcome] || found[outcome] == 0) continue;
    counts_of(subtree.node.lines)[outcome] += found[outcome] * antichains_in(subtree.node.open - subtree.chosen);
  }
}

// A line also decides its neighbours, so they add to an orbit's worth.
int BranchAndBound::best_orbit(const TreeNode& node, const Mask& support) const {
  constexpr double worth_of_a_neighbour = 0.1;
  const Mask& candidates = goal_.counts || !support.any() ? node.open : support;
  double total = 1e-300;
  support.for_each([&](int orbit) { total += influence_[orbit + 1]; });
  int best = 0;
  double most = -1;
  candidates.for_each([&](int orbit) {
    const double worth =
        influence_[orbit + 1] / total + worth_of_a_neighbour * (tree_.neighbours(orbit) & candidates).count();
    if (worth <= most) return;
    best = orbit;
    most = worth;
  });
  return best;
}

void BranchAndBound::visit_completions(const Mask& lines, Mask open, Outcome outcome, const TreeNode* sieve) {
  spend(1000);
  if (lines.any() && (sieve == nullptr || tree_.has_leaf(*sieve, lines))) visit_(lines, outcome);
  while (open.any()) {
    const int orbit = open.least();
    open.drop(orbit);
    Mask more = lines;
    more.add(orbit);
    visit_completions(more, open - tree_.neighbours(orbit), outcome, sieve);
  }
}

// The empty one included. An orbit without neighbours doubles the count, and the one with most is taken or left.
std::uint64_t BranchAndBound::antichains_in(Mask orbits) {
  constexpr std::size_t remembered = 1 << 15;
  int busiest = 0;
  int most = 0;
  int alone = 0;
  Mask(orbits).for_each([&](int orbit) {
    const int count = (tree_.neighbours(orbit) & orbits).count();
    if (count == 0) orbits.drop(orbit);
    alone += count == 0 ? 1 : 0;
    busiest = count > most ? orbit : busiest;
    most = std::max(most, count);
  });
  if (most <= 1) {
    std::uint64_t count = 1;
    for (int pairs = orbits.count() / 2; pairs > 0; --pairs) count *= 3;
    return count << alone;
  }
  counted_.resize(remembered);
  Counted& known = counted_[orbits.hash() % remembered];
  if (known.orbits != orbits) {
    spend(100);
    Mask others = orbits;
    others.drop(busiest);
    const std::uint64_t count = antichains_in(others - tree_.neighbours(busiest)) + antichains_in(others);
    known = {orbits, count};
  }
  return known.antichains << alone;
}

ByOutcome<std::uint64_t>& BranchAndBound::counts_of(const Mask& lines) {
  return counts_[{tree_.size_of(lines.least()), tree_.size_of(lines.greatest())}];
}

}  // namespace avoidance::families
