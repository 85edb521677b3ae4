#include "app/search.hpp"

#include <fmt/core.h>

#include "results/runs/search_store.hpp"

namespace avoidance::app {
namespace {

using exists::Answer;

void check_search(const SearchRequest& request) {
  const Caller& caller = request.caller;
  if (!request.degree && !request.group) throw InputError("search needs a degree N or a " + caller.option("--group"));
  caller.forbid(request.group && request.each_group, "--each-group", "--group");
  if (!request.options.theorems && request.options.method == exists::Method::theorem) {
    throw InputError(fmt::format("the method theorem and {} leave nothing to use", caller.option("--no-theorems")));
  }
}

// A normaliser helps only where a group is small enough to have many families, and no theorem settles it.
bool worth_a_normaliser(const NamedGroup& named) {
  return !named.involution && named.group.degree <= orbits::max_set_points && named.order <= 2000;
}

NamedGroup searched_group(const SearchRequest& request, GroupSource& groups) {
  NamedGroup named = request.group->read(groups, request.degree, false);
  if (worth_a_normaliser(named)) named.normaliser = groups.normaliser(named);
  groups.release();
  return named;
}

// A "no" for a degree needs its minimal groups. The others in which a win is possible make wins cheaper to find.
std::vector<NamedGroup> minimal_and_promising(int degree, GroupSource& groups) {
  constexpr int too_many_to_list = 3000;
  std::vector<NamedGroup> listed = groups.minimal_groups(degree);
  const auto settled = [](const NamedGroup& named) { return named.involution.has_value(); };
  if (std::ranges::all_of(listed, settled) || groups.count(degree) > too_many_to_list) return listed;
  listed = groups.transitive_groups(degree);
  std::erase_if(listed, [&](const NamedGroup& named) { return !named.minimal && settled(named); });
  return listed;
}

exists::Candidates search_candidates(const SearchRequest& request, GroupSource& groups, const Limits& limits) {
  constexpr int last_identified_degree = 30;
  const int degree = *request.degree;
  const bool ordered = request.conditions.pass_between_groups();
  limits.report(fmt::format("listing the groups of degree {}", degree));
  exists::Candidates candidates{ordered && !request.each_group ? minimal_and_promising(degree, groups)
                                                               : groups.transitive_groups(degree)};
  std::vector<NamedGroup*> small;
  std::vector<int> numbers;
  for (NamedGroup& named : candidates.groups) {
    if (!worth_a_normaliser(named)) continue;
    small.push_back(&named);
    numbers.push_back(named.number);
  }
  std::vector<Group> normalisers = groups.normalisers(degree, numbers);
  for (std::size_t index = 0; index < small.size(); ++index) small[index]->normaliser = std::move(normalisers[index]);
  // Larger groups are settled sooner than their subgroups are found.
  if (ordered && request.each_group && degree <= last_identified_degree) {
    for (const MaximalSubgroup& maximal : groups.maximal_subgroups(degree, numbers)) {
      candidates.inclusions.push_back({maximal.subgroup - 1, maximal.overgroup - 1, maximal.by});
    }
  }
  groups.release();
  return candidates;
}

Answer degree_answer(const SearchRequest& request, const exists::SearchOptions& options, GroupSource& groups,
                     const Limits& limits) {
  const int degree = *request.degree;
  if (auto answer = exists::answer_without_groups(degree, request.conditions, options, limits))
    return std::move(*answer);
  try {
    return exists::search_degree(search_candidates(request, groups, limits), request.conditions, options, limits);
  } catch (const LimitReached& reached) {
    return exists::unanswered({.degree = degree, .conditions = request.conditions}, reached.reason);
  }
}

}  // namespace

std::vector<Answer> search(const SearchRequest& request, GroupSource& groups, const Limits& limits) {
  check_search(request);
  const std::optional<NamedGroup> group = request.group ? std::optional(searched_group(request, groups)) : std::nullopt;
  const auto answers = [&](const exists::SearchOptions& options) -> std::vector<Answer> {
    if (group) return {exists::search_group(*group, request.conditions, options, limits)};
    if (!request.each_group) return {degree_answer(request, options, groups, limits)};
    return exists::search_each_group(search_candidates(request, groups, limits), request.conditions, options, limits);
  };
  if (!request.run) return answers(request.options);
  exists::Question question{.degree = group ? group->group.degree : *request.degree, .conditions = request.conditions};
  if (group) question.group = exists::labelled(*group);
  const Provenance provenance = request.caller.provenance(groups);
  groups.release();
  return runs::resume_search({*request.run, question, request.each_group, provenance}, request.options, answers,
                             limits);
}

exists::WinList list_wins(const SearchRequest& request, GroupSource& groups, const Limits& limits) {
  check_search(request);
  request.caller.forbid(request.run.has_value(), "--list", "--run");
  if (!request.group || !request.options.allow(exists::Method::sweep)) {
    throw InputError("--list needs a --group, and its only method is sweep");
  }
  return exists::list_wins(searched_group(request, groups), request.conditions, request.options, limits);
}

}  // namespace avoidance::app
