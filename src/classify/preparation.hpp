// A classification needs data from GAP, and how much depends on the data so far. The core cannot call GAP, so a door
// asks what is needed next, fetches it, and asks again.
#pragma once

#include <optional>
#include <vector>

#include "classify/question.hpp"
#include "groups/lattice.hpp"

namespace avoidance::classify {

struct GroupData {
  std::vector<NamedGroup> roots;  // the minimal transitive groups, or the question's group
  std::optional<Lattice> lattice;
  std::optional<Permutation> from_library;  // conjugates the lattice's copy of the question's group to that group
};

enum class Need { roots, roots_with_normalisers, lattice, nothing };

struct Admission {
  bool force = false;
  int machines = 1;  // that share the work
  std::string force_hint = "--force";
};

// Unless forced, throws InputError for a job of more than a day, as early as that can be seen.
Need next_need(const Question& question, const GroupData& data, const Admission& admission, const Limits& limits);

// Whether the roots, which must have their normalisers, call for Isomorphs::lattice. It depends on nothing else.
bool uses_lattice(const Question& question, const std::vector<NamedGroup>& roots, const Limits& limits);

}  // namespace avoidance::classify
