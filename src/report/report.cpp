#include "report/report.hpp"

#include "classify/classification_json.hpp"
#include "json/values.hpp"
#include "report/classification_document.hpp"

namespace avoidance::report {
namespace {

std::string json_rows(const Results& results) {
  std::string text;
  const auto add = [&](Json row) {
    row["command"] = results.provenance.command;
    row["versions"] = results.provenance.versions;
    text += json_row(row) + "\n";
  };
  for (const classify::Classification& degree : results.degrees) add(classify::summary_json(degree));
  for (const exists::Answer& answer : results.answers) add(exists::answer_json(answer));
  return text;
}

}  // namespace

bool Results::complete() const {
  return std::all_of(degrees.begin(), degrees.end(), [](const auto& degree) { return degree.complete; }) &&
         std::none_of(answers.begin(), answers.end(),
                      [](const auto& answer) { return answer.verdict == exists::Verdict::unknown; });
}

std::string render(const Results& results, Format format) {
  if (format == Format::json) return json_rows(results);
  if (!results.degrees.empty()) return render(classification_document(results.degrees, results.provenance), format);
  return results.answers.size() == 1 ? exists::answer_text(results.answers.front())
                                     : exists::answer_table(results.answers);
}

}  // namespace avoidance::report
