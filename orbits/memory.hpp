// The one count of memory: what the kernel says that this process holds. So it includes the libraries' own tables and
// the allocator's waste, and no structure has to guess its size.
#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <optional>

namespace orbits {

// The resident bytes that no file backs. Takes a few microseconds, and does not allocate.
std::size_t resident_memory();

// The least memory limit of a process's control group and its ancestors, in version 1 or 2. `process` is a folder like
// /proc/self.
std::optional<std::size_t> control_group_memory(const std::filesystem::path& process = "/proc/self");

// Watches how far the process grows from the moment at which this is made.
class MemoryGauge {
 public:
  explicit MemoryGauge(std::size_t allowed) : start_(resident_memory()), allowed_(allowed) {}
  // The same allowance, not yet overrun.
  MemoryGauge(const MemoryGauge& other) : start_(other.start_), allowed_(other.allowed_) {}
  MemoryGauge& operator=(const MemoryGauge&) = delete;

  std::size_t allowed() const { return allowed_; }
  // From a reading at most two milliseconds old.
  std::size_t used() const;
  // Whether `bytes` more stay within `share` of the allowance. Freed memory is given back before the answer is no.
  bool fits(double bytes, double share = 1) const;
  // Whether the allowance has been passed by a twentieth. Once true it stays true, like a deadline, so that work which
  // was cut short cannot later be taken for finished.
  bool overrun() const;
  void declare_overrun() const { overrun_ = true; }

 private:
  std::size_t start_;
  std::size_t allowed_;
  mutable std::atomic<bool> overrun_ = false;
};

}  // namespace orbits
