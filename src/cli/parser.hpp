#pragma once

#include <optional>
#include <vector>

#include "cli/command.hpp"

namespace avoidance::cli {

struct Invocation {
  Command command;
  Arguments arguments;
};

// Nothing if help or the version was asked for, and has been printed. Throws InputError for bad usage.
std::optional<Invocation> parse_command_line(const std::vector<std::string>& words);

}  // namespace avoidance::cli
