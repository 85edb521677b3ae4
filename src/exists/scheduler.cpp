#include "exists/scheduler.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "exists/shrink.hpp"
#include "exists/witness.hpp"

namespace avoidance::exists {

Scheduler::Scheduler(Ledger& ledger, const SearchOptions& options, std::function<bool()> done, Limits limits,
                     Shares shares)
    : ledger_(ledger), options_(options), done_(std::move(done)), limits_(std::move(limits)), tables_(limits_.threads) {
  constexpr double even_work = 1e10;  // turns double, so this holds one of two seconds and all before it
  for (int group = static_cast<int>(ledger.groups().size()) - 1; group >= 0; --group) {
    if (ledger.verdict(group) != Verdict::unknown) continue;
    const NamedGroup& named = ledger.groups()[group];
    for (PlannedTask& planned : plan_tasks(named, ledger.conditions(), options, tables_, limits_)) {
      Job& job = jobs_.emplace_back();
      job.group = group;
      job.useful = useful_conditions(planned.part, named.group.degree, options.theorems);
      job.setup = planned.task->setup();
      job.handicap = planned.task->handicap();
      if (shares == Shares::even_at_first && planned.part == ledger.conditions()) job.even_work = even_work;
      job.planned = std::move(planned);
    }
  }
}

// A win stops the other turns, so that every thread and all the memory can go to confirming it.
StopReason Scheduler::run() {
  for (retire_settled_jobs(); !done_() && !limits_.stopped(); retire_settled_jobs()) {
    paused_ = false;
    orbits::run_workers(limits_, [this](int /*worker*/, const Limits& limits) { work(limits); });
    if (wins_.empty()) break;
    for (const Win& win : std::exchange(wins_, {})) {
      if (!done_() && ledger_.verdict(win.group) == Verdict::unknown) settle(win);
    }
  }
  if (limits_.stopped()) return limits_.stop_reason();
  return short_of_memory_ ? StopReason::memory : StopReason::none;
}

void Scheduler::work(const Limits& limits) {
  Limits between_turns = limits;
  between_turns.gauge.reset();  // a turn that overruns the memory ends its own job, and not the search
  std::unique_lock lock(mutex_);
  while (!paused_ && !between_turns.stopped()) {
    if (Job* job = next_job()) {
      take_turn(*job, lock, limits);
      changed_.notify_all();
    } else if (running_ == 0) {
      break;
    } else {
      changed_.wait_for(lock, std::chrono::milliseconds(20));
    }
  }
}

// If the best job must wait for memory, nothing starts, so that it is not starved.
Scheduler::Job* Scheduler::next_job() {
  const auto memory = static_cast<double>(limits_.memory);
  jobs_.remove_if([&](const Job& job) {
    if (job.running > 0) return false;
    if (!job.retired && job.setup.bytes > memory) {
      Attempt& attempt = attempt_of(job);
      (std::isinf(job.setup.bytes) ? attempt.too_many_points : attempt.short_of_memory) = true;
      short_of_memory_ = short_of_memory_ || attempt.short_of_memory;
    }
    return job.retired || job.setup.bytes > memory;
  });
  Job* best = nullptr;
  for (Job& job : jobs_) {
    if (job.retired || (best != nullptr && best->priority() <= job.priority())) continue;
    if (job.planned.task->can_start(job.running)) best = &job;
  }
  return best != nullptr && (running_ == 0 || reserved_bytes_ + best->setup.bytes <= memory) ? best : nullptr;
}

void Scheduler::take_turn(Job& job, std::unique_lock<std::mutex>& lock, const Limits& limits) {
  const double budget = job.budget();
  const double bytes = job.setup.bytes;
  ++running_;
  ++job.running;
  job.spent += budget;
  reserved_bytes_ += bytes;
  const double spare_bytes = (static_cast<double>(limits_.memory) - reserved_bytes_) / 4;
  Limits own = limits.for_attempt();
  own.threads = 1;
  own.cancel_flags.insert(own.cancel_flags.end(), {&paused_, &job.retired});
  if (const int groups = static_cast<int>(ledger_.groups().size()); groups > 1 && limits.on_progress) {
    int open = 0;
    for (int group = 0; group < groups; ++group) open += static_cast<int>(ledger_.verdict(group) == Verdict::unknown);
    own.on_progress = [&limits, open](const orbits::Progress& progress) {
      limits.report(fmt::format("{} ({} open)", progress.activity, counted(open, "group")), progress.fraction);
    };
  }
  lock.unlock();
  Slice turn;
  bool out_of_memory = false;
  try {
    tables_.trim(spare_bytes, &ledger_.groups()[job.group]);
    turn = job.planned.task->run(budget, own);
    out_of_memory = turn.end == Slice::End::unfinished && own.stop_reason() == StopReason::memory;
  } catch (const LimitReached& error) {
    out_of_memory = error.reason == StopReason::memory;
  } catch (const std::bad_alloc&) {
    out_of_memory = true;
  }
  if (out_of_memory) tables_.trim(0);
  lock.lock();
  --running_;
  --job.running;
  job.spent += turn.work - budget;
  total_work_ += turn.work;
  reserved_bytes_ -= bytes;
  Attempt& attempt = attempt_of(job);
  ++attempt.turns;
  if (job.planned.part == ledger_.conditions()) attempt.fraction_done = job.planned.task->fraction_done();
  if (out_of_memory) job.retired = short_of_memory_ = attempt.short_of_memory = true;
  if (job.running == 0 && turn.end != Slice::End::none_exists) take_stock(job);
  end_turn(job, std::move(turn));
}

void Scheduler::take_stock(Job& job) {
  const Tally now = job.planned.task->tally();
  const Tally before = std::exchange(job.told, now);
  Tally& sum = attempt_of(job).families;
  sum = {sum.refuted + now.refuted - before.refuted, sum.open + now.open - before.open};
  for (const Conditions& part : job.planned.task->excluded()) {
    if (ledger_.open(job.group, part)) record_no(job, part, "the solver refuted every such family");
  }
}

void Scheduler::record_no(const Job& job, const Conditions& part, std::string reason) {
  ledger_.record(job.group, {.group = labelled(ledger_.groups()[job.group]),
                             .conditions = part,
                             .method = job.planned.method,
                             .reason = std::move(reason)});
  retire_settled_jobs();
  if (done_()) paused_ = true;
}

void Scheduler::end_turn(Job& job, Slice turn) {
  if (turn.end == Slice::End::unfinished) {
    if (job.running > 0) return;
    job.setup = job.planned.task->setup();
    job.handicap = job.planned.task->handicap();
    return;
  }
  const bool wanted = !job.retired.exchange(true);
  if (turn.end == Slice::End::found) {
    wins_.push_back({job.group, job.planned.method, std::move(turn)});
    paused_ = true;
  } else if (turn.end == Slice::End::none_exists && wanted) {
    record_no(job, job.planned.part, std::move(turn.reason));
  } else if (turn.end == Slice::End::share_done) {
    // The shards together will settle that part.
    for (Job& other : jobs_) {
      if (other.group == job.group && job.useful.cover(other.useful)) other.retired = true;
    }
  }
}

Attempt& Scheduler::attempt_of(const Job& job) {
  return attempts_.try_emplace({job.group, job.planned.method}, Attempt{job.planned.method}).first->second;
}

std::vector<Attempt> Scheduler::attempts(const std::vector<std::string>& groups) const {
  std::map<Method, std::vector<Attempt>> by_method;
  for (const auto& [key, attempt] : attempts_) {
    if (std::ranges::count(groups, ledger_.groups()[key.first].name) > 0) by_method[key.second].push_back(attempt);
  }
  std::vector<Attempt> sums;
  for (const auto& [method, list] : by_method) {
    Attempt& sum = sums.emplace_back(Attempt{method});
    if (list.size() == groups.size()) sum.fraction_done = 1;
    for (const Attempt& attempt : list) {
      sum.turns += attempt.turns;
      sum.short_of_memory = sum.short_of_memory || attempt.short_of_memory;
      sum.too_many_points = sum.too_many_points || attempt.too_many_points;
      sum.families = {sum.families.refuted + attempt.families.refuted, sum.families.open + attempt.families.open};
      sum.fraction_done = std::min(sum.fraction_done, attempt.fraction_done);
    }
  }
  return sums;
}

void Scheduler::retire_settled_jobs() {
  for (Job& job : jobs_) {
    if (!ledger_.open(job.group, job.useful)) job.retired = true;
  }
}

void Scheduler::settle(const Win& win) {
  const NamedGroup& group = ledger_.groups()[win.group];
  const Conditions& conditions = ledger_.conditions();
  const Case subject{group, useful_conditions(conditions, group.group.degree, options_.theorems), tables_};
  const bool keep_group = !conditions.pass_between_groups() || sim_like_vertices(group.name) > 0;
  try {
    SetFamily base_lines = win.turn.base_lines;
    const double effort = 5e7 + std::exchange(total_work_, 0) / 4;
    // A win in the Maker form keeps it, since majorities of its copies need it.
    if (win.turn.construction.empty() && win.method != Method::maker)
      base_lines = shrink_win(subject, base_lines, effort, options_.seed, limits_);
    tables_.trim(static_cast<double>(limits_.memory) / 8);
    Limits rest = limits_;
    rest.memory -= rest.memory / 8;
    Witness witness = confirmed_witness(labelled(group), base_lines,
                                        keep_group ? Presentation::own_group : Presentation::shorter, rest);
    witness.construction = win.turn.construction;
    ledger_.record(win.group, {.group = labelled(group),
                               .conditions = conditions,
                               .verdict = Verdict::yes,
                               .method = win.method,
                               .reason = win.turn.reason,
                               .witness = std::move(witness)});
  } catch (const LimitReached& error) {
    short_of_memory_ = short_of_memory_ || error.reason == StopReason::memory;
  }
}

}  // namespace avoidance::exists
