#include "families/circuit.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace avoidance::families {
namespace {

constexpr Literal not_yet_known = ~Literal{0};

}  // namespace

void Circuit::reset(std::uint32_t variables) {
  first_gate_ = variables + 1;
  starts_.assign(1, 0);
  inputs_.clear();
  wins = {never, never};
}

void GateMaker::open(Circuit& circuit, std::size_t expected_gates, bool thorough) {
  thorough_ = thorough;
  circuit_ = &circuit;
  slots_.assign(std::bit_ceil(2 * expected_gates + 64), {});
  used_ = 0;
}

void GateMaker::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  const std::size_t last = slots_.size() - 1;
  for (const Slot& slot : old) {
    if (slot.gate == never) continue;
    std::size_t place = slot.hash & last;
    while (slots_[place].gate != never) place = (place + 1) & last;
    slots_[place] = slot;
  }
}

// Leaves out what the other inputs imply at a glance: the inputs of an AND among them, and an OR that has
// one of those, or one of them, as an input. The reason for dropping an OR is an earlier node, and the reason for
// dropping anything else is a later AND, so every chain of reasons ends at an input that is kept.
std::size_t GateMaker::drop_implied(std::span<Literal> literals) {
  if (marks_.size() < 2 * circuit_->nodes()) marks_.resize(4 * circuit_->nodes());
  const std::uint64_t given = mark_ += 2;
  const std::uint64_t implied = given + 1;
  const auto is_gate = [&](Literal literal) { return node_of(literal) >= circuit_->first_gate(); };
  for (const Literal literal : literals) marks_[literal] = given;
  for (const Literal literal : literals) {
    if ((literal & 1) != 0 || !is_gate(literal)) continue;
    for (const Literal input : circuit_->inputs(node_of(literal))) marks_[input] = implied;
  }
  std::size_t kept = 0;
  for (const Literal literal : literals) {
    bool follows = marks_[literal] == implied;
    if ((literal & 1) != 0 && is_gate(literal)) {
      for (const Literal input : circuit_->inputs(node_of(literal))) follows |= marks_[negation(input)] >= given;
    }
    literals[kept] = literal;
    kept += follows ? 0 : 1;
  }
  return kept;
}

Literal GateMaker::conjunction(std::span<Literal> literals) {
  if (thorough_) literals = literals.first(drop_implied(literals));
  // A sort without branches, as the lists are short and in no order.
  for (std::size_t end = 1; end < literals.size(); ++end) {
    Literal carried = literals[end];
    for (std::size_t place = 0; place < end; ++place) {
      const Literal here = literals[place];
      literals[place] = std::min(here, carried);
      carried = std::max(here, carried);
    }
    literals[end] = carried;
  }
  std::size_t count = 0;
  std::uint64_t sum = 0;
  Literal previous = always;
  for (const Literal literal : literals) {
    if (literal == negation(previous)) return never;
    if (literal == previous) continue;
    literals[count++] = previous = literal;
    sum = (sum + literal) * 0x9e3779b97f4a7c15;
  }
  if (count <= 1) return previous;
  const auto hash = static_cast<std::uint32_t>(sum >> 32);
  const std::span<const Literal> inputs = literals.first(count);
  const std::size_t last = slots_.size() - 1;
  std::size_t place = hash & last;
  for (; slots_[place].gate != never; place = (place + 1) & last) {
    const Slot& slot = slots_[place];
    if (slot.hash == hash && std::ranges::equal(inputs, circuit_->inputs(node_of(slot.gate)))) return slot.gate;
  }
  const Literal gate = circuit_->add_gate(inputs);
  slots_[place] = {hash, gate};
  if (2 * ++used_ > last) grow();
  return gate;
}

Literal GateMaker::both(Literal a, Literal b) {
  std::array literals{a, b};
  return conjunction(literals);
}

// Depth first, so that what lies behind a false input is never read. The gate's new inputs are stacked from `base`.
Literal Substitution::image_of_gate(std::uint32_t gate, std::size_t base) {
  const std::span<const Literal> inputs = from_->inputs(gate);
  wires_read_ += inputs.size();
  if (stack_.size() < base + inputs.size()) stack_.resize(2 * (base + inputs.size()));
  std::size_t top = base;
  for (const Literal input : inputs) {
    Literal image = images_[node_of(input)];
    if (image == not_yet_known) image = image_of_gate(node_of(input), top);
    image ^= input & 1;
    if (image == never) return images_[gate] = never;
    stack_[top] = image;
    top += image != always ? 1 : 0;
  }
  if (top <= base + 1) return images_[gate] = top == base ? always : stack_[base];
  return images_[gate] = maker_.conjunction({stack_.data() + base, top - base});
}

void Substitution::apply(const Circuit& from, Circuit& to) {
  constexpr std::size_t most_expected_gates = 1 << 14;
  constexpr std::size_t most_wires_for_care = 1 << 16;  // larger circuits seldom gain by it
  from_ = &from;
  images_.resize(from.first_gate());
  images_.resize(from.nodes(), not_yet_known);
  images_[0] = never;
  to.reset(from.first_gate() - 1);
  maker_.open(to, std::min<std::size_t>(most_expected_gates, from.nodes() - from.first_gate()),
              from.wires() <= most_wires_for_care);
  for (const int player : {0, 1}) {
    const std::uint32_t node = node_of(from.wins[player]);
    if (images_[node] == not_yet_known) image_of_gate(node, 0);
    to.wins[player] = images_[node] ^ (from.wins[player] & 1);
  }
}

}  // namespace avoidance::families
