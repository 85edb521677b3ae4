// Where GAP and this package are.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace avoidance::cli {

std::filesystem::path program_path();
// The directory that holds PackageInfo.g, found relative to the program.
std::filesystem::path package_directory();
std::vector<std::filesystem::path> gap_roots();
// Changes with GAP, its group libraries, and this package's group theory. It does not start GAP.
std::string installation_key();

}  // namespace avoidance::cli
