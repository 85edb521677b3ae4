// The games whose lines lie in no member of a gadget's family. See "Shadows" in doc/certificates.md.
#pragma once

#include "verify/check.hpp"

namespace avoidance::verify {

/// Reads on from the words `construction shadow`. Requires that Maker builds a member, and that every half of the
/// board outside one holds a line.
ConstructionClaim check_shadow(Check& check);

}  // namespace avoidance::verify
