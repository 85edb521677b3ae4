#pragma once

#include <string_view>

namespace avoidance {

std::string_view version();

}  // namespace avoidance
