#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classify/classification.hpp"
#include "exists/answer.hpp"
#include "report/provenance.hpp"

namespace avoidance::report {

// What a report is about: classifications, or the answers of a search.
struct Results {
  std::vector<classify::Classification> degrees;
  std::vector<exists::Answer> answers;
  Provenance provenance;

  bool complete() const;
};

enum class Format { text, json };
std::string_view to_string(Format format);
// Throws InputError, naming the formats.
Format parse_format(std::string_view text);

std::string render(const Results& results, Format format);

}  // namespace avoidance::report
