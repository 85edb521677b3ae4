#pragma once

#include "exists/search.hpp"

namespace avoidance::exists {

// The conditions, less the line sizes that cannot matter. The first player wins only when the second completes a line,
// and by then neither owns more than n/2 points; so longer lines may be dropped, unless the group must be exact. A line
// of size 1 loses at once, and one of size 2 rules out a win by the paper's theorem.
Conditions useful_conditions(Conditions conditions, int degree, bool theorems);
// Why no win has the sizes allowed, if that is so under every group.
std::optional<std::string> useless_sizes(SizeRange sizes, int degree, bool theorems);
// "No" by a theorem, if one applies to the group.
std::optional<Finding> theorem_finding(const NamedGroup& group, const Conditions& conditions, bool theorems);
// Throws InputError unless the group is transitive.
void require_transitive(const NamedGroup& group);

// What is known about each candidate. Verdicts pass along the inclusions where the conditions allow it. Not
// thread-safe.
class Ledger {
 public:
  // Starts with the theorems and the journal's findings.
  Ledger(Candidates candidates, const Conditions& conditions, const SearchOptions& options);

  const std::vector<NamedGroup>& groups() const { return groups_; }
  const Conditions& conditions() const { return conditions_; }
  Verdict verdict(int group) const;
  // Whether there is still something to learn from a part of the question.
  bool open(int group, const Conditions& part) const;
  Verdict degree_verdict() const;

  // Also tells the journal, and then the watcher.
  void record(int group, const Finding& finding);
  void watch(std::function<void()> watcher) { watcher_ = std::move(watcher); }

  // With "unknown", these leave the reason empty.
  Answer group_answer(int group) const;
  Answer degree_answer() const;

 private:
  // A "no" for the degree needs a "no" for this group.
  bool needed(int group) const { return groups_[group].minimal || !conditions_.pass_between_groups(); }
  void add_known(const Finding& finding);
  void add(int group, const Finding& finding);
  void add_win(int group, const Finding& finding);
  void add_exclusion(int group, const Finding& finding);

  struct Entry {
    std::optional<Finding> settled;
    std::vector<Finding> excluded;  // parts with no win
    std::vector<Inclusion> below;
    std::vector<Inclusion> above;
  };

  std::vector<NamedGroup> groups_;
  Conditions conditions_;
  Conditions useful_;
  const SearchOptions& options_;
  std::vector<Entry> entries_;
  std::function<void()> watcher_;
};

}  // namespace avoidance::exists
