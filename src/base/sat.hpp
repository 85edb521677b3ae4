// The one wrapper of CaDiCaL. Variables count from 1, and a negative literal is a negation.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/types.hpp"

namespace avoidance {

class Sat {
 public:
  // `limits` must outlive the solver. The steps of a refutation go to `proof` as DRAT text, and each follows by unit
  // propagation.
  Sat(int variables, const Limits& limits, std::FILE* proof = nullptr);
  ~Sat();

  int new_variable() { return ++variables_; }
  void add(const std::vector<int>& clause);
  // Several clauses, each ended by 0.
  void add_terminated(const std::vector<int>& literals);

  // Whether the clauses have a solution; nothing if the conflicts ran out or the limits stopped the work.
  std::optional<bool> solve(std::optional<double> conflicts = {});
  // In the solution just found.
  bool value(int variable) const;

  static std::string version();

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
  int variables_;
};

}  // namespace avoidance
