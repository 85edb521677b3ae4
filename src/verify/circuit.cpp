#include "verify/circuit.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace avoidance::verify {

Wire Circuit::add(Wire decisive, std::span<const Wire> wires) {
  if (std::ranges::find(wires, decisive) != wires.end()) return decisive;
  const auto varies = [](Wire wire) { return wire >= first_input; };
  const auto size = static_cast<std::uint32_t>(std::ranges::count_if(wires, varies));
  if (size == 0) return decisive == never ? always : never;
  if (size == 1) return *std::ranges::find_if(wires, varies);
  gates_.push_back({decisive, size, read_.size()});
  std::ranges::copy_if(wires, std::back_inserter(read_), varies);
  return static_cast<Wire>(this->wires() - 1);
}

// The gates farthest from the output come first. Among those equally far, like gates stand together, which lets the
// processor predict the loops and nearly halves the time of an evaluation.
Circuit Circuit::finished(Wire output) const {
  constexpr std::uint32_t sizes = 16;
  std::vector<std::uint32_t> distances(wires());  // 0 for a wire that is not needed
  std::vector<std::vector<Wire>> alike;
  distances[output] = 1;
  for (Wire wire = output; wire >= first_gate; --wire) {
    if (distances[wire] == 0) continue;
    const Gate& gate = gates_[wire - first_gate];
    for (const Wire read : read_by(gate)) distances[read] = std::max(distances[read], distances[wire] + 1);
    const std::size_t kind = (distances[wire] * 2 + gate.decisive) * sizes + std::min(gate.size, sizes - 1);
    if (kind >= alike.size()) alike.resize(kind + 1);
    alike[kind].push_back(wire);
  }

  Circuit result;
  std::vector<Wire> renamed(wires()), read;
  std::iota(renamed.begin(), renamed.begin() + first_gate, 0);
  for (const std::vector<Wire>& kind : std::views::reverse(alike)) {
    for (const Wire wire : std::views::reverse(kind)) {
      const Gate& gate = gates_[wire - first_gate];
      read.clear();
      for (const Wire old : read_by(gate)) read.push_back(renamed[old]);
      renamed[wire] = result.add(gate.decisive, read);
    }
  }
  result.output_ = renamed[output];
  return result;
}

Batch Circuit::evaluate(std::span<Batch> values) const {
  values[never].reset();
  values[always].set();
  for (Wire wire = first_gate; const Gate& gate : gates_) {
    const std::span<const Wire> read = read_by(gate);
    Batch value = values[read.front()];
    if (gate.decisive == never) {
      for (const Wire other : read.subspan(1)) value &= values[other];
    } else {
      for (const Wire other : read.subspan(1)) value |= values[other];
    }
    values[wire++] = value;
  }
  return values[output_];
}

}  // namespace avoidance::verify
