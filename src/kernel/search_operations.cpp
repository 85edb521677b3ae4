#include "exists/listing.hpp"
#include "kernel/operations.hpp"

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

Json search_without_groups(const Json& request, const Limits& limits) {
  const auto answer =
      exists::answer_without_groups(request.at("degree"), search_conditions(request), search_options(request), limits);
  return answer ? exists::answer_json(*answer) : Json();
}

Json search_for_degree(const Json& request, const Limits& limits) {
  return exists::answer_json(exists::search_degree(exists::candidates_from_json(request.at("candidates")),
                                                   search_conditions(request), search_options(request), limits));
}

Json search_for_each_group(const Json& request, const Limits& limits) {
  Json answers = Json::array();
  for (const exists::Answer& answer :
       exists::search_each_group(exists::candidates_from_json(request.at("candidates")), search_conditions(request),
                                 search_options(request), limits)) {
    answers.push_back(exists::answer_json(answer));
  }
  return answers;
}

Json search_for_group(const Json& request, const Limits& limits) {
  return exists::answer_json(exists::search_group(named_group_from_json(request.at("group")),
                                                  search_conditions(request), search_options(request), limits));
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
