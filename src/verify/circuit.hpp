// Circuits of AND and OR gates, evaluated for many choices of the inputs at once.
#pragma once

#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

namespace avoidance::verify {

/// One bit for each of many games.
constexpr std::size_t lanes = 256;
using Batch = std::bitset<lanes>;

/// The two constants come first, then the inputs, and then the gates, each after the wires that it reads.
using Wire = std::uint32_t;
constexpr Wire never = 0, always = 1, first_input = 2, first_gate = first_input + 64;

class Circuit {
 public:
  /// These add a gate, unless its value is a constant or that of one of the wires.
  Wire all_of(std::span<const Wire> wires) { return add(never, wires); }
  Wire any_of(std::span<const Wire> wires) { return add(always, wires); }
  /// The gates on which this wire depends, with it as the output.
  Circuit finished(Wire output) const;

  std::size_t wires() const { return first_gate + gates_.size(); }
  /// The output. `values` has an entry for each wire, and those of the inputs are given.
  Batch evaluate(std::span<Batch> values) const;

 private:
  struct Gate {
    Wire decisive;  ///< the constant that settles it: `never` for AND, and `always` for OR
    std::uint32_t size;
    std::size_t start;  ///< in `read_`
  };

  std::span<const Wire> read_by(const Gate& gate) const { return std::span(read_).subspan(gate.start, gate.size); }
  Wire add(Wire decisive, std::span<const Wire> wires);

  std::vector<Gate> gates_;
  std::vector<Wire> read_;
  Wire output_ = never;
};

}  // namespace avoidance::verify
