// Counts the outcomes of a subtree in which one output is left, and is monotone in each orbit. That is so where only
// one player can still own the lines that are open. Two tables have a bit for each choice: one says that the output is
// known to hold, and one that it is known to fail. A sample of the unknown choices is evaluated, each result is spread
// to all the choices above or below it, and so on with denser samples. So wins and draws are both settled in bulk.
#pragma once

#include <random>

#include "families/subtree.hpp"
#include "families/vector_program.hpp"

namespace avoidance::families {

// For one thread.
class MonotoneTable {
 public:
  static constexpr int least_orbits = Column::log_lanes;

  MonotoneTable(const Tree& tree, Instructions instructions, const Limits& limits)
      : tree_(tree), limits_(limits), instructions_(instructions), program_(instructions) {}

  // False unless the subtree is of that kind, untied, and with chosen orbits that are pairwise incomparable.
  // It must outlive the call that follows.
  bool suits(const Subtree& subtree);
  ByOutcome<std::uint64_t> run();

  std::uint64_t words_run() const { return program_.words_run() + words_spread_; }

 private:
  void load();
  void evaluate_sample(int sparseness);
  void evaluate(std::span<const std::uint64_t> choices);

  const Tree& tree_;
  const Limits& limits_;
  Instructions instructions_;
  const Subtree* subtree_ = nullptr;
  Player winner_ = Player::first;
  std::vector<std::uint8_t> signs_;  // by node of the circuit: 1 if the output can rise with it, plus 2 if it can fall

  VectorProgram program_;
  std::vector<Literal> images_;
  std::vector<Literal> choice_bits_;  // the output rises with each
  Literal output_ = never;

  std::vector<Column> holds_;  // by choice
  std::vector<Column> fails_;
  std::mt19937_64 random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): no result depends on it
  std::uint64_t words_spread_ = 0;
};

}  // namespace avoidance::families
