#include "cli/file_arguments.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cli/game_input.hpp"

namespace avoidance::cli {
namespace {

// A device, such as /dev/null, can serve twice.
bool same_regular_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::exists(one, error)) return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
  const fs::path place = fs::weakly_canonical(fs::absolute(one, error), error);
  return !error && place == fs::weakly_canonical(fs::absolute(other, error), error);
}

}  // namespace

void check_file_arguments(const Command& command, const Arguments& arguments) {
  std::vector<std::pair<std::string, std::string>> files;  // the argument, and its file
  const std::string game = arguments.text("GAME").value_or("-");
  if (game != "-" && names_a_file(game)) files.emplace_back("the game", game);
  for (const Option& option : command.options) {
    const std::optional<std::string> path = arguments.text(option.name);
    if (!path || (option.value != "FILE" && option.value != "FOLDER")) continue;
    if (*path == "-" && option.name == "--html") continue;
    if (path->empty() || *path == "-") {
      throw InputError(
          fmt::format("{} needs the name of a {}", option.name, option.value == "FILE" ? "file" : "folder"));
    }
    for (const auto& [other, other_path] : files) {
      if (same_regular_file(*path, other_path)) {
        throw InputError(
            fmt::format("{} and {} are both the file {}, and one would be lost", other, option.name, *path));
      }
    }
    files.emplace_back(option.name, *path);
  }
}

}  // namespace avoidance::cli
