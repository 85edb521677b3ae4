#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>

#include "orbits/limits.hpp"

namespace avoidance::cli {

// The parent's end of the GAP server.
class GapProcess {
 public:
  explicit GapProcess(const std::optional<std::filesystem::path>& workspace);
  GapProcess(const GapProcess&) = delete;
  GapProcess& operator=(const GapProcess&) = delete;
  ~GapProcess();

  // The string that one row of GAP code returns; nothing if GAP ended. After that or LimitReached, ask no more.
  std::optional<std::string> ask(const std::string& code, const orbits::Limits& limits) const;

 private:
  pid_t child_ = -1;
  int socket_ = -1;
};

}  // namespace avoidance::cli
