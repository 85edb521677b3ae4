#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classify/classification.hpp"
#include "exists/answer.hpp"
#include "report/document.hpp"
#include "report/provenance.hpp"

namespace avoidance::report {

// What a report is about: classifications, or the answers of a search.
struct Results {
  std::vector<classify::Classification> degrees;
  std::vector<exists::Answer> answers;
  Provenance provenance;

  bool complete() const;
};

std::string render(const Results& results, Format format);

}  // namespace avoidance::report
