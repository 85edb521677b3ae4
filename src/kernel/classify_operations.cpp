#include "classify/estimate.hpp"
#include "classify/self_check.hpp"
#include "kernel/operations.hpp"
#include "kernel/provenance.hpp"
#include "results/answer_json.hpp"
#include "results/classification_json.hpp"
#include "results/runs/classification_store.hpp"
#include "results/runs/merge.hpp"
#include "results/runs/repair.hpp"

namespace avoidance::kernel {
namespace {

classify::Question classify_question(const Json& request) {
  return classify::question_from_json(request.at("question"));
}

classify::GroupData group_data(const Json& request) {
  classify::GroupData data{named_groups_from_json(request.at("roots"))};
  if (request.contains("lattice")) data.lattice.emplace(request["lattice"]);
  if (request.contains("fromLibrary")) data.from_library = permutation_from_json(request["fromLibrary"]);
  return data;
}

// `state` and `provenance` are what a report is later made from.
Json classification_record(const classify::Classification& classification, const Provenance& provenance) {
  Json record = classify::summary_json(classification);
  record["command"] = provenance.command;
  record["versions"] = provenance.versions;
  record["state"] = json_row(classify::state_json(classification));
  return record;
}

Json classification_need(const Json& request, const Limits& limits) {
  const classify::Admission admission{request.at("force"), request.at("shard").at(1), "The option force := true"};
  const std::array names{"roots", "normalisers", "lattice", "nothing"};
  return names.at(static_cast<std::size_t>(
      classify::next_need(classify_question(request), group_data(request), admission, limits)));
}

Json run_classification(const Json& request, const Limits& limits) {
  const classify::Question question = classify_question(request);
  const classify::Shard shard{request.at("shard").at(0), request.at("shard").at(1)};
  const Provenance provenance = provenance_from_request(request);
  std::optional<runs::RunFile> file;
  if (!request.at("run").is_null()) {
    file.emplace(request["run"].get<std::string>(), runs::classification_header(question, question.degree, shard.count),
                 provenance);
  }
  const classify::Plan plan = classify::make_plan(question, group_data(request), limits);
  const classify::RunResult run =
      file ? runs::resume(*file, plan, shard.index, limits) : classify::run(plan, {shard}, limits);
  if (!run.finished) throw std::runtime_error(run.stop_message);
  const classify::Classification result =
      file ? runs::load_classification(*file, question.degree) : classify::outcome_of(plan, shard, run);
  classify::require_sound(result);
  return classification_record(result, provenance);
}

// The games of the units after `after`, until there are `wanted` of them.
Json list_classes(const Json& request, const Limits& limits) {
  constexpr double families_in_a_unit = 4096;
  classify::Plan plan = classify::make_plan(classify_question(request), group_data(request), limits);
  for (classify::Part& part : plan.parts) part.unit_size = std::min(part.unit_size, families_in_a_unit);
  // A table is built whole for each call, so it is listed whole.
  const bool whole = request.at("wanted").is_null() || plan.outline.isomorphs == classify::Isomorphs::table;
  const classify::Unit after{request.at("after").at(0), request.at("after").at(1)};
  classify::Unit last = after;
  Json games = Json::array();
  double bytes = 0;
  classify::RunOptions options;
  options.finished_before = [&](classify::Unit unit) { return unit <= after; };
  options.on_unit = [&](classify::Unit unit, const classify::Tally& /*tally*/) {
    last = unit;
    return whole || games.size() < request["wanted"];
  };
  options.on_class = [&](const classify::ListedClass& listed) {
    for (const PointList& line : listed.game.lines()) bytes += 100 + 24 * static_cast<double>(line.size());
    limits.require_memory(bytes, "the list of games");
    games.push_back(game_json(listed.game));
  };
  const classify::RunResult run = classify::run(plan, options, limits);
  if (run.stopped != StopReason::none) throw std::runtime_error(run.stop_message);
  if (after.part < 0) classify::require_sound(classify::outcome_of(plan, {}, run));
  return {{"games", std::move(games)}, {"finished", run.finished}, {"last", {last.part, last.number}}};
}

Json estimate_classification(const Json& request, const Limits& limits) {
  const classify::Question question = classify_question(request);
  return classify::estimate_json(question, classify::estimate_by_sample(question, group_data(request).roots, limits));
}

Json read_run(const Json& request, const Limits& /*limits*/) {
  runs::RunFile file(request.get<std::string>());
  const Results results = runs::load_results(file);
  Json records = Json::array();
  for (const auto& degree : results.degrees) records.push_back(classification_record(degree, results.provenance));
  Json answers = Json::array();
  for (const exists::Answer& answer : results.answers) answers.push_back(exists::answer_json(answer));
  return {{"degrees", std::move(records)},
          {"answers", std::move(answers)},
          {"command", results.provenance.command},
          {"versions", results.provenance.versions}};
}

Json read_run_wins(const Json& request, const Limits& limits) {
  runs::RunFile file(request.get<std::string>());
  Json games = Json::array();
  for (const auto& degree : runs::load_results(file).degrees) {
    runs::for_each_win(file, degree.question.degree, [&](const classify::Win& win) {
      limits.check();
      games.push_back(game_json(Game::from_orbits(win.automorphisms, win.base_lines)));
    });
  }
  return games;
}

Json merge_runs(const Json& request, const Limits& /*limits*/) {
  const std::vector<std::string> inputs = request.at("inputs");
  runs::merge(request.at("output").get<std::string>(), {inputs.begin(), inputs.end()});
  return true;
}

Json repair_run(const Json& request, const Limits& /*limits*/) {
  return runs::repair_json(runs::repair(request.get<std::string>(), {"RepairAvoidanceRun"}));
}

}  // namespace

Operations classify_operations() {
  return {{"classifyNeed", classification_need},
          {"classify", run_classification},
          {"classifyList", list_classes},
          {"classifyEstimate", estimate_classification},
          {"readRun", read_run},
          {"readRunWins", read_run_wins},
          {"mergeRuns", merge_runs},
          {"repairRun", repair_run}};
}

}  // namespace avoidance::kernel
