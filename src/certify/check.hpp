// What both doors put around the checker: its options, and its report as text and JSON.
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

// {verdict, valid}, with {proved, trusted, game or search} if it is valid and {reason, row} if not.
Json report_json(const verify::Report& report);
// Whole rows, for a valid certificate.
std::string proof_text(const verify::Report& report);

}  // namespace avoidance::certify
