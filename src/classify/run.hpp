#pragma once

#include <compare>
#include <functional>

#include "classify/part_worker.hpp"

namespace avoidance::classify {

struct Unit {
  int part = 0;
  std::uint64_t number = 0;
  friend auto operator<=>(const Unit&, const Unit&) = default;
};

// One of `count` disjoint shares of the units.
struct Shard {
  int index = 0;
  int count = 1;

  bool holds(Unit unit) const;
};

struct RunOptions {
  Shard shard;
  std::function<bool(Unit)> finished_before;  // units to leave out; called from any thread
  std::uint64_t classes_before = 0;           // in those units, for showing progress
  std::uint64_t covered_before = 0;           // likewise, their effort::covered
  // Told of each finished unit, with all its wins, by one thread at a time. False ends the run early.
  std::function<bool(Unit, const Tally&)> on_unit;
  // Told of each class with the outcome of interest. The run then uses one thread, so that the order is fixed.
  ClassListener on_class;
};

struct RunResult {
  Tally tally;            // of the units that this run finished
  bool finished = false;  // no unit of the shard is left
  StopReason stopped = StopReason::none;
  std::string stop_message;
};

// A limit does not throw: the units finished by then are returned.
RunResult run(const Plan& plan, const RunOptions& options, const Limits& limits);

// The plan's outline with the result of one run from the start. Throws CheckFailed.
Classification outcome_of(const Plan& plan, const Shard& shard, const RunResult& result);

}  // namespace avoidance::classify
