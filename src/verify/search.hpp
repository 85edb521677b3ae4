// The claim that a first-player win exists, or that none does. See that section of doc/certificates.md.
#pragma once

#include "verify/check.hpp"

namespace avoidance::verify {

/// Reads from the words of a `search` row to the end of its last block, and returns the claim if it holds.
SearchClaim check_search(Check& check);

}  // namespace avoidance::verify
