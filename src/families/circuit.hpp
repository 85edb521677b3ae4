// Boolean circuits of AND gates with any number of inputs, each of which may be negated.
//
//     node:     0       1 ... variables      variables + 1 ...
//               false   the variables        the gates, each after its inputs
//     literal:  2 * node, plus 1 if negated
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/rules.hpp"

namespace avoidance::families {

using Literal = std::uint32_t;
inline constexpr Literal never = 0;
inline constexpr Literal always = 1;

constexpr Literal negation(Literal literal) { return literal ^ 1; }
constexpr std::uint32_t node_of(Literal literal) { return literal >> 1; }
constexpr bool is_constant(Literal literal) { return literal <= always; }
constexpr Literal variable_literal(std::uint32_t variable) { return 2 * (variable + 1); }

constexpr Outcome outcome_from(bool first_wins, bool second_wins) {
  return static_cast<Outcome>(int{first_wins} - int{second_wins});
}

class Circuit {
 public:
  explicit Circuit(std::uint32_t variables = 0) { reset(variables); }
  // Drops every gate, and keeps the memory.
  void reset(std::uint32_t variables);

  std::uint32_t first_gate() const { return first_gate_; }
  std::uint32_t nodes() const { return first_gate_ + static_cast<std::uint32_t>(starts_.size()) - 1; }
  std::size_t wires() const { return inputs_.size(); }
  // In increasing order.
  std::span<const Literal> inputs(std::uint32_t gate) const {
    return {inputs_.data() + starts_[gate - first_gate_], inputs_.data() + starts_[gate - first_gate_ + 1]};
  }

  // A new gate with exactly these inputs.
  Literal add_gate(std::span<const Literal> literals) {
    for (const Literal literal : literals) inputs_.push_back(literal);
    starts_.push_back(static_cast<std::uint32_t>(inputs_.size()));
    return 2 * (nodes() - 1);
  }

  // By player: he wins.
  std::array<Literal, 2> wins{};
  Literal win(Player player) const { return wins[static_cast<int>(player)]; }
  bool settled() const { return is_constant(wins[0]) && is_constant(wins[1]); }

 private:
  std::uint32_t first_gate_ = 1;
  std::vector<std::uint32_t> starts_;
  std::vector<Literal> inputs_;
};

// Adds gates to a circuit so that none has a constant or repeated input, and no two are equal. Symmetric and
// transposed positions thereby become one gate.
class GateMaker {
 public:
  // Starts on a circuit, which must outlive the calls that follow. If `thorough`, implied inputs are dropped too.
  void open(Circuit& circuit, std::size_t expected_gates, bool thorough);
  // Reorders the literals.
  Literal conjunction(std::span<Literal> literals);
  Literal both(Literal a, Literal b);
  Literal either(Literal a, Literal b) { return negation(both(negation(a), negation(b))); }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Literal gate = never;
  };
  void grow();
  std::size_t drop_implied(std::span<Literal> literals);

  Circuit* circuit_ = nullptr;
  bool thorough_ = false;
  std::vector<Slot> slots_;
  std::size_t used_ = 0;
  std::vector<std::uint64_t> marks_;  // by literal
  std::uint64_t mark_ = 0;
};

// Puts literals of a new circuit in place of a circuit's variables, and simplifies.
class Substitution {
 public:
  // Call `set` for each variable that `from` reads, and then `apply`.
  void set(std::uint32_t variable, Literal value) {
    if (images_.size() < variable + 2) images_.resize(variable + 2);
    images_[variable + 1] = value;
  }
  // `to` gets as many variables as `from`. It may keep gates that its outputs do not read.
  void apply(const Circuit& from, Circuit& to);
  std::uint64_t wires_read() const { return wires_read_; }

 private:
  Literal image_of_gate(std::uint32_t gate, std::size_t base);

  const Circuit* from_ = nullptr;
  GateMaker maker_;
  std::vector<Literal> images_;  // by node
  std::vector<Literal> stack_;
  std::uint64_t wires_read_ = 0;
};

}  // namespace avoidance::families
