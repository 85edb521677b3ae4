#include "base/version.hpp"

namespace avoidance {

std::string_view version() { return AVOIDANCE_VERSION; }

}  // namespace avoidance
