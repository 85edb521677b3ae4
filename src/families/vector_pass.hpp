// Evaluates a circuit for 1,024 choices of its variables at once.
#pragma once

#include "families/circuit.hpp"
#include "sweep/sweep.hpp"

namespace avoidance::families {

// One bit for each choice.
struct alignas(64) Column {
  static constexpr int log_lanes = 10;
  static constexpr int lanes = 1 << log_lanes;

  std::array<std::uint64_t, lanes / 64> words{};

  bool operator[](int lane) const { return (words[lane / 64] >> (lane % 64) & 1) != 0; }
  void set(int lane) { words[lane / 64] |= std::uint64_t{1} << (lane % 64); }
};

// `values` has a column for each node. Those of node 0 and the variables are given, and the gates' are filled in.
void evaluate_gates(const Circuit& circuit, std::span<Column> values, Instructions instructions);

inline std::uint64_t word_of(std::span<const Column> values, Literal literal, int word) {
  return values[node_of(literal)].words[word] ^ -std::uint64_t{literal & 1};
}

}  // namespace avoidance::families
