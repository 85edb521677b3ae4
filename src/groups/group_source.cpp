#include "groups/group_source.hpp"

#include <fmt/core.h>

#include "json/values.hpp"

namespace avoidance {

int GroupSource::count(int degree) { return call_cached("Count", Json::array({degree})); }

std::vector<NamedGroup> GroupSource::transitive_groups(int degree) {
  return named_groups_from_json(call_cached("AllData", Json::array({degree})));
}

std::vector<NamedGroup> GroupSource::minimal_groups(int degree, bool with_normalisers) {
  return named_groups_from_json(call_cached("MinimalData", Json::array({degree, with_normalisers})));
}

Lattice GroupSource::lattice(int degree) { return Lattice(call_cached("LatticeData", Json::array({degree}))); }

NamedGroup GroupSource::parse(const std::string& text, std::optional<int> degree, bool with_normaliser) {
  const Json arguments = Json::array({text, degree.value_or(0), with_normaliser});
  try {
    return named_group_from_json(is_fixed_group_name(text) ? call_cached("ParsedData", arguments)
                                                           : call("ParsedData", arguments));
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot use the group '{}': {}", text, error.what()));
  }
}

NamedGroup GroupSource::identify(const Group& group, const Integer& order) {
  Json data = group_json(group);
  data["order"] = order.get_str();
  return named_group_from_json(call("IdentifiedData", Json::array({data})));
}

GapVersions GroupSource::versions() {
  const Json json = call_cached("Versions", Json::array());
  return {json.at("gap"), json.at("transgrp")};
}

void GroupSource::raise(std::string message) {
  constexpr std::string_view prefix = "Error, ";
  if (message.starts_with(prefix)) message.erase(0, prefix.size());
  for (const char* tail : {" called from", " at /", " in stream:", " Error, Could not evaluate"}) {
    message = message.substr(0, message.find(tail));
  }
  throw InputError(message);
}

}  // namespace avoidance
