#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace orbits {

// Bad input or a refused size. The message names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class StopReason { none, time, memory, interrupt };
std::string_view to_string(StopReason reason);

// Thrown by work that has no partial result to return.
class LimitReached : public std::runtime_error {
 public:
  explicit LimitReached(StopReason why, const std::string& detail = {});
  StopReason reason;
};

struct Progress {
  std::string activity;
  std::optional<double> fraction;  // of the whole job, where that is known
};

int available_cores();
// Half of the memory that the machine, the process's control groups and `ulimit` allow.
std::size_t default_memory();

class MemoryGauge;

// What a long computation may use, and how it is told to stop.
struct Limits {
  using Clock = std::chrono::steady_clock;

  std::optional<Clock::time_point> deadline;
  std::size_t memory = default_memory();  // bytes
  int threads = 1;
  std::vector<const std::atomic<bool>*> cancel_flags;  // any one that is set stops the work
  std::function<void(const Progress&)> on_progress;    // called from any thread
  std::shared_ptr<const MemoryGauge> gauge;            // set by allow_memory

  // Sets `memory`, and from now on also measures the process: growing by more than that is a reason to stop. Copies
  // share the measure, so lowering `memory` in one gives it a share of the whole.
  void allow_memory(std::size_t bytes);
  // These limits, for work that can be dropped: if it overruns the memory, others may go on once it has freed its own.
  Limits for_attempt() const;

  StopReason stop_reason() const;
  bool stopped() const { return stop_reason() != StopReason::none; }
  // Throws LimitReached if the work must stop.
  void check() const;
  // Throws LimitReached if `what`, which may be partly built, needs more than `memory`, or the process has overrun.
  void require_memory(double bytes, std::string_view what) const;
  // Throws LimitReached unless `bytes` more fit beside all that the process holds. Call it before a large allocation.
  void reserve_memory(double bytes, std::string_view what) const;
  // What a table may still take: at most `memory`.
  std::size_t spare_memory() const;
  void report(std::string activity, std::optional<double> fraction = {}) const;
  // These limits, ending no later than `seconds` from now.
  Limits within(double seconds) const;
};

// Runs work(0), ..., work(threads - 1) at once, the first on the calling thread. If one throws, the limits given to
// the others report a stop, and the first exception is thrown again when all have ended. A thread that cannot
// start is a memory limit.
void run_workers(const Limits& limits, const std::function<void(int worker, const Limits&)>& work);

}  // namespace orbits
