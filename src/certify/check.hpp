// What the checker takes from the rest of the project: limits, nauty and the library of groups.
#pragma once

#include <string>
#include <vector>

#include "groups/named_group.hpp"
#include "verify/verify.hpp"

namespace avoidance::certify {

// Stops with the limits, and has nauty look for further automorphisms. The door adds its notes and its library.
verify::Options checker_options(const Limits& limits);

// "TransGrp 3.6.3"
std::string library_name(const std::string& transgrp_version);
verify::LibraryGroups library_groups(const std::string& transgrp_version, const std::vector<NamedGroup>& groups);

}  // namespace avoidance::certify
