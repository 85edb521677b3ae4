#include "cli/allocation.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <mutex>

namespace avoidance::cli {
namespace {

std::atomic<const orbits::MemoryGauge*> guarding_gauge = nullptr;
std::atomic<bool> any_refused = false;

void* plain_allocation(std::size_t bytes) {
  void* const memory = std::malloc(std::max<std::size_t>(bytes, 1));
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void* measured_allocation(std::size_t bytes) {
  constexpr double share = 1.15;
  constexpr double slack = 0x1p20;  // so that the least allowance leaves room for the report
  const orbits::MemoryGauge* const gauge = guarding_gauge;
  if (gauge == nullptr || std::uncaught_exceptions() > 0) return plain_allocation(bytes);
  if (gauge->used() + bytes < gauge->allowed() && bytes < gauge->allowed() / 64) return plain_allocation(bytes);
  // The block is made resident before another thread measures.
  static std::mutex measuring;
  const std::scoped_lock lock(measuring);
  if (!gauge->fits(static_cast<double>(bytes) - slack, share)) {
    gauge->declare_overrun();
    any_refused = true;
    throw AllocationRefused();
  }
  void* const memory = plain_allocation(bytes);
  constexpr std::size_t page = 4096;
  for (std::size_t place = 0; place < bytes; place += page) static_cast<volatile char*>(memory)[place] = 0;
  return memory;
}

[[maybe_unused]] void* guarded_allocation(std::size_t bytes) {
  constexpr std::size_t between_measures = 1 << 17;
  thread_local std::size_t unmeasured = 0;
  unmeasured += bytes;
  if (unmeasured < between_measures) return plain_allocation(bytes);
  unmeasured = 0;
  return measured_allocation(bytes);
}

}  // namespace

void guard_allocations(std::shared_ptr<const orbits::MemoryGauge> gauge) {
  // It is never destroyed, since destructors allocate too.
  static const auto* const kept = new std::shared_ptr<const orbits::MemoryGauge>(std::move(gauge));
  guarding_gauge = kept->get();
}

bool allocation_was_refused() { return any_refused; }

}  // namespace avoidance::cli

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // those bring their own
[[gnu::noinline]] void* operator new(std::size_t bytes) { return avoidance::cli::guarded_allocation(bytes); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
#endif
