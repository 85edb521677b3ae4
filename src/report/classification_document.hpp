#pragma once

#include <vector>

#include "classify/classification.hpp"
#include "report/document.hpp"
#include "report/provenance.hpp"

namespace avoidance::report {

// The report on one degree or several.
Document classification_document(const std::vector<classify::Classification>& degrees, const Provenance& provenance);

}  // namespace avoidance::report
