#include "report/results_csv.hpp"

#include <fmt/core.h>

#include "classify/self_check.hpp"
#include "report/classification_document.hpp"
#include "report/formats.hpp"
#include "report/search_document.hpp"
#include "report/wording.hpp"

namespace avoidance::report {
namespace {

constexpr std::string_view csv_heading =
    "section,degree,games,complete,group,order,shortest,longest,classes,first,draw,second,verdict,text\n";

struct CsvFields {
  std::string group;
  std::string order;
  std::string shortest;
  std::string longest;
  std::optional<classify::OutcomeCounts> counts;
  std::string verdict;
  std::string text;
};

// What the rows about one question share.
struct CsvTopic {
  std::string degree;
  std::string games;
  std::string complete;
  classify::KnownCounts known;

  std::string row(const std::string& section, const CsvFields& fields) const {
    const classify::OutcomeCounts counts = fields.counts.value_or(classify::OutcomeCounts());
    const auto count = [&](bool is_known, const Integer& value) {
      return fields.counts && is_known ? value.get_str() : "";
    };
    return csv_row({section, degree, games, complete, fields.group, fields.order, fields.shortest, fields.longest,
                    count(known.classes, counts.classes), count(known.first, counts.first),
                    count(known.draw_and_second, counts.draw), count(known.draw_and_second, counts.second),
                    fields.verdict, fields.text});
  }

  std::string rows(const std::string& section, const std::vector<std::string>& sentences) const {
    std::string text;
    for (const std::string& sentence : sentences) text += row(section, {.text = sentence});
    return text;
  }
};

CsvTopic csv_topic(int degree, const std::string& scope, bool complete) {
  return {std::to_string(degree), scope.empty() ? "all" : scope, complete ? "yes" : "no"};
}

std::string game_cell(const SetFamily& base_lines, const Group& group) {
  return family_text(base_lines) + " under " + generators_text(group);
}

std::string classification_csv(const classify::Classification& classification) {
  const classify::Summary summary = summarise(classification);
  CsvTopic topic =
      csv_topic(classification.question.degree, classification_scope(classification.question), classification.complete);
  topic.known = summary.known;
  std::string text = topic.row("total", {.counts = summary.total, .text = classification.incomplete_because});
  for (const classify::Root& root : classification.roots) {
    const auto& involution = root.group.involution;
    text +=
        topic.row("minimal_group", {root.group.name,
                                    root.group.order.get_str(),
                                    {},
                                    {},
                                    {},
                                    {},
                                    involution ? "fixed-point-free involution " + involution->to_cycle_string() : ""});
  }
  for (const auto& [sizes, counts] : summary.by_sizes)
    text += topic.row("by_sizes", {{}, {}, std::to_string(sizes.first), std::to_string(sizes.second), counts});
  for (const classify::GroupCounts& group : summary.by_group)
    text += topic.row("by_group", {.group = group.name, .order = group.order.get_str(), .counts = group.counts});
  for (const classify::Win& win : classification.tally.wins) {
    const classify::Row& row = classification.rows.at(win.row);
    text += topic.row("win", {.group = row.name.empty() ? win.group_name : row.name,
                              .order = row.order.get_str(),
                              .text = game_cell(win.base_lines, win.automorphisms)});
  }
  text += topic.rows("method", classification_methods(classification));
  if (classification.rows.empty()) return text;
  text += topic.row("self_check", {.verdict = check_verdict(classification)});
  const classify::SelfCheck checked = classify::check(classification);
  for (std::size_t index = 0; const classify::Root& root : classification.roots) {
    const std::string copies = checked.copies.at(index++).get_str();
    if (root.skipped || !root.families) continue;
    text +=
        topic.row("self_check", {.group = root.group.name,
                                 .text = fmt::format("{} invariant copies of the classes, and {} invariant families",
                                                     copies, root.families->get_str())});
  }
  return text + topic.rows("self_check", classification_checks(classification));
}

std::string answer_csv(const exists::Answer& answer) {
  const auto& [degree, group, conditions] = answer.question;
  const CsvTopic topic =
      csv_topic(degree, scope_text(degree, "", conditions), answer.verdict != exists::Verdict::unknown);
  std::string text = topic.row("answer", {.group = group ? group->name : "",
                                          .order = group ? group->order.get_str() : "",
                                          .verdict = std::string(to_string(answer.verdict)),
                                          .text = answer.reason});
  if (const auto& witness = answer.witness) {
    const auto [shortest, longest, gaps] = witness->line_sizes();
    text += topic.row(
        "witness", {witness->group.name,
                    witness->unlisted ? "" : witness->group.order.get_str(),
                    std::to_string(shortest),
                    std::to_string(longest),
                    {},
                    {},
                    witness->unlisted ? witness->construction : game_cell(witness->base_lines, witness->group.group)});
  }
  if (group && answer.verdict == exists::Verdict::no) return text;  // its one finding is the answer
  for (const exists::Finding& finding : answer.ruled_out) {
    text +=
        csv_topic(degree, scope_text(degree, "", finding.conditions), true)
            .row("ruled_out", {finding.group.name, finding.group.order.get_str(), {}, {}, {}, "no", finding.reason});
  }
  for (const std::string& name : answer.open_groups) text += topic.row("open_group", {.group = name});
  return text;
}

}  // namespace

std::string results_csv(const std::vector<Results>& runs) {
  std::string text(csv_heading);
  const CsvTopic general;
  Answers answers;
  bool classes = false;
  for (const Results& run : runs) {
    for (const classify::Classification& degree : run.degrees) text += classification_csv(degree);
    for (const exists::Answer& answer : run.answers) {
      text += answer_csv(answer);
      answers.push_back(&answer);
    }
    classes = classes || !run.degrees.empty();
    text +=
        general.rows("command", {run.provenance.command}) + general.rows("versions", {versions_text(run.provenance)});
  }
  if (!answers.empty())
    text += general.rows("method", search_methods(answers)) + general.rows("self_check", search_checks(answers));
  return text + general.rows("conventions", {conventions_text(classes, !answers.empty())});
}

}  // namespace avoidance::report
