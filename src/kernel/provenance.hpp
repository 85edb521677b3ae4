#pragma once

#include "json/values.hpp"
#include "results/provenance.hpp"

namespace avoidance::kernel {

// From a request's `command`, and its `versions` as AVOIDANCE_GROUPS.Versions gives them.
inline Provenance provenance_from_request(const Json& request) {
  const Json& versions = request.at("versions");
  return current_provenance(request.at("command"), versions.at("gap"), versions.at("transgrp"));
}

}  // namespace avoidance::kernel
