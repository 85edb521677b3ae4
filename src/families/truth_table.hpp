// The outcomes of all completions of a node with few open orbits, without a visit to any. Ten orbits are spread over
// the lanes of a vector, and there is one pass for each antichain of the others. That a choice is an antichain, and
// that it is a leaf of the tree, are further gates of the same circuit.
#pragma once

#include <functional>

#include "families/tree.hpp"
#include "families/vector_pass.hpp"

namespace avoidance::families {

// An array by outcome: second, draw, first.
template <class Value>
struct ByOutcome {
  std::array<Value, 3> values{};

  Value& operator[](Outcome outcome) { return values[static_cast<int>(outcome) + 1]; }
  const Value& operator[](Outcome outcome) const { return values[static_cast<int>(outcome) + 1]; }
};
inline constexpr std::array all_outcomes{Outcome::second, Outcome::draw, Outcome::first};

// For one thread.
class TruthTable {
 public:
  TruthTable(const Tree& tree, Instructions instructions) : tree_(tree), instructions_(instructions) {}

  // `chosen` is some of the node's open orbits: all that the circuit's outputs read, and all if the node is tied. By
  // node of the circuit, `influence` is positive where the outputs read it.
  void load(const Node& node, const Mask& chosen, const Circuit& circuit, std::span<const double> influence);

  using Visitor = std::function<void(const Mask& lines, Outcome outcome)>;
  // Counts the antichains of the chosen orbits, and visits those with a listed outcome.
  ByOutcome<std::uint64_t> run(const ByOutcome<bool>& listed, const Visitor& visit, const orbits::Limits& limits);

  std::uint64_t wires_read() const { return wires_read_; }

 private:
  Literal value_of(const Node& node, int orbit) const;
  Literal both(Literal a, Literal b);
  Literal either(Literal a, Literal b) { return negation(both(negation(a), negation(b))); }
  Literal comes_first(const Node& node, std::uint32_t symmetry);
  Literal preserved(const Node& node, std::uint32_t overgroup);
  void require_antichain();
  void visit_lanes(const Mask& outer, Outcome outcome, int word, std::uint64_t lanes, const Visitor& visit) const;

  const Tree& tree_;
  Instructions instructions_;
  std::vector<int> orbits_;  // by variable of the program
  Circuit program_;
  Literal valid_ = always;
  std::vector<Literal> images_;  // by node of the loaded circuit
  std::vector<Literal> inputs_;
  std::vector<Literal> needs_;
  std::vector<Column> values_;
  std::uint64_t wires_read_ = 0;
};

}  // namespace avoidance::families
