#include "results/runs/search_store.hpp"

#include <fmt/core.h>

#include <utility>

#include "json/values.hpp"
#include "results/answer_json.hpp"
#include "results/runs/records.hpp"

namespace avoidance::runs {
namespace {

using exists::Answer;

Header search_header(const SearchRun& run, bool theorems) {
  const auto& [degree, group, conditions] = run.question;
  const SizeRange sizes = conditions.sizes.up_to(degree);
  const Json question = {{"degree", degree},
                         {"group", group ? group_json(group->group) : Json()},
                         {"each_group", run.each_group},
                         {"sizes", {sizes.min, sizes.max}},
                         {"orbits", conditions.orbits ? Json(*conditions.orbits) : Json()},
                         {"exact", conditions.exact},
                         {"theorems", theorems}};
  return {"search", json_row(question)};
}

constexpr const char* unfinished = "the run is unfinished";

// Keeps the stored answers up to date, so that a run that is killed can still be reported.
class AnswersSoFar {
 public:
  explicit AnswersSoFar(Recorder& recorder) : recorder_(recorder) {}

  bool begun() const { return !recorded_.empty(); }

  void update(const std::vector<Answer>& answers) {
    recorded_.resize(answers.size());
    for (std::size_t index = 0; index < answers.size(); ++index) {
      Progress progress{answers[index].verdict, {}};
      for (const exists::Finding& finding : answers[index].ruled_out) progress.second.push_back(finding.conditions);
      if (std::exchange(recorded_[index], progress) == progress) continue;
      Answer answer = answers[index];
      if (answer.verdict == exists::Verdict::unknown) answer.reason = unfinished;
      recorder_.add("answer", std::to_string(index), exists::answer_json(answer));
    }
  }

 private:
  using Progress = std::pair<exists::Verdict, std::vector<exists::Conditions>>;

  Recorder& recorder_;
  std::vector<std::optional<Progress>> recorded_;
};

}  // namespace

std::vector<Answer> load_answers(RunFile& file) {
  std::vector<Answer> answers;
  for (const Json& json : records_of(file, "answer")) answers.push_back(exists::answer_from_json(json));
  if (!answers.empty()) return answers;
  for (const Json& json : records_of(file, "question")) {
    Answer& answer = answers.emplace_back(exists::answer_from_json(json));
    for (const Json& stored : records_of(file, "finding")) {
      exists::Finding finding = exists::finding_from_json(stored);
      if (finding.verdict == exists::Verdict::no) answer.ruled_out.push_back(std::move(finding));
    }
  }
  if (answers.empty()) throw InputError(file.database().path().string() + " holds no work yet");
  return answers;
}

std::vector<Answer> resume_search(const SearchRun& run, exists::SearchOptions options, const Search& search) {
  RunFile file(run.path, search_header(run, options.theorems), run.provenance);
  Recorder recorder(file.database());
  if (records_of(file, "question").empty()) {
    recorder.add("question", "", exists::answer_json({.question = run.question, .reason = unfinished}));
    recorder.save();
  }
  std::vector<Answer> answers = load_answers(file);
  const auto unknown = [](const Answer& answer) { return answer.verdict == exists::Verdict::unknown; };
  if (std::none_of(answers.begin(), answers.end(), unknown)) return answers;

  file.add_provenance(run.provenance);
  exists::Journal& journal = options.journal;
  for (const Json& json : records_of(file, "finding")) journal.findings.push_back(exists::finding_from_json(json));
  for (const Json& json : records_of(file, "unit")) journal.units_without_win[json.at(0)].push_back(json.at(1));
  journal.on_finding = [&, number = journal.findings.size()](const exists::Finding& finding) mutable {
    recorder.add("finding", std::to_string(number++), exists::finding_json(finding));
  };
  // Findings are few and dear, so each is saved at once, with the answers that follow it.
  AnswersSoFar so_far(recorder);
  journal.on_answers = [&](const std::vector<Answer>& current) {
    so_far.update(current);
    recorder.save();
  };
  journal.on_unit_without_win = [&](const std::string& sweep, std::uint64_t unit) {
    recorder.add("unit", fmt::format("{} {}", sweep, unit), Json::array({sweep, unit}));
    recorder.save_if_due();
  };
  answers = search(options);
  // A search that was stopped before it began knows less than the file.
  if (!so_far.begun() && answers.front().stop != StopReason::none) return answers;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    recorder.add("answer", std::to_string(index), exists::answer_json(answers[index]));
  }
  recorder.save();
  return answers;
}

}  // namespace avoidance::runs
