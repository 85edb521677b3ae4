// Branch and bound with a node in each lane, for a subtree in which bounds settle nearly everything. It costs a few
// nanoseconds a node, but the order of the orbits is fixed and the circuit is not simplified further.
//
// One outcome is expected, and the bound says whether it is certain: each open orbit is read as a line where that tells
// against the outcome, and as no line where that does. So each player has his own safe sets.
#pragma once

#include "families/subtree.hpp"
#include "families/vector_program.hpp"

namespace avoidance::families {

// For one thread.
class LaneSearch {
 public:
  static constexpr int most_orbits = 32;

  LaneSearch(const Tree& tree, Instructions instructions, const Limits& limits)
      : tree_(tree), limits_(limits), bound_(instructions), exact_(instructions) {}

  // The node's ties are ignored. `expected` is not listed. The subtree must outlive the calls that follow.
  void load(const Subtree& subtree, Outcome expected);
  // From a sample.
  double estimated_nodes();
  // Visits the antichains of the chosen orbits that have a listed outcome, and counts the others if asked to.
  ByOutcome<std::uint64_t> run(const ByOutcome<bool>& listed, bool counts, const FamilyVisitor& visit);

  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t words_run() const { return bound_.words_run() + exact_.words_run(); }

 private:
  // A node. Bit i says that variable i is a line, and bit 32 + i that it is open.
  using Row = std::uint64_t;

  Literal bound_on(Literal literal, bool upper);
  void add_children(Row row, std::vector<Row>& children) const;
  std::vector<Row> first_rows() const;
  void branch(std::span<const Row> rows, std::vector<Row>& children, std::uint64_t* settled);
  void load_exact();
  void solve_leaves(const ByOutcome<bool>& listed, const FamilyVisitor& visit, ByOutcome<std::uint64_t>& found);
  std::uint64_t antichains_in(std::uint32_t variables) const;

  const Tree& tree_;
  const Limits& limits_;
  const Subtree* subtree_ = nullptr;
  std::vector<int> orbits_;  // by variable, in the order of branching
  std::array<std::uint32_t, most_orbits> neighbours_{};
  std::uint32_t linked_ = 0;  // the variables that have neighbours

  VectorProgram bound_;
  std::array<Literal, 2 * most_orbits> row_bits_{};
  Outcome expected_ = Outcome::second;
  Literal certain_ = never;
  std::vector<std::array<Literal, 2>> bounds_;  // by node of the circuit: lower and upper
  std::vector<Literal> inputs_;

  VectorProgram exact_;
  std::vector<Literal> line_bits_;  // empty until a leaf needs it
  std::array<Literal, 2> wins_{};

  std::vector<Row> pending_;
  std::vector<Row> leaves_;  // whose outcome is not the expected one
  std::uint64_t nodes_ = 0;
};

}  // namespace avoidance::families
