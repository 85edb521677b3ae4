#include "orbits/limits.hpp"

#include <fmt/core.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <system_error>
#include <thread>

#include "orbits/memory.hpp"

namespace orbits {
namespace {

// Up to this size, an allocation is not worth a fresh reading.
constexpr double small_allocation = 0x1p17;

std::string bytes_text(double bytes) {
  return bytes < 0x1p23 ? fmt::format("{:.0f} KB", bytes / 0x1p10) : fmt::format("{:.0f} MB", bytes / 0x1p20);
}

}  // namespace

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
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_RSS}) {
      if (rlimit limit{}; getrlimit(resource, &limit) == 0) bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
    }
    return std::min(bytes, control_group_memory().value_or(bytes)) / 2;
  }();
  return half;
}

void Limits::allow_memory(std::size_t bytes) {
  memory = bytes;
  constexpr std::size_t least_measurable = 4 << 20;  // stacks and the allocator's own pages come near it
  gauge = std::make_shared<MemoryGauge>(std::max(bytes, least_measurable));
}

Limits Limits::for_attempt() const {
  Limits attempt = *this;
  if (gauge) attempt.gauge = std::make_shared<MemoryGauge>(*gauge);
  return attempt;
}

StopReason Limits::stop_reason() const {
  for (const std::atomic<bool>* flag : cancel_flags) {
    if (flag->load(std::memory_order_relaxed)) return StopReason::interrupt;
  }
  if (deadline && Clock::now() >= *deadline) return StopReason::time;
  return gauge && gauge->overrun() ? StopReason::memory : StopReason::none;
}

void Limits::check() const {
  if (const StopReason reason = stop_reason(); reason != StopReason::none) throw LimitReached(reason);
}

void Limits::require_memory(double bytes, std::string_view what) const {
  if (const auto allowed = static_cast<double>(memory); bytes > allowed) {
    throw LimitReached(StopReason::memory,
                       fmt::format("{} needs {}, and {} is allowed", what, bytes_text(bytes), bytes_text(allowed)));
  }
  if (gauge && gauge->overrun()) {
    throw LimitReached(StopReason::memory, fmt::format("{} does not fit in the {} allowed", what,
                                                       bytes_text(static_cast<double>(gauge->allowed()))));
  }
}

void Limits::reserve_memory(double bytes, std::string_view what) const {
  require_memory(bytes, what);
  if (!gauge || bytes <= small_allocation || gauge->fits(bytes)) return;
  throw LimitReached(StopReason::memory, fmt::format("{} needs {} beside the {} in use, and {} is allowed", what,
                                                     bytes_text(bytes), bytes_text(static_cast<double>(gauge->used())),
                                                     bytes_text(static_cast<double>(gauge->allowed()))));
}

std::size_t Limits::spare_memory() const {
  return gauge ? std::min(memory, gauge->allowed() - std::min(gauge->allowed(), gauge->used())) : memory;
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
        try {
          others.emplace_back([&, worker] { guarded([&] { work(worker, shared); }); });
        } catch (const std::system_error&) {
          throw LimitReached(
              StopReason::memory,
              fmt::format("the system would start only {} of {} threads; ask for fewer", worker, limits.threads));
        }
      }
      work(0, shared);
    });
  }
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace orbits
