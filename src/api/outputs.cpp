#include "api/outputs.hpp"

#include <fmt/core.h>

#include "api/game_input.hpp"

namespace avoidance::api {
namespace {

// A device, such as /dev/null, can serve twice.
bool same_regular_file(const std::filesystem::path& one, const std::filesystem::path& other) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::exists(one, error)) return fs::is_regular_file(one, error) && fs::equivalent(one, other, error);
  const fs::path place = fs::weakly_canonical(fs::absolute(one, error), error);
  return !error && place == fs::weakly_canonical(fs::absolute(other, error), error);
}

bool is_written(const Parameter& parameter) {
  return parameter.type == Type::output || parameter.type == Type::run || parameter.type == Type::folder;
}

// `own` is the parameter that names the file, if that is written too.
void require_apart(const Call& call, const std::string& what, const std::filesystem::path& file, const Parameter* own) {
  for (const Parameter& written : call.operation.parameters) {
    if (!is_written(written) || &written == own || !call.has(written.name)) continue;
    const std::string path = call.value(written.name);
    if (path != "-" && same_regular_file(path, file)) {
      throw InputError(
          fmt::format("{} and {} are both the file {}, and one would be lost", what, call.spelled(written.name), path));
    }
  }
}

void check_written(const Call& call, const Parameter& parameter) {
  const std::string path = call.value(parameter.name);
  const std::string what = call.spelled(parameter.name);
  if (path != "-") {
    if (parameter.type == Type::output) require_no_run_file(path);
    return require_apart(call, what, path, &parameter);
  }
  const bool alone_on_stdout = parameter.name == "html" || parameter.name == "output";
  if (parameter.type != Type::output || (call.door.reader != Door::Reader::program && !alone_on_stdout))
    throw InputError(
        fmt::format("{} needs the name of a {}", what, parameter.type == Type::folder ? "folder" : "file"));
}

}  // namespace

void check_outputs(const Call& call) {
  for (const Parameter& parameter : call.operation.parameters) {
    if (!call.has(parameter.name)) continue;
    if (is_written(parameter)) check_written(call, parameter);
    if ((parameter.type != Type::game && parameter.type != Type::input) || parameter.may_be_written) continue;
    for (std::size_t at = 0; at < (parameter.repeatable ? call.value(parameter.name).size() : 1); ++at) {
      const Json& source = parameter.repeatable ? call.value(parameter.name)[at] : call.value(parameter.name);
      const auto path = parameter.type == Type::game ? game_file(source)
                        : source.is_string()         ? std::optional(source.get<std::string>())
                                                     : std::nullopt;
      if (path) check_outputs_spare(call, parameter.type == Type::game ? "the game" : "the input", *path);
    }
  }
  for (const char* shipped : {"gap/atlas.jsonl", "gap/wins.txt"})
    check_outputs_spare(call, "the atlas", call.door.package() / shipped);
}

void check_outputs_spare(const Call& call, const std::string& what, const std::filesystem::path& file) {
  require_apart(call, what, file == "-" ? "/dev/stdin" : file, nullptr);
}

}  // namespace avoidance::api
