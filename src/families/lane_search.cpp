#include "families/lane_search.hpp"

#include <random>

namespace avoidance::families {
namespace {

constexpr Literal no_bound_yet = ~Literal{0};

}  // namespace

void LaneSearch::load(const Subtree& subtree, Outcome expected) {
  assert(subtree.chosen.count() <= most_orbits);
  subtree_ = &subtree;
  expected_ = expected;
  orbits_.clear();
  subtree.chosen.for_each([&](int orbit) { orbits_.push_back(orbit); });
  // Whether a set is no line says little while its subsets are open.
  std::ranges::stable_sort(orbits_, {}, [&](int orbit) {
    return std::pair{tree_.size_of(orbit), -subtree.influence_of(orbit)};
  });
  bound_.reset(1);
  for (Literal& bit : row_bits_) bit = bound_.add_variable(0);
  bounds_.assign(subtree.circuit.nodes(), {no_bound_yet, no_bound_yet});
  bounds_[0] = {never, never};
  linked_ = 0;
  for (std::size_t variable = 0; variable < orbits_.size(); ++variable) {
    const Literal line = row_bits_[variable];
    bounds_[orbits_[variable] + 1] = {line, bound_.either(line, row_bits_[most_orbits + variable])};
    neighbours_[variable] = 0;
    for (std::size_t other = 0; other < orbits_.size(); ++other) {
      neighbours_[variable] |= std::uint32_t{tree_.neighbours(orbits_[variable]).has(orbits_[other])} << other;
    }
    linked_ |= neighbours_[variable];
  }
  const auto [first, second] = subtree.circuit.wins;
  certain_ = expected == Outcome::draw
                 ? bound_.both(bound_on(negation(first), false), bound_on(negation(second), false))
                 : bound_on(expected == Outcome::first ? first : second, false);
  bound_.allocate(limits_);
  line_bits_.clear();
}

Literal LaneSearch::bound_on(Literal literal, bool upper) {
  const bool upper_of_node = upper != ((literal & 1) != 0);
  Literal& bound = bounds_[node_of(literal)][upper_of_node ? 1 : 0];
  if (bound == no_bound_yet) {
    const std::size_t base = inputs_.size();
    for (const Literal input : subtree_->circuit.inputs(node_of(literal))) {
      const Literal made = bound_on(input, upper_of_node);
      inputs_.push_back(made);
    }
    bound = bound_.add_gate(std::span(inputs_).subspan(base));
    inputs_.resize(base);
  }
  return bound ^ (literal & 1);
}

std::uint64_t LaneSearch::antichains_in(std::uint32_t variables) const {
  int busiest = 0;
  int most = 0;
  std::uint32_t linked = 0;
  for (const int variable : orbits::points_of(variables & linked_)) {
    const int count = std::popcount(neighbours_[variable] & variables);
    linked |= neighbours_[variable] & variables;
    busiest = count > most ? variable : busiest;
    most = std::max(most, count);
  }
  const std::uint32_t others = linked & ~(1U << busiest);
  const std::uint64_t count = most == 0 ? 1 : antichains_in(others) + antichains_in(others & ~neighbours_[busiest]);
  return count << std::popcount(variables & ~linked);
}

void LaneSearch::add_children(Row row, std::vector<Row>& children) const {
  const int variable = std::countr_zero(row >> most_orbits);
  const Row without = row & ~orbits::singleton(most_orbits + variable);
  children.push_back(without);
  children.push_back((without | orbits::singleton(variable)) & ~(Row{neighbours_[variable]} << most_orbits));
}

// A pass costs the same however few lanes are used, so the top levels are split without one.
std::vector<LaneSearch::Row> LaneSearch::first_rows() const {
  std::vector<Row> rows{orbits::full_set(static_cast<int>(orbits_.size())) << most_orbits};
  std::vector<Row> next;
  for (std::size_t level = 0; level < orbits_.size() && 2 * rows.size() <= Column::lanes; ++level, rows.swap(next)) {
    next.clear();
    for (const Row row : rows) row >> most_orbits == 0 ? next.push_back(row) : add_children(row, next);
  }
  return rows;
}

// Appends the children of the rows that the bound leaves open, and adds the completions of the others to `settled`.
void LaneSearch::branch(std::span<const Row> rows, std::vector<Row>& children, std::uint64_t* settled) {
  nodes_ += rows.size();
  bound_.load_rows(rows, row_bits_);
  bound_.run(0);
  for (std::size_t start = 0; start < rows.size(); start += 64) {
    const std::uint64_t used = orbits::full_set(static_cast<int>(rows.size() - start));
    const std::uint64_t certain = bound_.word(certain_, static_cast<int>(start / 64));
    for (const int bit : orbits::points_of(settled != nullptr ? used & certain : 0)) {
      *settled += antichains_in(rows[start + bit] >> most_orbits);
    }
    for (const int bit : orbits::points_of(used & ~certain)) {
      const Row row = rows[start + bit];
      row >> most_orbits == 0 ? leaves_.push_back(row) : add_children(row, children);
    }
  }
}

// Level by level, thinning the nodes at random whenever they overflow the lanes.
double LaneSearch::estimated_nodes() {
  std::minstd_rand random(1);
  std::vector<Row> level = first_rows();
  double nodes = 0;
  for (double weight = 1; !level.empty(); level.swap(pending_)) {
    nodes += weight * static_cast<double>(level.size());
    if (level.size() > Column::lanes) {
      weight *= static_cast<double>(level.size()) / Column::lanes;
      for (; level.size() > Column::lanes; level.pop_back()) level[random() % level.size()] = level.back();
    }
    pending_.clear();
    branch(level, pending_, nullptr);
  }
  leaves_.clear();
  return nodes;
}

void LaneSearch::load_exact() {
  const Circuit& circuit = subtree_->circuit;
  exact_.reset(1);
  std::vector<Literal> images(circuit.nodes());
  for (const int orbit : orbits_) line_bits_.push_back(images[orbit + 1] = exact_.add_variable(0));
  wins_ = exact_.add_circuit(circuit, subtree_->influence, images);
  exact_.allocate(limits_);
}

// As many as there are lanes.
void LaneSearch::solve_leaves(const ByOutcome<bool>& listed, const FamilyVisitor& visit,
                              ByOutcome<std::uint64_t>& found) {
  if (line_bits_.empty()) load_exact();
  const std::span<const Row> rows = std::span(leaves_).last(std::min<std::size_t>(Column::lanes, leaves_.size()));
  exact_.load_rows(rows, line_bits_);
  exact_.run(0);
  for (std::size_t lane = 0; lane < rows.size(); ++lane) {
    const auto outcome = outcome_from(exact_.lane(wins_[0], lane), exact_.lane(wins_[1], lane));
    ++found[outcome];
    if (!listed[outcome]) continue;
    Mask lines;
    for (const int variable : orbits::points_of(rows[lane])) lines.add(orbits_[variable]);
    visit(lines, outcome);
  }
  leaves_.resize(leaves_.size() - rows.size());
}

ByOutcome<std::uint64_t> LaneSearch::run(const ByOutcome<bool>& listed, bool counts, const FamilyVisitor& visit) {
  assert(!listed[expected_]);
  ByOutcome<std::uint64_t> found;
  std::vector<Row> batch;
  leaves_.clear();
  pending_ = first_rows();
  while (!pending_.empty()) {
    limits_.check();
    const auto taken = std::min<std::ptrdiff_t>(Column::lanes, std::ssize(pending_));
    batch.assign(pending_.end() - taken, pending_.end());
    pending_.resize(pending_.size() - taken);
    branch(batch, pending_, counts ? &found[expected_] : nullptr);
    if (leaves_.size() >= Column::lanes) solve_leaves(listed, visit, found);
  }
  while (!leaves_.empty()) solve_leaves(listed, visit, found);
  return found;
}

}  // namespace avoidance::families
