#include "exists/listing.hpp"
#include "kernel/operations.hpp"
#include "kernel/provenance.hpp"
#include "results/answer_json.hpp"
#include "results/runs/search_store.hpp"

namespace avoidance::kernel {
namespace {

exists::Conditions search_conditions(const Json& request) {
  exists::Conditions conditions{.exact = request.at("exact")};
  if (request.contains("sizes")) conditions.sizes = {request["sizes"].at(0), request["sizes"].at(1)};
  if (request.contains("orbits")) conditions.orbits = request["orbits"].get<int>();
  return conditions;
}

exists::SearchOptions search_options(const Json& request) {
  exists::SearchOptions options{.theorems = request.at("theorems"), .seed = request.at("seed")};
  if (request.contains("method")) options.method = exists::parse_search_method(request["method"].get<std::string>());
  return options;
}

Json search_scope(const Json& request, const Limits& /*limits*/) {
  return exists::candidate_scope(search_conditions(request), request.at("eachGroup"));
}

// The search's answers, through the run file if the request names one.
Json search_answers_json(const Json& request, const runs::Search& search) {
  std::vector<exists::Answer> answers;
  if (request.contains("run")) {
    runs::SearchRun run{request["run"].get<std::string>(),
                        {.degree = request.at("degree"), .conditions = search_conditions(request)},
                        request.value("eachGroup", false),
                        provenance_from_request(request)};
    if (request.contains("group")) {
      const NamedGroup named = named_group_from_json(request["group"]);
      run.question.group = {named.name, named.group, named.order};
    }
    answers = runs::resume_search(run, search_options(request), search);
  } else {
    answers = search(search_options(request));
  }
  Json list = Json::array();
  for (const exists::Answer& answer : answers) list.push_back(exists::answer_json(answer));
  return list;
}

Json search_without_groups(const Json& request, const Limits& limits) {
  const auto answer =
      exists::answer_without_groups(request.at("degree"), search_conditions(request), search_options(request), limits);
  if (!answer) return nullptr;
  return search_answers_json(request, [&](const auto& /*options*/) { return std::vector{*answer}; }).at(0);
}

Json search_for_degree(const Json& request, const Limits& limits) {
  const auto search = [&](const exists::SearchOptions& options) {
    return std::vector{exists::search_degree(exists::candidates_from_json(request.at("candidates")),
                                             search_conditions(request), options, limits)};
  };
  return search_answers_json(request, search).at(0);
}

Json search_for_each_group(const Json& request, const Limits& limits) {
  return search_answers_json(request, [&](const exists::SearchOptions& options) {
    return exists::search_each_group(exists::candidates_from_json(request.at("candidates")), search_conditions(request),
                                     options, limits);
  });
}

Json search_for_group(const Json& request, const Limits& limits) {
  const auto search = [&](const exists::SearchOptions& options) {
    return std::vector{
        exists::search_group(named_group_from_json(request.at("group")), search_conditions(request), options, limits)};
  };
  return search_answers_json(request, search).at(0);
}

Json search_all_wins(const Json& request, const Limits& limits) {
  const exists::WinList list = exists::list_wins(named_group_from_json(request.at("group")), search_conditions(request),
                                                 search_options(request), limits);
  if (!list.complete) throw LimitReached(list.answer.stop);
  Json wins = Json::array();
  for (const exists::Witness& win : list.wins) wins.push_back(family_json(win.base_lines));
  return wins;
}

}  // namespace

Operations search_operations() {
  return {{"searchScope", search_scope},       {"searchWithoutGroups", search_without_groups},
          {"searchDegree", search_for_degree}, {"searchEachGroup", search_for_each_group},
          {"searchGroup", search_for_group},   {"searchAllWins", search_all_wins}};
}

}  // namespace avoidance::kernel
