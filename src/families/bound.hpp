// Branch and bound over families. Each node of the tree has the circuit of outcomes, simplified by what is decided.
// Where that is constant, every completion has one outcome, and they are counted or dropped together. Where it reads
// few orbits, a truth table or a monotone table does the rest, or a search by lanes if a sample shows that to be
// quicker. Otherwise the orbit with the most influence is decided next.
#pragma once

#include <map>

#include "base/types.hpp"
#include "families/lane_search.hpp"
#include "families/monotone_table.hpp"
#include "families/truth_table.hpp"

namespace avoidance::families {

// The classes to a unit of work, in a tree with about so many and a circuit with about so many gates.
double unit_size(double classes, double gates, bool counts);

// For one thread.
class BranchAndBound {
 public:
  struct Goal {
    ByOutcome<bool> listed;  // the families with these outcomes are visited
    bool counts = true;      // the others are counted
    // These change only the time.
    int table_orbits = 19;       // the most in a truth table
    int monotone_orbits = 23;    // the most in a monotone table
    int lane_orbits = 30;        // the most in a search by lanes
    double families_a_node = 8;  // that a truth table solves in the time of one node of that search
    int ignored_symmetries = 3;  // the most at a node that is searched by lanes
    Instructions instructions = available_instructions().back();
  };
  // By the sizes of the shortest and the longest line.
  using Counts = std::map<std::pair<int, int>, ByOutcome<std::uint64_t>>;

  // The tree, the circuit and the limits must outlive this. A family that neither output claims is a draw.
  BranchAndBound(const Tree& tree, const Circuit& circuit, const Goal& goal, FamilyVisitor visit, const Limits& limits);

  // Settles the non-empty families of a bundle. Throws LimitReached, as may the visitor.
  Counts settle(const Bundle& bundle);
  // The same for a goal without counts, but gives up soon after `enough` says so. Returns whether all was settled.
  bool settle_unless(const Bundle& bundle, const std::function<bool()>& enough);

  std::uint64_t nodes() const { return nodes_ + lanes_.nodes(); }
  // In nominal nanoseconds.
  double work() const;

 private:
  // A circuit, with the variables that its outputs read.
  struct Residue {
    const Circuit* circuit = nullptr;
    Mask support;
  };
  struct Level {
    TreeNode child;
    Circuit circuit;
  };
  struct GivenUp {};
  struct Counted {
    Mask orbits;
    std::uint64_t antichains = 0;
  };

  const Circuit& simplify(const Residue& residue, const Mask& lines, const Mask& open, Circuit& result);
  Mask weigh(const Circuit& circuit);
  void explore(const TreeNode& node, const Circuit& circuit, std::size_t depth);
  bool finish_settled(const TreeNode& node, Outcome outcome);
  bool may_ignore_ties(const TreeNode& node) const;
  Mask linked_orbits(const TreeNode& node, const Mask& support) const;
  bool lanes_pay(const Subtree& subtree, double families_a_node);
  bool only_counts(const Circuit& circuit) const;
  void count_choices(const Subtree& subtree, const ByOutcome<std::uint64_t>& found);
  bool finish_by_vectors(const TreeNode& node, const Residue& residue);
  int best_orbit(const TreeNode& node, const Mask& support) const;
  // With a sieve, only those that are its leaves.
  void visit_completions(const Mask& lines, Mask open, Outcome outcome, const TreeNode* sieve);
  std::uint64_t antichains_in(Mask orbits);
  ByOutcome<std::uint64_t>& counts_of(const Mask& lines);
  void spend(std::uint64_t steps);

  const Tree& tree_;
  const Circuit& root_;
  Goal goal_;
  FamilyVisitor visit_;
  const Limits& limits_;
  Substitution substitution_;
  TruthTable table_;
  LaneSearch lanes_;
  MonotoneTable monotone_;
  Circuit shared_;             // by the nodes of a bundle
  std::vector<Level> levels_;  // by depth
  std::vector<double> influence_;
  std::vector<Counted> counted_;
  Counts counts_;
  const std::function<bool()>* enough_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::uint64_t unchecked_steps_ = 0;
};

}  // namespace avoidance::families
