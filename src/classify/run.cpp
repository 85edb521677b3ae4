// Every thread walks the top of each part's tree, and descends only into the units that it has claimed from a shared
// counter. No list of units is ever built.
#include "classify/run.hpp"

#include <fmt/core.h>

#include <mutex>

#include "base/text.hpp"
#include "classify/self_check.hpp"

namespace avoidance::classify {
namespace {

class Runner {
 public:
  Runner(const Plan& plan, const RunOptions& options) : plan_(plan), options_(options), parts_(plan.parts.size()) {
    for (const Part& part : plan.parts) expected_ += part.expected;
  }

  void work(const Limits& limits) {
    for (int part = 0; part < std::ssize(parts_) && !ended_early_; ++part) work_on(part, limits);
  }

  RunResult& result() { return result_; }
  bool ended_early() const { return ended_early_; }

 private:
  struct SharedPart {
    std::mutex opening;
    std::weak_ptr<const OpenPart> open;
    std::atomic<std::uint64_t> next_ticket = 0;
    std::atomic<bool> all_claimed = false;
  };

  std::shared_ptr<const OpenPart> open_part(int part, const Limits& limits) {
    SharedPart& shared = parts_[part];
    const std::scoped_lock lock(shared.opening);
    std::shared_ptr<const OpenPart> open = shared.open.lock();
    if (open || shared.all_claimed) return open;
    shared.open = open = std::make_shared<const OpenPart>(plan_.outline.question, plan_.parts[part], limits);
    return open;
  }

  void work_on(int part, const Limits& limits) {
    const std::shared_ptr<const OpenPart> open = open_part(part, limits);
    if (!open) return;
    std::optional<PartWorker> worker;
    std::uint64_t wanted_seen = 0;
    std::uint64_t ticket = parts_[part].next_ticket++;  // this thread takes the ticket-th wanted unit
    const auto begin = [&](std::uint64_t number) {
      const Unit unit{part, number};
      const bool wanted = options_.shard.holds(unit) && !(options_.finished_before && options_.finished_before(unit));
      if (!wanted || wanted_seen++ != ticket) return false;
      const ClassListener* listener = options_.on_class ? &options_.on_class : nullptr;
      if (!worker) worker.emplace(plan_.outline.question, *open, limits, &plan_.outline.rows, listener);
      worker->begin_unit(number);
      return true;
    };
    const auto end = [&](std::uint64_t number) {
      collect({part, number}, with_share(*open, worker->finish_unit()), limits);
      limits.check();
      ticket = parts_[part].next_ticket++;
      return !ended_early_;
    };
    const orbits::WalkUnits units{open->part().unit_size, begin, end};
    if (const auto& stored = open->part().stored) {
      walk_stored(*stored, units, worker);
    } else if (open->part().work != Work::enumerating) {
      for (std::uint64_t number = 0; number < open->units(); ++number) {
        if (!begin(number)) continue;
        worker->settle(number);
        if (!end(number)) break;
      }
    } else {
      const int row = open->part().row;
      open->antichains().walk([&](const orbits::Antichain& antichain) { worker->add(antichain, row); }, units, limits);
    }
    parts_[part].all_claimed = true;
  }

  static void walk_stored(const std::vector<StoredClass>& classes, const orbits::WalkUnits& units,
                          std::optional<PartWorker>& worker) {
    const auto size = static_cast<std::size_t>(units.size);
    for (std::size_t number = 0; number * size < classes.size(); ++number) {
      if (!units.begin(number)) continue;
      for (std::size_t index = number * size; index < std::min(classes.size(), (number + 1) * size); ++index) {
        worker->add({classes[index].orbits, classes[index].sizes}, classes[index].row);
      }
      if (!units.end(number)) return;
    }
  }

  Tally with_share(const OpenPart& open, Tally tally) const {
    double classes = 0;
    if (open.part().work == Work::enumerating) {
      for (const auto& [key, count] : tally.counts) classes += static_cast<double>(count);
    } else {
      classes = open.part().expected / static_cast<double>(open.units());
    }
    tally.efforts[effort::covered] = static_cast<std::uint64_t>(effort::whole * std::min(1.0, classes / expected_));
    return tally;
  }

  void collect(Unit unit, const Tally& tally, const Limits& limits) {
    const std::scoped_lock lock(collecting_);
    if (options_.on_unit && !options_.on_unit(unit, tally)) ended_early_ = true;
    result_.tally.add(tally);
    for (const auto& [key, count] : tally.counts) classes_ += count;
    if (!limits.on_progress) return;
    const std::uint64_t classes = options_.classes_before + classes_;
    const auto covered = static_cast<double>(options_.covered_before + result_.tally.effort(effort::covered));
    limits.report(fmt::format("degree {}, {} classes", plan_.outline.question.degree, with_commas(classes)),
                  std::min(1.0, covered * options_.shard.count / effort::whole));
  }

  const Plan& plan_;
  const RunOptions& options_;
  std::vector<SharedPart> parts_;
  std::mutex collecting_;
  RunResult result_;
  double expected_ = 1;
  std::uint64_t classes_ = 0;
  std::atomic<bool> ended_early_ = false;
};

}  // namespace

// Each round of `count` consecutive units gives one to every shard, from a scrambled start: neighbouring units cost
// about the same, and a plain remainder would fall into step with the patterns of the tree.
bool Shard::holds(Unit unit) const {
  const auto shards = static_cast<std::uint64_t>(count);
  std::uint64_t start = (unit.number / shards + (std::uint64_t{1} << 40) * unit.part) * 0x9e3779b97f4a7c15;
  start = (start ^ start >> 32) * 0xd6e8feb86659fd93 >> 32;
  return (start + unit.number) % shards == static_cast<std::uint64_t>(index);
}

RunResult run(const Plan& plan, const RunOptions& options, const Limits& limits) {
  Limits team = limits;
  if (options.on_class) team.threads = 1;
  Runner runner(plan, options);
  try {
    orbits::run_workers(team, [&](int /*worker*/, const Limits& shared) { runner.work(shared); });
    runner.result().finished = !runner.ended_early();
  } catch (const LimitReached& reached) {
    runner.result().stopped = reached.reason;
    runner.result().stop_message = reached.what();
  }
  return std::move(runner.result());
}

Classification outcome_of(const Plan& plan, const Shard& shard, const RunResult& result) {
  Classification classification = plan.outline;
  classification.tally = result.tally;
  classification.complete = result.finished && shard.count == 1;
  if (!result.finished) {
    classification.incomplete_because = result.stop_message;
  } else if (shard.count > 1) {
    classification.incomplete_because =
        fmt::format("this is shard {} of {}, counting from 0", shard.index, shard.count);
  }
  conclude(classification);
  return classification;
}

}  // namespace avoidance::classify
