// The man page and the bash completion, made from the descriptions of the commands.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace avoidance::cli {

std::string man_page(const std::vector<Command>& commands);
std::string bash_completion(const std::vector<Command>& commands);

}  // namespace avoidance::cli
