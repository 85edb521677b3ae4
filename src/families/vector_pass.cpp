#include "families/vector_pass.hpp"

#include <cassert>

#include "sweep/registers.hpp"

namespace avoidance::families {
namespace {

template <int Bytes>
[[gnu::always_inline]] inline void gate_pass(const Circuit& circuit, Column* values) {
  using Part = typename Register<Bytes>::Type;
  constexpr int parts = sizeof(Column) / Bytes;
  static constexpr std::array<std::uint64_t, 2> signs{0, ~std::uint64_t{0}};
  for (std::uint32_t gate = circuit.first_gate(), end = circuit.nodes(); gate < end; ++gate) {
    Part result[parts];
#pragma GCC unroll 8
    for (int part = 0; part < parts; ++part) result[part] = ~Part{};
    for (const Literal input : circuit.inputs(gate)) {
      const Part* value = reinterpret_cast<const Part*>(values + node_of(input));
#pragma GCC unroll 8
      for (int part = 0; part < parts; ++part) result[part] &= value[part] ^ signs[input & 1];
    }
#pragma GCC unroll 8
    for (int part = 0; part < parts; ++part) reinterpret_cast<Part*>(values + gate)[part] = result[part];
  }
}

AVOIDANCE_TARGET("avx2") void avx2_gates(const Circuit& circuit, Column* values) { gate_pass<32>(circuit, values); }
AVOIDANCE_TARGET("avx512f") void avx512_gates(const Circuit& circuit, Column* values) {
  gate_pass<64>(circuit, values);
}

}  // namespace

void evaluate_gates(const Circuit& circuit, std::span<Column> values, Instructions instructions) {
  assert(values.size() >= circuit.nodes());
  if (instructions == Instructions::avx512) return avx512_gates(circuit, values.data());
  if (instructions == Instructions::avx2) return avx2_gates(circuit, values.data());
  gate_pass<16>(circuit, values.data());
}

}  // namespace avoidance::families
