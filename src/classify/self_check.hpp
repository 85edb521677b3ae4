#pragma once

#include "classify/classification.hpp"

namespace avoidance::classify {

struct SelfCheck {
  std::vector<Integer> copies;            // by root: the invariant copies of the classes that were counted
  std::optional<Integer> mobius_classes;  // the total by Möbius inversion, where it is known
  std::vector<std::string> failures;      // always empty for an incomplete classification
};

// Compares the classes that were enumerated with the numbers that were counted separately.
SelfCheck check(const Classification& classification);

// The self-check, or a second method on a sample, found a wrong result.
class CheckFailed : public std::logic_error {
 public:
  explicit CheckFailed(const std::string& what) : std::logic_error("the self-check failed: " + what) {}
};

// Throws CheckFailed if the check has failures.
void require_sound(const Classification& classification);

// Finds the row's classes from its families, if those and the classes of its overgroups are known. Throws CheckFailed.
void invert(std::vector<Row>& rows, Row& row);
// Gives each root of a lattice the number of its families, if every row above it has been inverted.
void count_roots_families(Classification& classification);

// Once the tally is summed and `complete` is set: inverts the families that units counted, and checks the whole.
// Throws CheckFailed.
void conclude(Classification& classification);

}  // namespace avoidance::classify
