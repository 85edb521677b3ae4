// Claims as sentences.
#pragma once

#include "verify/verify.hpp"

namespace avoidance::verify {

std::vector<std::string> statements(const GameClaim& game);
std::vector<std::string> statements(const SearchClaim& search);

}  // namespace avoidance::verify
