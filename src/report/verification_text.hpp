#pragma once

#include <string>

#include "verify/verify.hpp"

namespace avoidance::report {

// Whole rows, for a valid certificate.
std::string verification_text(const verify::Report& report);

}  // namespace avoidance::report
