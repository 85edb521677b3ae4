#pragma once

#include "cli/command.hpp"

namespace avoidance::cli {

// Throws InputError if a file to be written has no name, or is also another of the command's files.
void check_file_arguments(const Command& command, const Arguments& arguments);

}  // namespace avoidance::cli
