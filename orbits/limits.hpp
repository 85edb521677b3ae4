#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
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
// Half of the memory that the machine, the control group and `ulimit -v` allow.
std::size_t default_memory();

// What a long computation may use, and how it is told to stop.
struct Limits {
  using Clock = std::chrono::steady_clock;

  std::optional<Clock::time_point> deadline;
  std::size_t memory = default_memory();  // bytes
  int threads = 1;
  std::vector<const std::atomic<bool>*> cancel_flags;  // any one that is set stops the work
  std::function<void(const Progress&)> on_progress;    // called from any thread

  StopReason stop_reason() const;
  bool stopped() const { return stop_reason() != StopReason::none; }
  // Throws LimitReached if the work must stop.
  void check() const;
  // Throws LimitReached if `what` needs more than the memory allowed.
  void require_memory(double bytes, std::string_view what) const;
  void report(std::string activity, std::optional<double> fraction = {}) const;
  // These limits, ending no later than `seconds` from now.
  Limits within(double seconds) const;
};

// Runs work(0), ..., work(threads - 1) at once, the first on the calling thread. If one throws, the limits given to
// the others report a stop, and the first exception is thrown again when all have ended.
void run_workers(const Limits& limits, const std::function<void(int worker, const Limits&)>& work);

}  // namespace orbits
