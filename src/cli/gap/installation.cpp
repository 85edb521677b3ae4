#include "cli/gap/installation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>

#include "cli/gap/cache.hpp"

namespace avoidance::cli {
namespace fs = std::filesystem;
namespace {

std::set<fs::path> sorted_entries(const fs::path& directory) {
  std::error_code ignored;
  return {fs::directory_iterator(directory, ignored), fs::directory_iterator()};
}

std::string size_and_time(const fs::path& path) {
  std::error_code ignored;
  return fmt::format("{} {} {}\n", path.string(), fs::file_size(path, ignored),
                     fs::last_write_time(path, ignored).time_since_epoch().count());
}

bool is_group_library(const fs::path& package) {
  std::string name = package.filename();
  std::transform(name.begin(), name.end(), name.begin(), [](unsigned char c) { return std::tolower(c); });
  return name.starts_with("transgrp") || name.starts_with("primgrp") || name.starts_with("smallgrp");
}

}  // namespace

fs::path program_path() { return fs::read_symlink("/proc/self/exe"); }

fs::path package_directory() {
  const fs::path beside = program_path().parent_path();
  for (const fs::path& candidate : {beside / "package", beside / AVOIDANCE_INSTALLED_PACKAGE}) {
    if (fs::exists(candidate / "gap/groups/read.g")) return fs::canonical(candidate);
  }
  throw std::runtime_error("cannot find the package's GAP files near " + program_path().string());
}

std::vector<fs::path> gap_roots() {
  std::vector<fs::path> roots;
  std::istringstream list(AVOIDANCE_GAP_ROOTS);
  for (std::string root; std::getline(list, root, ':');) roots.emplace_back(root);
  return roots;
}

std::string installation_key() {
  static const std::string key = [] {
    std::string facts = size_and_time(AVOIDANCE_GAP_LIBRARY);
    for (const fs::path& root : gap_roots()) {
      facts += size_and_time(root / "lib/init.g");
      for (const fs::path& package : sorted_entries(root / "pkg")) {
        if (!is_group_library(package)) continue;
        facts += size_and_time(package / "PackageInfo.g") + size_and_time(package / "dat32");
      }
    }
    for (const char* folder : {"gap/groups", "gap/groups/stored"}) {
      for (const fs::path& file : sorted_entries(package_directory() / folder)) facts += read_whole(file).value_or("");
    }
    return checksum(facts);
  }();
  return key;
}

}  // namespace avoidance::cli
