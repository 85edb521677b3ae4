// Formulas, and their refutation by unit propagation. See "Refutations" in doc/certificates.md.
#pragma once

#include <unordered_map>

#include "verify/rows.hpp"

namespace avoidance::verify {

/// Variables, which count from 1, and their negatives.
using Clause = std::vector<int>;

/// Every clause kept, and every value assigned between two steps, follows from the clauses given to `add`.
/// So dropping a clause, even the wrong one, can never lead to a false refutation.
class Formula {
 public:
  explicit Formula(Meter& meter) : meter_(meter), memory_(meter) {}

  /// Takes the next `count` unused variables, and returns the one before them.
  int add_variables(std::size_t count);
  void add(const Clause& clause);
  void add_at_most(int bound, const std::vector<int>& literals);

  /// Reads the rows of a refutation, and requires that each step holds.
  void check_refutation(Rows& rows);

 private:
  /// 2v for the variable v, and 2v + 1 for its negative. 0 ends a stored clause.
  using Code = std::uint32_t;
  /// A stored clause is watched by its first two literals. It needs no visit while `blocker`, one of its own, is true.
  struct Watch {
    Code blocker;
    Code* clause;
  };

  static std::vector<Code> encode(const Clause& clause);
  Clause read_clause(Rows& rows) const;
  bool follows(const Clause& clause);
  void drop(const Clause& clause);
  bool is_true(Code literal) const { return true_[literal] != 0; }
  bool is_false(Code literal) const { return true_[literal ^ 1] != 0; }
  void assign(Code literal);
  bool propagate_to_conflict(std::size_t from);
  bool visit_watches(Code falsified);

  int variables_ = 0;
  bool contradictory_ = false;
  std::unordered_multimap<std::uint64_t, std::vector<Code>> clauses_;  ///< by a hash of the set of literals
  std::vector<std::vector<Watch>> watches_;                            ///< by code
  std::vector<std::uint8_t> true_;                                     ///< by code
  std::vector<Code> trail_;                                            ///< the true literals, in order
  Meter& meter_;
  Memory memory_;
};

}  // namespace avoidance::verify
