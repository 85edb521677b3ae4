// The ways in which a check ends early: a fault in the file, or a limit.
#pragma once

#include <fmt/core.h>

#include "verify/verify.hpp"

namespace avoidance::verify {

/// Thrown at the first fault. A certificate is valid only if it is read to its end without one.
struct Refusal {
  Verdict verdict;
  std::string reason;
};

template <typename... Args>
[[noreturn]] void invalid(fmt::format_string<Args...> reason, Args&&... args) {
  throw Refusal{Verdict::invalid, fmt::format(reason, std::forward<Args>(args)...)};
}

template <typename... Args>
[[noreturn]] void malformed(fmt::format_string<Args...> reason, Args&&... args) {
  throw Refusal{Verdict::malformed, fmt::format(reason, std::forward<Args>(args)...)};
}

inline void require(bool holds, const char* reason) {
  if (!holds) invalid("{}", reason);
}

/// Keeps a check within the caller's limits. Every long loop reports its work, and every table its size.
class Meter {
 public:
  explicit Meter(const Options& options) : options_(options) {}

  /// Counts steps of a few nanoseconds each.
  void work(std::size_t steps) {
    steps_ += steps;
    if (steps_ < steps_between_polls) return;
    steps_ = 0;
    if (options_.should_stop && options_.should_stop()) throw Refusal{Verdict::unknown, "the check was stopped"};
  }

 private:
  friend class Memory;
  static constexpr std::size_t steps_between_polls = 1 << 18;

  const Options& options_;
  std::size_t steps_ = steps_between_polls;
  std::size_t bytes_ = 0;
};

/// One table's share of the memory limit, given back when the table goes.
class Memory {
 public:
  explicit Memory(Meter& meter) : meter_(meter) {}
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;
  ~Memory() { release(bytes_); }

  void take(std::size_t bytes) {
    if (bytes > meter_.options_.memory - meter_.bytes_) {
      throw Refusal{Verdict::unknown,
                    fmt::format("the check needs over {} MB of memory", meter_.options_.memory >> 20)};
    }
    bytes_ += bytes;
    meter_.bytes_ += bytes;
    meter_.work(bytes);
  }
  void release(std::size_t bytes) {
    bytes_ -= bytes;
    meter_.bytes_ -= bytes;
  }

 private:
  Meter& meter_;
  std::size_t bytes_ = 0;
};

}  // namespace avoidance::verify
