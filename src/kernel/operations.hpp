// What GAP can ask of the core. An operation takes and returns plain data, and never touches GAP.
#pragma once

#include <map>
#include <string>

#include "json/values.hpp"

namespace avoidance::kernel {

using Operation = Json (*)(const Json& request, const Limits& limits);
using Operations = std::map<std::string, Operation>;

const Operations& all_operations();

Operations atlas_operations();
Operations certificate_operations();
Operations classify_operations();
Operations format_operations();
Operations game_operations();
Operations solve_operations();
Operations paper_operations();
Operations report_operations();
Operations search_operations();

}  // namespace avoidance::kernel
