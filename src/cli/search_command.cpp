#include <fmt/core.h>

#include "base/files.hpp"
#include "cli/certificate_files.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/gap/group_library.hpp"
#include "cli/report_options.hpp"
#include "exists/listing.hpp"
#include "formats/write.hpp"
#include "json/values.hpp"
#include "report/answer_text.hpp"
#include "results/answer_json.hpp"
#include "results/runs/search_store.hpp"

namespace avoidance::cli {
namespace {

using exists::Answer;

struct SearchRequest {
  explicit SearchRequest(const Arguments& arguments);

  std::optional<int> degree;
  std::optional<std::string> group;
  bool each_group = false;
  exists::Conditions conditions;
  exists::SearchOptions options;
  Limits limits;
};

SearchRequest::SearchRequest(const Arguments& arguments)
    : degree(arguments.integer("N", 1, max_points)),
      group(arguments.text("--group")),
      each_group(arguments.has("--each-group")),
      conditions{arguments.sizes(), arguments.integer("--orbits", 1, 1'000'000), arguments.has("--exact")},
      options{.theorems = !arguments.has("--no-theorems"), .seed = arguments.seed()},
      limits(arguments.limits()) {
  if (const auto method = arguments.text("--method")) options.method = exists::parse_search_method(*method);
  if (!degree && !group) throw InputError("search needs a degree N or a --group");
  if (group && each_group) throw InputError("--each-group tries every group of a degree, so it takes no --group");
  if (!options.theorems && options.method == exists::Method::theorem) {
    throw InputError("--method theorem and --no-theorems leave nothing to use");
  }
  if (arguments.has("--list") && arguments.has("--run")) throw InputError("--list cannot go with --run");
  if (arguments.has("--list") && !(group && options.allow(exists::Method::sweep))) {
    throw InputError("--list needs a --group, and its only method is sweep");
  }
}

NamedGroup searched_group(const SearchRequest& request) {
  GroupLibrary library(request.limits);
  NamedGroup named = library.parse(*request.group, request.degree);
  if (named.involution) return named;
  const Json data = Json::array({named_group_json(named)});
  return named_group_from_json(library.call_cached("AddSearchNormaliser", data));
}

exists::Candidates search_candidates(const SearchRequest& request) {
  const std::string scope = exists::candidate_scope(request.conditions, request.each_group);
  request.limits.report(fmt::format("listing the groups of degree {}", *request.degree));
  return exists::candidates_from_json(
      GroupLibrary(request.limits).call_cached("CandidateData", Json::array({*request.degree, scope})));
}

Answer degree_answer(const SearchRequest& request, const exists::SearchOptions& options) {
  const auto& [degree, group, each_group, conditions, initial_options, limits] = request;
  if (auto answer = exists::answer_without_groups(*degree, conditions, options, limits)) return std::move(*answer);
  try {
    return exists::search_degree(search_candidates(request), conditions, options, limits);
  } catch (const LimitReached& error) {
    return exists::unanswered({.degree = *degree, .conditions = conditions}, error.reason);
  }
}

std::vector<Answer> search_answers(const SearchRequest& request, const Arguments& arguments) {
  const std::optional<NamedGroup> group = request.group ? std::optional(searched_group(request)) : std::nullopt;
  const auto search = [&](const exists::SearchOptions& options) -> std::vector<Answer> {
    if (group) return {exists::search_group(*group, request.conditions, options, request.limits)};
    if (!request.each_group) return {degree_answer(request, options)};
    return exists::search_each_group(search_candidates(request), request.conditions, options, request.limits);
  };
  if (!arguments.has("--run")) return search(request.options);
  exists::Question question{.degree = group ? group->group.degree : *request.degree, .conditions = request.conditions};
  if (group) question.group = {group->name, group->group, group->order};
  GroupLibrary library(request.limits);
  const Provenance provenance = provenance_of(arguments, library);
  library.release();
  return runs::resume_search({*arguments.text("--run"), question, request.each_group, provenance}, request.options,
                             search);
}

// With no witness, the file is left as it was.
class WitnessFile {
 public:
  explicit WitnessFile(const std::optional<std::string>& path) {
    if (path) file_.emplace(*path);
  }

  void add(const exists::Witness& witness, const exists::Question& question) {
    if (!file_) return;
    const std::string& group = question.group ? question.group->name : witness.group.name;
    file_->write(plain_text(witness.game(), {"a first-player win, invariant under " + group}));
    empty_ = false;
  }

  void finish() {
    if (!file_) return;
    if (empty_) return note("there is no witness to write");
    file_->commit();
  }

 private:
  std::optional<AtomicFile> file_;
  bool empty_ = true;
};

Status run_listing(const SearchRequest& request, WitnessFile& witnesses, bool json) {
  const exists::WinList list =
      exists::list_wins(searched_group(request), request.conditions, request.options, request.limits);
  for (const exists::Witness& win : list.wins) {
    if (json) print_row(exists::witness_json(win));
    witnesses.add(win, list.answer.question);
  }
  print(json ? json_row(exists::list_summary_json(list)) + "\n" : exists::list_text(list));
  witnesses.finish();
  return list.complete ? Status::answered : status_after(list.answer.stop);
}

void print_briefly(const std::vector<Answer>& answers, bool each_group, bool json) {
  if (!json) return print(each_group ? exists::answer_table(answers) : exists::answer_text(answers.front()));
  for (const Answer& answer : answers) print_row(exists::answer_json(answer));
}

Status run_search(const Arguments& arguments) {
  const SearchRequest request(arguments);
  const bool json = report_format(arguments) == report::Format::json;
  WitnessFile witnesses(arguments.text("--witness"));
  CertificateFiles certificate(arguments);
  if (certificate.wanted() && arguments.has("--list")) throw InputError("a --list has no certificate");
  if (arguments.has("--list")) return run_listing(request, witnesses, json);
  std::optional<Provenance> provenance;  // comes first, as the search may use up the time
  if (arguments.has("--format")) {
    GroupLibrary library(request.limits);
    provenance = provenance_of(arguments, library);
  }
  const std::vector<Answer> answers = search_answers(request, arguments);
  Status status = Status::answered;
  for (const Answer& answer : answers) {
    if (answer.witness) witnesses.add(*answer.witness, answer.question);
    if (answer.verdict == exists::Verdict::unknown) status = status_after(answer.stop);
  }
  if (provenance) {
    print_report({Results{{}, answers, *provenance}}, arguments);
  } else {
    print_briefly(answers, request.each_group, json);
  }
  witnesses.finish();
  certificate.write(answers, request.each_group);
  return status;
}

}  // namespace

Command search_command() {
  return {"search",
          "Decide whether a transitive first-player win exists",
          {{"N", "", "the number of points"},
           option::group,
           option::sizes,
           {"--orbits", "K", "allow at most K orbits of lines under the group"},
           {"--each-group", "", "answer for every transitive group of degree N"},
           {"--exact", "", "the group must be the game's whole automorphism group"},
           {"--list", "", "list every win under the group, by a sweep"},
           {"--witness", "FILE", "write the winning games in the plain format"},
           option::run,
           option::certificate,
           option::dimacs,
           {"--method", "M", "use only theorem, construction, sweep, sat or climb (default: all)"},
           option::no_theorems,
           option::seed,
           {"--format", "F", "print a full report: text, markdown, html, latex, csv or json"},
           option::json,
           option::threads,
           option::time,
           option::memory},
          {"avoid search 17", "avoid search 13 --sizes 3 --witness win.txt", "avoid search --group edges:6 --orbits 2",
           "avoid search 12 --each-group --json", "avoid search 10 --each-group --format html > groups.html"},
          run_search};
}

}  // namespace avoidance::cli
