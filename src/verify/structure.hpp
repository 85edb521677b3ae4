// First-player wins that are made from others. See "Wins from structure" in doc/certificates.md.
#pragma once

#include "verify/check.hpp"
#include "verify/lines.hpp"

namespace avoidance::verify {

bool starts_structure(std::string_view keyword);

/// Reads on from a row with such a keyword, and requires that the evidence proves a first-player win from the empty
/// board. The symmetries are those confirmed so far.
void check_structure(std::string_view keyword, const Lines& lines, int points, const PointLists& symmetries,
                     Check& check);

/// Reads on from the word `construction`, and requires a transitive first-player win.
ConstructionClaim check_construction(Check& check);

}  // namespace avoidance::verify
