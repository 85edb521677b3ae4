#include "orbits/limits.hpp"

#include <fmt/core.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <fstream>
#include <system_error>
#include <thread>

namespace orbits {

std::string_view to_string(StopReason reason) {
  switch (reason) {
    case StopReason::time:
      return "time limit reached";
    case StopReason::memory:
      return "memory limit reached";
    case StopReason::interrupt:
      return "interrupted";
    case StopReason::none:
      break;
  }
  return "not stopped";
}

LimitReached::LimitReached(StopReason why, const std::string& detail)
    : std::runtime_error(std::string(to_string(why)) + (detail.empty() ? "" : ": " + detail)), reason(why) {}

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::size_t default_memory() {
  static const std::size_t half = [] {
    auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
    if (std::size_t quota = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> quota) bytes = std::min(bytes, quota);
    return bytes / 2;
  }();
  return half;
}

StopReason Limits::stop_reason() const {
  for (const std::atomic<bool>* flag : cancel_flags) {
    if (flag->load(std::memory_order_relaxed)) return StopReason::interrupt;
  }
  return deadline && Clock::now() >= *deadline ? StopReason::time : StopReason::none;
}

void Limits::check() const {
  if (const StopReason reason = stop_reason(); reason != StopReason::none) throw LimitReached(reason);
}

void Limits::require_memory(double bytes, std::string_view what) const {
  if (bytes <= static_cast<double>(memory)) return;
  const auto text = [](double amount) {
    return amount < 0x1p23 ? fmt::format("{:.0f} KB", amount / 0x1p10) : fmt::format("{:.0f} MB", amount / 0x1p20);
  };
  throw LimitReached(StopReason::memory, fmt::format("{} needs {}, and {} is allowed", what, text(bytes),
                                                     text(static_cast<double>(memory))));
}

void Limits::report(std::string activity, std::optional<double> fraction) const {
  if (on_progress) on_progress({std::move(activity), fraction});
}

Limits Limits::within(double seconds) const {
  constexpr double century = 3e9;  // keeps the clock's arithmetic from overflowing
  const std::chrono::duration<double> span(std::min(seconds, century));
  const auto end = Clock::now() + std::chrono::duration_cast<Clock::duration>(span);
  Limits shorter = *this;
  shorter.deadline = deadline ? std::min(*deadline, end) : end;
  return shorter;
}

void run_workers(const Limits& limits, const std::function<void(int, const Limits&)>& work) {
  std::atomic<bool> failed = false;
  std::exception_ptr first_failure;
  Limits shared = limits;
  shared.cancel_flags.push_back(&failed);
  const auto guarded = [&](const std::function<void()>& action) {
    try {
      action();
    } catch (...) {
      if (!failed.exchange(true)) first_failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    guarded([&] {
      for (int worker = 1; worker < limits.threads; ++worker) {
        others.emplace_back([&, worker] { guarded([&] { work(worker, shared); }); });
      }
      work(0, shared);
    });
  }
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace orbits
