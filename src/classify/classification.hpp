// The result of a classification: what was planned, and what has been counted so far.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classify/question.hpp"

namespace avoidance::classify {

// A minimal transitive group, or the group asked about. Every game is invariant under a conjugate of some root.
struct Root {
  NamedGroup group;
  bool skipped = false;  // by Question::skips
  std::uint64_t set_orbits = 0;
  std::optional<Integer> families;  // the non-empty invariant antichains, counted without enumerating them
  Integer copies_in_table;          // under Isomorphs::table: the invariant copies of the classes that were found
};

// The classes that are counted together. Under Isomorphs::lattice, those with one automorphism group; under
// Isomorphs::table, those of one root whose groups have one order.
struct Row {
  std::string name;  // nTk; empty under Isomorphs::table
  Integer order;
  bool involution = false;  // each game is known to have a fixed-point-free involution
  // Under Isomorphs::lattice only:
  std::vector<Integer> copies;            // by root: how many copies of one class are invariant under it
  std::optional<Integer> mobius_classes;  // the number of classes, by Möbius inversion
  // Under Isomorphs::table only:
  std::optional<Integer> listed_classes;  // the number of classes that the table handed to the workers
};

struct Win {
  int row = 0;
  SetFamily base_lines;
  Group automorphisms;
  // Where they have been looked up: nTk, and the canonical name.
  std::string group_name;
  std::string name;
};

struct CountKey {
  int row = 0;
  PointSet sizes = 0;              // bit s - 1 is set if there are lines of size s
  std::optional<Outcome> outcome;  // none if the games were not solved
  friend auto operator<=>(const CountKey&, const CountKey&) = default;
};

// What a piece of work adds to a classification.
struct Tally {
  static constexpr std::size_t wins_kept_in_a_row = 100;

  std::map<CountKey, std::uint64_t> counts;
  // The classes swept, searched, confirmed by nauty and solved a second time, under the names in `effort`.
  std::map<std::string, std::uint64_t> efforts;
  std::vector<Win> wins;
  // The families that a row's group preserves, from the units that count them without a visit.
  std::map<CountKey, Integer> families;

  // Keeps only the least wins of each row, so that memory does not grow with the number of classes.
  void add(const Tally& other);
  std::uint64_t effort(const char* name) const { return efforts.contains(name) ? efforts.at(name) : 0; }
};

namespace effort {
inline constexpr const char* swept = "swept";
inline constexpr const char* searched = "searched";
inline constexpr const char* groups_confirmed = "groups_confirmed";
inline constexpr const char* outcomes_confirmed = "outcomes_confirmed";
}  // namespace effort

struct Classification {
  Question question;
  Isomorphs isomorphs = Isomorphs::lattice;  // as chosen
  std::vector<Root> roots;
  std::vector<Row> rows;
  Tally tally;
  bool complete = false;
  std::string incomplete_because;

  bool skips_roots() const;
};

struct OutcomeCounts {
  std::uint64_t classes = 0;
  std::uint64_t first = 0;
  std::uint64_t draw = 0;
  std::uint64_t second = 0;

  void add(std::optional<Outcome> outcome, std::uint64_t count);
};

// Which of the counts mean anything: under --count-only no outcome does, and only `first` does if groups are skipped.
struct KnownCounts {
  bool classes = true;
  bool first = true;
  bool draw_and_second = true;
};

struct GroupCounts {
  std::string name;  // nTk, or empty
  Integer order;
  OutcomeCounts counts;
};

struct Summary {
  KnownCounts known;
  OutcomeCounts total;
  std::map<std::pair<int, int>, OutcomeCounts> by_sizes;  // by the sizes of the shortest and the longest line
  std::vector<GroupCounts> by_group;                      // in increasing order
  std::uint64_t not_first_by_involution = 0;
  std::uint64_t not_first_by_size_two = 0;  // among the other classes
};

Summary summarise(const Classification& classification);

// Whether the theorem on lines of size 2 is in use, and applies to games with lines of these sizes.
bool size_two_applies(const Question& question, PointSet sizes);

}  // namespace avoidance::classify
