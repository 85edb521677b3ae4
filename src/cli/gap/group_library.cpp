#include "cli/gap/group_library.hpp"

#include <fmt/core.h>

#include "cli/gap/cache.hpp"
#include "cli/gap/installation.hpp"
#include "cli/gap/process.hpp"
#include "cli/gap/server.hpp"
#include "json/values.hpp"

namespace avoidance::cli {
namespace {

std::string gap_text(const Json& value) {
  if (value.is_null()) return "fail";
  if (value.is_string()) return gap_literal(value);
  if (!value.is_structured()) return value.dump();
  std::string inner;
  for (const auto& item : value.items()) {
    inner += (inner.empty() ? "" : ",") + (value.is_object() ? item.key() + ":=" : "") + gap_text(item.value());
  }
  return value.is_object() ? "rec(" + inner + ")" : "[" + inner + "]";
}

std::optional<std::filesystem::path> cache_file(const std::string& name) {
  const auto directory = cache_directory(installation_key());
  return directory ? std::optional(*directory / name) : std::nullopt;
}

// GAP's message without its prefix and its call stack.
std::string plain_message(std::string message) {
  constexpr std::string_view prefix = "Error, ";
  if (message.starts_with(prefix)) message.erase(0, prefix.size());
  for (const char* tail : {" called from", " at /", " in stream:", " Error, Could not evaluate"}) {
    message = message.substr(0, message.find(tail));
  }
  return message;
}

}  // namespace

GroupLibrary::GroupLibrary(Limits limits) : limits_(std::move(limits)) {}
GroupLibrary::~GroupLibrary() = default;

std::vector<NamedGroup> GroupLibrary::transitive_groups(int degree) {
  return named_groups_from_json(call_cached("AllData", Json::array({degree})));
}

std::vector<NamedGroup> GroupLibrary::minimal_groups(int degree, bool with_normalisers) {
  return named_groups_from_json(call_cached("MinimalData", Json::array({degree, with_normalisers})));
}

Lattice GroupLibrary::lattice(int degree) { return Lattice(call_cached("LatticeData", Json::array({degree}))); }

NamedGroup GroupLibrary::parse(const std::string& text, std::optional<int> degree, bool with_normaliser) {
  const Json arguments = Json::array({text, degree.value_or(0), with_normaliser});
  try {
    return named_group_from_json(is_fixed_group_name(text) ? call_cached("ParsedData", arguments)
                                                           : call("ParsedData", arguments));
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot use the group '{}': {}", text, error.what()));
  }
}

NamedGroup GroupLibrary::identify(const Group& group, const Integer& order) {
  Json data = group_json(group);
  data["order"] = order.get_str();
  return named_group_from_json(call("IdentifiedData", Json::array({data})));
}

GapVersions GroupLibrary::versions() {
  const Json json = call_cached("Versions", Json::array());
  return {json.at("gap"), json.at("transgrp")};
}

Json GroupLibrary::call(const std::string& function, const Json& arguments) {
  const std::string code = fmt::format("AVOIDANCE_GROUPS.Reply(\"{}\", {});", function, gap_text(arguments));
  const auto workspace = cache_file("workspace");
  // A process that failed or was left waiting is dropped with this variable.
  std::unique_ptr<GapProcess> process = process_ ? std::move(process_) : std::make_unique<GapProcess>(workspace);
  std::optional<std::string> text = process->ask(code, limits_);
  if (std::error_code ignored; !text && workspace && std::filesystem::remove(*workspace, ignored)) {
    process = std::make_unique<GapProcess>(workspace);  // GAP exits on a workspace from another build of itself
    text = process->ask(code, limits_);
  }
  if (!text) throw std::runtime_error("GAP ended without an answer; it may have run out of memory");
  process_ = std::move(process);
  Json reply = Json::parse(*text, nullptr, false);
  if (reply.is_discarded()) throw InputError("GAP was given text that is not UTF-8");
  if (reply.contains("error")) throw InputError(plain_message(reply["error"]));
  return std::move(reply["value"]);
}

Json GroupLibrary::call_cached(const std::string& function, const Json& arguments) {
  const std::string question = json_row(arguments) + "\n";
  const auto file = cache_file(fmt::format("{}-{}", function, checksum(question)));
  if (const auto stored = file ? read_cached(*file) : std::nullopt; stored && stored->starts_with(question)) {
    return Json::parse(stored->substr(question.size()));
  }
  Json value = call(function, arguments);
  if (file) write_cached(*file, question + value.dump());
  return value;
}

void GroupLibrary::release() { process_.reset(); }

}  // namespace avoidance::cli
