#include "families/truth_table.hpp"

namespace avoidance::families {
namespace {

// In lane i, variable v is bit v of i.
const std::array<Column, Column::log_lanes> lane_bits = [] {
  std::array<Column, Column::log_lanes> columns;
  for (int lane = 0; lane < Column::lanes; ++lane) {
    for (const int bit : orbits::points_of(lane)) columns[bit].set(lane);
  }
  return columns;
}();

}  // namespace

Literal TruthTable::value_of(const Node& node, int orbit) const {
  if (node.open.has(orbit)) return images_[orbit + 1];
  return node.lines.has(orbit) ? always : never;
}

Literal TruthTable::both(Literal a, Literal b) {
  if (a > b) std::swap(a, b);
  if (is_constant(a)) return a == never ? never : b;
  return program_.add_gate(std::array{a, b});
}

// The choice is at least its image, comparing the block first. All the completions with one choice on the block lie
// below this node, so the order of the other orbits need not agree with any other node's.
Literal TruthTable::comes_first(const Node& node, std::uint32_t symmetry) {
  const std::span<const std::uint16_t> image = tree_.antichains().symmetry(symmetry);
  Literal at_least = always;
  for (Mask rest : {node.open - node.block, node.block}) {
    while (rest.any()) {
      const int orbit = rest.greatest();
      rest.drop(orbit);
      if (image[orbit] == orbit) continue;
      const Literal own = value_of(node, orbit);
      const Literal not_other = negation(value_of(node, image[orbit]));
      at_least = either(both(own, not_other), both(either(own, not_other), at_least));
    }
  }
  return at_least;
}

Literal TruthTable::preserved(const Node& node, std::uint32_t overgroup) {
  inputs_.clear();
  (node.open & tree_.joined(overgroup)).for_each([&](int orbit) {
    const Mask& joined = tree_.joined_with(overgroup, orbit);
    const int leader = ((joined - node.open).any() ? joined - node.open : joined).least();
    if (leader == orbit) return;
    const Literal own = value_of(node, orbit);
    const Literal other = value_of(node, leader);
    inputs_.push_back(either(both(own, other), both(negation(own), negation(other))));
  });
  return program_.add_gate(inputs_);
}

// The passes see to the pairs of which neither orbit is in the lanes.
void TruthTable::require_antichain() {
  for (std::size_t low = 0; low < std::min<std::size_t>(Column::log_lanes, orbits_.size()); ++low) {
    inputs_.clear();
    for (std::size_t high = low + 1; high < orbits_.size(); ++high) {
      if (tree_.neighbours(orbits_[low]).has(orbits_[high])) inputs_.push_back(negation(variable_literal(high)));
    }
    if (!inputs_.empty()) needs_.push_back(either(negation(variable_literal(low)), program_.add_gate(inputs_)));
  }
}

void TruthTable::load(const Node& node, const Mask& chosen, const Circuit& circuit, std::span<const double> influence) {
  assert(!node.tied() || chosen == node.open);
  orbits_.clear();
  // Orbits with many neighbours would waste the most lanes, so they go last.
  chosen.for_each([&](int orbit) {
    orbits_.push_back((tree_.neighbours(orbit) & chosen).count() * Mask::capacity + orbit);
  });
  std::ranges::sort(orbits_);
  images_.resize(std::max<std::size_t>(images_.size(), circuit.nodes()));
  for (std::size_t variable = 0; variable < orbits_.size(); ++variable) {
    orbits_[variable] %= Mask::capacity;
    images_[orbits_[variable] + 1] = variable_literal(variable);
  }
  program_.reset(std::max<std::size_t>(Column::log_lanes, orbits_.size()));
  const auto image_of = [&](Literal literal) { return images_[node_of(literal)] ^ (literal & 1); };
  for (std::uint32_t gate = circuit.first_gate(); gate < circuit.nodes(); ++gate) {
    if (influence[gate] == 0) continue;
    inputs_.clear();
    for (const Literal input : circuit.inputs(gate)) inputs_.push_back(image_of(input));
    images_[gate] = program_.add_gate(inputs_);
  }
  program_.wins = {image_of(circuit.wins[0]), image_of(circuit.wins[1])};

  needs_.clear();
  for (std::size_t spare = orbits_.size(); spare < Column::log_lanes; ++spare) {
    needs_.push_back(negation(variable_literal(spare)));
  }
  require_antichain();
  for (const std::uint32_t symmetry : node.symmetries) needs_.push_back(comes_first(node, symmetry));
  for (const Node::Overgroup& above : node.overgroups) needs_.push_back(negation(preserved(node, above.number)));
  valid_ = program_.add_gate(needs_);
}

void TruthTable::visit_lanes(const Mask& outer, Outcome outcome, int word, std::uint64_t lanes,
                             const Visitor& visit) const {
  for (const int bit : orbits::points_of(lanes)) {
    Mask lines = outer;
    for (const int variable : orbits::points_of(64 * word + bit)) lines.add(orbits_[variable]);
    visit(lines, outcome);
  }
}

ByOutcome<std::uint64_t> TruthTable::run(const ByOutcome<bool>& listed, const Visitor& visit,
                                         const orbits::Limits& limits) {
  if (values_.size() < program_.nodes()) {
    limits.reserve_memory(1.0 * sizeof(Column) * program_.nodes(), "a truth table");
    values_ = {};
    values_.resize(program_.nodes() + program_.nodes() / 4);
    std::ranges::copy(lane_bits, values_.begin() + 1);
  }
  ByOutcome<std::uint64_t> counts;
  const std::size_t outer_count = program_.first_gate() - 1 - Column::log_lanes;
  for (std::uint64_t choice = 0; choice < orbits::singleton(static_cast<int>(outer_count)); ++choice) {
    Mask outer;
    Mask barred;
    for (const int bit : orbits::points_of(choice)) {
      outer.add(orbits_[Column::log_lanes + bit]);
      barred = barred | tree_.neighbours(orbits_[Column::log_lanes + bit]);
    }
    if ((outer & barred).any()) continue;
    for (std::size_t bit = 0; bit < outer_count; ++bit) {
      values_[1 + Column::log_lanes + bit].words.fill(-(choice >> bit & 1));
    }
    evaluate_gates(program_, values_, instructions_);
    wires_read_ += program_.wires();
    for (int word = 0; word < Column::lanes / 64; ++word) {
      const std::uint64_t valid = word_of(values_, valid_, word);
      const std::uint64_t first = valid & word_of(values_, program_.wins[0], word);
      const std::uint64_t second = valid & word_of(values_, program_.wins[1], word);
      const auto take = [&](Outcome outcome, std::uint64_t lanes) {
        counts[outcome] += std::popcount(lanes);
        if (listed[outcome] && lanes != 0) visit_lanes(outer, outcome, word, lanes, visit);
      };
      take(Outcome::first, first);
      take(Outcome::second, second);
      take(Outcome::draw, valid & ~first & ~second);
    }
  }
  return counts;
}

}  // namespace avoidance::families
