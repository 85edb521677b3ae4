#include "verify/formula.hpp"

#include <algorithm>

namespace avoidance::verify {
namespace {

constexpr std::size_t bytes_per_variable = 96;

std::size_t bytes_of_clause(std::size_t literals) { return 128 + literals * sizeof(int); }

std::uint64_t hash_of_set(const std::vector<std::uint32_t>& literals) {
  std::uint64_t sum = 0;
  for (const std::uint32_t literal : literals) sum += scramble(literal);
  return sum;
}

}  // namespace

int Formula::add_variables(std::size_t count) {
  const int before = variables_;
  if (count > static_cast<std::size_t>(largest_number - before)) {
    throw Refusal{Verdict::unknown, "the formula has too many variables"};
  }
  memory_.take(count * bytes_per_variable);
  variables_ += static_cast<int>(count);
  watches_.resize(2 * (std::size_t{1} + variables_));
  true_.resize(watches_.size());
  return before;
}

std::vector<Formula::Code> Formula::encode(const Clause& clause) {
  std::vector<Code> codes;
  codes.reserve(clause.size() + 1);
  for (const int literal : clause) codes.push_back(2 * static_cast<Code>(std::abs(literal)) + (literal < 0));
  std::sort(codes.begin(), codes.end());
  codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
  return codes;
}

// Values assigned here are never undone, so a clause that is true, or forces a value, need not be stored.
void Formula::add(const Clause& clause) {
  meter_.work(16 + clause.size());
  std::vector<Code> codes = encode(clause);
  if (contradictory_ || std::any_of(codes.begin(), codes.end(), [&](Code code) { return is_true(code); })) return;
  const auto open = std::partition(codes.begin(), codes.end(), [&](Code code) { return !is_false(code); });
  if (open == codes.begin()) {
    contradictory_ = true;
  } else if (open == codes.begin() + 1) {
    assign(codes[0]);
    contradictory_ = propagate_to_conflict(trail_.size() - 1);
  } else {
    const std::uint64_t hash = hash_of_set(codes);
    codes.push_back(0);
    memory_.take(bytes_of_clause(codes.capacity()));
    Code* stored = clauses_.emplace(hash, std::move(codes))->second.data();
    watches_[stored[0]].push_back({stored[1], stored});
    watches_[stored[1]].push_back({stored[0], stored});
  }
}

void Formula::add_at_most(int bound, const std::vector<int>& literals) {
  const int count = static_cast<int>(literals.size());
  if (bound >= count) return;
  const int before = add_variables(literals.size() * (std::size_t{1} + bound));
  const auto counter = [&](int i, int j) { return before + (i - 1) * (bound + 1) + j; };
  for (int i = 1; i <= count; ++i) {
    add({-literals[i - 1], counter(i, 1)});
    for (int j = 1; i > 1 && j <= bound + 1; ++j) {
      add({-counter(i - 1, j), counter(i, j)});
      if (j <= bound) add({-literals[i - 1], -counter(i - 1, j), counter(i, j + 1)});
    }
  }
  add({-counter(count, bound + 1)});
}

void Formula::drop(const Clause& clause) {
  const auto found = clauses_.find(hash_of_set(encode(clause)));
  if (found == clauses_.end()) return;
  const Code* stored = found->second.data();
  for (const Code watched : {stored[0], stored[1]}) {
    meter_.work(watches_[watched].size());
    std::erase_if(watches_[watched], [&](const Watch& watch) { return watch.clause == stored; });
  }
  memory_.release(bytes_of_clause(found->second.capacity()));
  clauses_.erase(found);
}

void Formula::assign(Code literal) {
  true_[literal] = 1;
  trail_.push_back(literal);
}

/// Finds each clause that the literal watches another watcher, or else assigns its last open literal.
/// Returns whether some clause is false.
bool Formula::visit_watches(Code falsified) {
  std::vector<Watch>& watches = watches_[falsified];
  meter_.work(1 + watches.size());
  for (std::size_t next = 0; next < watches.size();) {
    Watch& watch = watches[next++];
    if (is_true(watch.blocker)) continue;
    Code* clause = watch.clause;
    const Code other = clause[0] == falsified ? clause[1] : clause[0];
    watch.blocker = other;
    if (is_true(other)) continue;
    Code* open = clause + 2;
    while (*open != 0 && is_false(*open)) ++open;
    if (*open != 0) {
      clause[0] = other;
      clause[1] = *open;
      *open = falsified;
      watches_[clause[1]].push_back(watch);
      watches[--next] = watches.back();
      watches.pop_back();
    } else if (is_false(other)) {
      return true;
    } else {
      assign(other);
    }
  }
  return false;
}

bool Formula::propagate_to_conflict(std::size_t from) {
  for (std::size_t next = from; next < trail_.size(); ++next) {
    if (visit_watches(trail_[next] ^ 1)) return true;
  }
  return false;
}

bool Formula::follows(const Clause& clause) {
  const std::size_t lasting = trail_.size();
  bool conflict = contradictory_;
  for (const Code literal : encode(clause)) {
    if (is_true(literal)) {
      conflict = true;
    } else if (!is_false(literal)) {
      assign(literal ^ 1);
    }
  }
  conflict = conflict || propagate_to_conflict(lasting);
  for (; trail_.size() > lasting; trail_.pop_back()) true_[trail_.back()] = 0;
  return conflict;
}

Clause Formula::read_clause(Rows& rows) const {
  Clause clause;
  while (rows.has_word()) {
    const std::string_view word = rows.word("a literal");
    const bool negative = word.front() == '-';
    const int variable = parse_number(word.substr(negative ? 1 : 0), 1, variables_, "a variable");
    clause.push_back(negative ? -variable : variable);
  }
  return clause;
}

void Formula::check_refutation(Rows& rows) {
  for (std::uint64_t step = 1;; ++step) {
    if (rows.accept("d")) {
      drop(read_clause(rows));
      continue;
    }
    if (!rows.accept("a")) rows.unexpected("a step of the refutation, which ends with 'a' alone");
    const Clause clause = read_clause(rows);
    if (!follows(clause)) {
      invalid("step {} of the refutation: the {}clause does not follow by unit propagation", step,
              clause.empty() ? "empty " : "");
    }
    if (clause.empty()) return;
    add(clause);
  }
}

}  // namespace avoidance::verify
