#include "report/verification_text.hpp"

namespace avoidance::report {
namespace {

std::string under_heading(const std::string& heading, const std::vector<std::string>& sentences) {
  std::string text = heading + '\n';
  for (const std::string& sentence : sentences) text += "  " + sentence + '\n';
  return text;
}

}  // namespace

std::string verification_text(const verify::Report& report) {
  return "The certificate is valid.\n" + under_heading("Proved:", report.proved) +
         (report.trusted.empty() ? "Trusted: nothing but the checker.\n" : under_heading("Trusted:", report.trusted));
}

}  // namespace avoidance::report
