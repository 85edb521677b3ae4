#include "classify/part_worker.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "classify/self_check.hpp"
#include "solve/solve.hpp"

namespace avoidance::classify {
namespace {

constexpr std::size_t most_waiting = 8192;
constexpr std::uint64_t classes_between_samples = 1 << 16;
constexpr std::uint64_t units_between_second_solutions = 32;
constexpr int most_points_solved_twice = 14;

[[noreturn]] void fail_on(const SetFamily& lines, const std::string& what) {
  std::string text;
  for (const PointList& line : lines) text += " " + set_text(line);
  throw CheckFailed(what + " for the lines" + text);
}

}  // namespace

OpenPart::OpenPart(const Question& question, const Part& part, const Limits& limits)
    : part_(part),
      poset_(part.group.group, question.sizes, limits),
      antichains_(poset_, part.stored ? Group{question.degree, {}} : part.group.normaliser.value()) {
  for (const Group& overgroup : part.overgroups) antichains_.exclude_invariant_under(overgroup);
  if (!part.overgroups.empty() && !antichains_.uses_whole_normaliser()) {
    throw InputError(fmt::format("the normaliser of {} is too large for the lattice; use the table", part.group.name));
  }
  if (!part.solved || !part.by_sweep) return;
  try {
    graph_.emplace(part.group.group, limits);
    limits.require_memory(bytes(limits.threads), "the sweep");
  } catch (const LimitReached& reached) {
    if (reached.reason != StopReason::memory || question.method == Method::sweep) throw;
    graph_.reset();
  }
}

double OpenPart::bytes(int threads) const {
  if (!graph_) return 0;
  return PositionGraph::estimated_bytes(graph_->points(), part_.group.order) +
         threads * Sweep::estimated_bytes(graph_->size());
}

PartWorker::PartWorker(const Question& question, const OpenPart& open, const Limits& limits,
                       const std::vector<Row>* rows, const ClassListener* listener)
    : question_(question), open_(open), limits_(limits), rows_(rows), listener_(listener) {
  if (open.graph()) batch_ = std::make_unique<SweepBatch>(*open.graph(), open.poset().orbits());
}

void PartWorker::begin_unit(std::uint64_t unit) {
  next_sample_ = finished_;
  sample_outcome_ =
      batch_ && unit % units_between_second_solutions == 0 && question_.degree <= most_points_solved_twice;
}

bool PartWorker::theorem_excludes_first(PointSet sizes) const {
  return (question_.theorems && open_.part().group.involution) || size_two_applies(question_, sizes);
}

void PartWorker::add(const orbits::Antichain& antichain, int row) {
  const bool excluded = theorem_excludes_first(antichain.sizes);
  if (!open_.part().solved || (excluded && question_.outcome == Outcome::first)) {
    record({antichain.sizes, row}, antichain.orbits, std::nullopt);
  } else if (!batch_) {
    record({antichain.sizes, row}, antichain.orbits, search(antichain.orbits, question_.theorems));
    ++tally_.efforts[effort::searched];
  } else {
    waiting_.push_back({antichain.sizes, row, batch_->add(antichain.orbits)});
    for (const std::uint64_t word : antichain.orbits) waiting_lines_.push_back(word);
    first_may_win_ = first_may_win_ || !excluded;
    if (batch_->full() || waiting_.size() == most_waiting) solve_waiting();
  }
}

Outcome PartWorker::search(orbits::OrbitMaskView lines, bool theorems) const {
  Limits share = limits_;
  share.memory /= limits_.threads;
  share.threads = 1;
  share.on_progress = nullptr;
  const Solution solution = solve({question_.degree, open_.lines(lines)}, {.theorems = theorems}, share);
  if (!solution.outcome()) throw LimitReached(solution.stopped);
  return *solution.outcome();
}

void PartWorker::solve_waiting() {
  if (waiting_.empty()) return;
  limits_.check();
  const SweepBatch::Outcomes outcomes = batch_->solve(first_may_win_);
  const std::size_t words = open_.poset().words();
  for (std::size_t index = 0; index < waiting_.size(); ++index) {
    const int lane = waiting_[index].lane;
    const int score = static_cast<int>(outcomes.first_wins[lane]) - static_cast<int>(outcomes.second_wins[lane]);
    record(waiting_[index], {&waiting_lines_[index * words], words}, static_cast<Outcome>(score));
  }
  tally_.efforts[effort::swept] += waiting_.size();
  waiting_.clear();
  waiting_lines_.clear();
  first_may_win_ = false;
}

void PartWorker::record(const Waiting& waiting, orbits::OrbitMaskView lines, std::optional<Outcome> outcome) {
  const std::pair key{waiting.row, waiting.sizes};
  auto*& entry = recent_[(waiting.sizes + waiting.row) * 0x9e3779b97f4a7c15 >> 56];
  if (entry == nullptr || entry->first != key) entry = &*counters_.try_emplace(key).first;
  ++entry->second[outcome ? static_cast<int>(*outcome) + 1 : 3];

  const bool sampled = finished_++ == next_sample_;
  const bool listed = listener_ != nullptr && (!question_.outcome || outcome == question_.outcome);
  if (sampled) next_sample_ += classes_between_samples;
  if (rows_ != nullptr && (sampled || listed || outcome == Outcome::first)) {
    examine(waiting.row, lines, outcome, sampled, listed);
  }
}

void PartWorker::examine(int row, orbits::OrbitMaskView lines, std::optional<Outcome> outcome, bool sampled,
                         bool listed) {
  const Row& expected = (*rows_)[row];
  SetFamily family = open_.lines(lines);
  // A table's orders came from the question's engine, so there the other one is the check.
  const bool traces = (question_.engine == orbits::Engine::traces) != open_.part().stored.has_value();
  const orbits::Symmetry symmetry = orbits::find_symmetry(
      question_.degree, family, {.engine = traces ? orbits::Engine::traces : orbits::Engine::nauty}, limits_);
  if (symmetry.order != expected.order) {
    fail_on(family, fmt::format("the group has order {}, not {},", symmetry.order.get_str(), expected.order.get_str()));
  }
  ++tally_.efforts[effort::groups_confirmed];
  if (sampled && outcome && std::exchange(sample_outcome_, false)) {
    if (search(lines, false) != outcome) fail_on(family, "the sweep and the search disagree");
    ++tally_.efforts[effort::outcomes_confirmed];
  }
  if (outcome == Outcome::first) {
    const Group& group = open_.part().stored ? symmetry.group : open_.part().group.group;
    tally_.wins.push_back({row, orbits::orbit_representatives(group, family), group});
  }
  if (listed) (*listener_)({Game(question_.degree, std::move(family)), outcome, symmetry.order, expected.name});
}

Tally PartWorker::finish_unit() {
  solve_waiting();
  for (const auto& [key, counters] : counters_) {
    for (int index = 0; index < 4; ++index) {
      const auto outcome = index < 3 ? std::optional(static_cast<Outcome>(index - 1)) : std::nullopt;
      if (counters[index] > 0) tally_.counts[{key.first, key.second, outcome}] = counters[index];
    }
  }
  counters_.clear();
  recent_.fill(nullptr);
  return std::exchange(tally_, {});
}

}  // namespace avoidance::classify
