#include "orbits/memory.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>

namespace orbits {
namespace {

namespace fs = std::filesystem;

// A sanitizer's own memory is many times the program's.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool measurable = false;
#else
constexpr bool measurable = true;
#endif

std::atomic<std::size_t> last_reading = 0;
std::atomic<std::chrono::steady_clock::time_point> last_read_at;

std::size_t recent_resident_memory() {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_read_at.load() < std::chrono::milliseconds(2)) return last_reading;
  last_read_at = now;
  return resident_memory();
}

bool lists_memory(const std::string& comma_separated) {
  return ("," + comma_separated + ",").find(",memory,") != std::string::npos;
}

// The rows of the file `cgroup` are "id:controllers:path". Version 2 has one, with no controllers.
std::optional<fs::path> own_control_group(const fs::path& process, bool version_two) {
  std::ifstream rows(process / "cgroup");
  for (std::string id, controllers, path;
       std::getline(rows, id, ':') && std::getline(rows, controllers, ':') && std::getline(rows, path);) {
    if (version_two ? controllers.empty() : lists_memory(controllers)) return path;
  }
  return std::nullopt;
}

// The file `mountinfo` writes a space as \040.
fs::path mount_path(std::string text) {
  for (std::size_t place = 0; (place = text.find('\\', place)) != std::string::npos; ++place) {
    text.replace(place, 4, 1, static_cast<char>(std::stoi(text.substr(place + 1, 3), nullptr, 8)));
  }
  return text;
}

}  // namespace

std::size_t resident_memory() {
  std::array<char, 160> text{};
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return last_reading;
  std::size_t resident = 0;
  std::size_t backed = 0;
  const bool known =
      read(file, text.data(), text.size() - 1) > 0 && std::sscanf(text.data(), "%*u %zu %zu", &resident, &backed) == 2;
  close(file);
  if (!known || !measurable) return last_reading;
  return last_reading = (resident - backed) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::optional<std::size_t> control_group_memory(const fs::path& process) {
  std::optional<std::size_t> least;
  // `word` is "" for a file that holds one number, and otherwise names a row. "max" is no number, and no limit.
  const auto note = [&](const fs::path& path, const std::string& word = "") {
    std::ifstream file(path);
    for (std::string found; found != word && file >> found;) continue;
    if (std::size_t bytes = 0; file >> bytes) least = std::min(least.value_or(bytes), bytes);
  };
  std::ifstream mounts(process / "mountinfo");
  for (std::string row; std::getline(mounts, row);) {
    std::istringstream fields(row);
    std::string skipped, root, place, type, options;
    fields >> skipped >> skipped >> skipped >> root >> place;
    while (skipped != "-" && fields >> skipped) continue;
    fields >> type >> skipped >> options;
    const bool version_two = type == "cgroup2";
    if (!version_two && !(type == "cgroup" && lists_memory(options))) continue;
    const std::optional<fs::path> group = own_control_group(process, version_two);
    if (!group) continue;
    // A container may be shown only the groups below `root`.
    const fs::path below = group->lexically_relative(mount_path(root));
    if (below.empty() || *below.begin() == "..") continue;
    fs::path folder = mount_path(place);
    for (const fs::path& step : "." / below) {
      folder /= step;
      note(folder / (version_two ? "memory.max" : "memory.limit_in_bytes"));
      if (version_two) note(folder / "memory.high");
    }
    if (!version_two) note(folder / "memory.stat", "hierarchical_memory_limit");
  }
  return least;
}

std::size_t MemoryGauge::used() const { return std::max(recent_resident_memory(), start_) - start_; }

bool MemoryGauge::fits(double bytes, double share) const {
  const double room = share * static_cast<double>(allowed_) + static_cast<double>(start_) - bytes;
  if (static_cast<double>(resident_memory()) <= room) return true;
  malloc_trim(0);
  return static_cast<double>(resident_memory()) <= room;
}

bool MemoryGauge::overrun() const {
  constexpr double share = 1.05;
  if (static_cast<double>(used()) > share * static_cast<double>(allowed_) && !overrun_ && !fits(0, share)) {
    overrun_ = true;
  }
  return overrun_;
}

}  // namespace orbits
