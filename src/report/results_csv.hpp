#pragma once

#include "report/report.hpp"

namespace avoidance::report {

// One table with fixed columns, of which the first says what each row is about.
std::string results_csv(const std::vector<Results>& runs);

}  // namespace avoidance::report
