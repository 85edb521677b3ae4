#include "api/search.hpp"

#include <fmt/core.h>

#include <cmath>
#include <tuple>

#include "base/json.hpp"
#include "exists/constructions.hpp"
#include "exists/ledger.hpp"
#include "exists/witness.hpp"
#include "store/atlas.hpp"
#include "store/runs/search_store.hpp"

namespace avoidance::api {
namespace {

using exists::Answer;

constexpr int last_degree_in_library = 47;
constexpr int last_degree_searched_quickly = 23;

void check_search(const SearchRequest& request) {
  const Caller& caller = request.caller;
  if (!request.degree && !request.group) throw InputError("search needs a degree N or a " + caller.option("--group"));
  caller.forbid(request.group && request.each_group, "--each-group", "--group");
  if (request.last_degree > request.degree && request.group) {
    throw InputError(caller.option("--group") + " needs one degree, not a range");
  }
  if (request.asks_several() && request.run) {
    throw InputError(caller.option("--run") + " keeps one question, not a range or " + caller.option("--each-size"));
  }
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
  constexpr int too_many_to_list = 30000;
  std::vector<NamedGroup> listed = groups.minimal_groups(degree);
  const auto settled = [](const NamedGroup& named) { return named.involution.has_value(); };
  if (std::ranges::all_of(listed, settled) || groups.count(degree) > too_many_to_list) return listed;
  return named_groups_from_json(groups.call_cached("PromisingData", Json::array({degree})));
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
    if (!worth_a_normaliser(named) || (degree > last_degree_searched_quickly && !named.minimal)) continue;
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

// What the questions of one job have found on divisors.
struct DivisorAnswer {
  Answer answer;
  double seconds = 0;  // that it was given
};
using DivisorAnswers = std::vector<DivisorAnswer>;

Answer degree_answer(const SearchRequest& request, const exists::SearchOptions& options, GroupSource& groups,
                     DivisorAnswers& known, const Limits& limits);

// An earlier answer that serves the question. One that ran out of time serves unless there is twice as much now.
const Answer* earlier_answer(const DivisorAnswers& known, const SearchRequest& part, double seconds) {
  const auto found = std::ranges::find_if(known, [&](const DivisorAnswer& earlier) {
    const Answer& answer = earlier.answer;
    if (answer.question.degree != part.degree) return false;
    if (answer.witness) return part.conditions.cover({answer.witness->line_sizes()});
    return answer.question.conditions.sizes == part.conditions.sizes &&
           (answer.stop != StopReason::time || seconds < 2 * earlier.seconds);
  });
  return found == known.end() ? nullptr : &found->answer;
}

// Looks for a win on each divisor with an odd quotient, first among the starts. Those below 9 have only the game that
// the constructions use. The time for each doubles from round to round. The rounds share the time that is left, or half
// of it if the degree itself can be searched. Without a deadline there is one round for such a degree, or if only
// constructions are asked for.
std::optional<Answer> answer_from_divisors(const SearchRequest& request, GroupSource& groups, DivisorAnswers& known,
                                           const Limits& limits) {
  constexpr int least_divisor = 9;
  constexpr int last_divisor = 22;
  constexpr int last_degree_searched = 30;
  constexpr double first_seconds = 8;
  const int degree = *request.degree;
  const bool searchable = degree <= last_degree_searched && !request.options.method;
  const auto seconds_left = [&] {
    return limits.deadline ? std::chrono::duration<double>(*limits.deadline - Limits::Clock::now()).count() : HUGE_VAL;
  };
  const double kept = limits.deadline && searchable ? seconds_left() / 2 : 0;
  bool last_round = !limits.deadline && (searchable || request.options.method);
  const exists::SearchOptions options{.seed = request.options.seed};
  std::vector<SearchRequest> open;
  for (int divisor = least_divisor; divisor <= last_divisor && divisor < degree; ++divisor) {
    if (degree % divisor != 0 || degree / divisor % 2 == 0 || std::has_single_bit<unsigned>(divisor)) continue;
    for (const Game& start : request.options.starts) {
      const auto win = start.points() == divisor ? exists::witness_if_win(start, limits) : std::nullopt;
      if (!win) continue;
      if (auto answer = exists::construct_from_divisor(*win, degree, request.conditions, request.options, limits))
        return answer;
    }
    for (const SizeRange sizes : exists::sizes_for_divisor(divisor, degree, request.conditions.sizes)) {
      open.push_back({.caller = request.caller, .degree = divisor, .conditions = {sizes}});
    }
  }
  for (double seconds = first_seconds; !open.empty(); seconds *= 2) {
    if (const double share = (seconds_left() - kept) / static_cast<double>(open.size()); share < 2 * seconds) {
      seconds = share;
      last_round = true;
    }
    for (const SearchRequest& part : std::exchange(open, {})) {
      const Answer* found = earlier_answer(known, part, seconds);
      if (found == nullptr) {
        Answer fresh = degree_answer(part, options, groups, known, limits.for_attempt().within(seconds));
        limits.check();
        found = &known.emplace_back(DivisorAnswer{std::move(fresh), seconds}).answer;
      }
      if (found->stop == StopReason::time && !last_round) open.push_back(part);
      if (!found->witness) continue;
      auto answer =
          exists::construct_from_divisor(*found->witness, degree, request.conditions, request.options, limits);
      if (answer) return answer;
    }
  }
  return std::nullopt;
}

Answer degree_answer(const SearchRequest& request, const exists::SearchOptions& options, GroupSource& groups,
                     DivisorAnswers& known, const Limits& limits) {
  const int degree = *request.degree;
  if (auto answer = exists::answer_without_groups(degree, request.conditions, options, limits))
    return std::move(*answer);
  // The constructions for a group give no game that those for its degree lack.
  const bool nothing_left = options.method == exists::Method::construction && degree > last_degree_searched_quickly &&
                            request.conditions.pass_between_groups();
  try {
    if (options.theorems && options.allow(exists::Method::construction) && !request.conditions.orbits) {
      if (auto answer = answer_from_divisors(request, groups, known, limits)) return std::move(*answer);
    }
    if (nothing_left || degree > last_degree_in_library) {
      return {.question = {.degree = degree, .conditions = request.conditions},
              .reason = nothing_left ? "no construction gives one"
                                     : "no construction gives one, and the groups of this degree are not searched",
              .theorems = options.theorems};
    }
    return exists::search_degree(search_candidates(request, groups, limits), request.conditions, options, limits);
  } catch (const LimitReached& reached) {
    return exists::unanswered({.degree = degree, .conditions = request.conditions}, reached.reason);
  }
}

exists::Question question_of(const SearchRequest& request, const std::optional<NamedGroup>& group) {
  if (group) return {group->group.degree, exists::labelled(*group), request.conditions};
  return {.degree = *request.degree, .conditions = request.conditions};
}

std::vector<Answer> searched(const SearchRequest& request, GroupSource& groups, DivisorAnswers& known,
                             const Limits& limits) {
  const std::optional<NamedGroup> group = request.group ? std::optional(searched_group(request, groups)) : std::nullopt;
  const auto answers = [&](const exists::SearchOptions& options) -> std::vector<Answer> {
    if (group) return {exists::search_group(*group, request.conditions, options, limits)};
    if (!request.each_group) return {degree_answer(request, options, groups, known, limits)};
    return exists::search_each_group(search_candidates(request, groups, limits), request.conditions, options, limits);
  };
  if (!request.run) return answers(request.options);
  const exists::Question question = question_of(request, group);
  const Provenance provenance = request.caller.provenance(groups);
  groups.release();
  return runs::resume_search({*request.run, question, request.each_group, provenance}, request.options, answers,
                             limits);
}

std::vector<Answer> search_one(const SearchRequest& request, GroupSource& groups, DivisorAnswers& known,
                               const Limits& limits) {
  std::vector<Answer> answers = searched(request, groups, known, limits);
  std::optional<std::vector<atlas::Entry>> entries;
  for (Answer& answer : answers) {
    if (answer.verdict != exists::Verdict::unknown || !request.atlas) continue;
    const int degree = answer.question.degree;
    if (!entries) entries = atlas::read_atlas(*request.atlas, {.degrees = {degree, degree}});
    answer.atlas_verdict = atlas::verdict_on(answer.question, *entries);
  }
  return answers;
}

std::vector<SearchRequest> single_questions(const SearchRequest& request, GroupSource& groups) {
  const int first = request.degree ? *request.degree : request.group->read(groups, {}, false).group.degree;
  const SizeRange allowed = request.conditions.sizes;
  std::vector<SearchRequest> questions;
  SearchRequest single = request;
  single.last_degree.reset();
  single.each_size = false;
  for (int degree = first; degree <= request.last_degree.value_or(first); ++degree) {
    single.degree = degree;
    if (!request.each_size) questions.push_back(single);
    for (int size = std::max(3, allowed.min); request.each_size && size <= std::min(degree / 2, allowed.max); ++size) {
      single.conditions.sizes = {size, size};
      if (allowed.contains(size)) questions.push_back(single);
    }
  }
  if (questions.empty()) throw InputError("no line size from 3 to half the number of points is asked for");
  return questions;
}

// Under a deadline the answers that need no search come first, and the other questions share the time that is left.
std::vector<Answer> search_several(const SearchRequest& request, GroupSource& groups, const Limits& limits) {
  const std::vector<SearchRequest> questions = single_questions(request, groups);
  std::vector<std::optional<Answer>> quick(questions.size());
  for (std::size_t at = 0; at < questions.size() && limits.deadline && !request.group && !request.each_group; ++at) {
    quick[at] = exists::answer_without_groups(*questions[at].degree, questions[at].conditions, request.options, limits);
  }
  auto left = std::ranges::count_if(quick, [](const auto& answer) { return !answer; });
  DivisorAnswers known;
  std::vector<Answer> answers;
  for (std::size_t at = 0; at < questions.size() && limits.stop_reason() != StopReason::interrupt; ++at) {
    Limits share = limits.for_attempt();
    const auto now = Limits::Clock::now();
    if (limits.deadline && !quick[at]) share.deadline = now + (*limits.deadline - now) / left--;
    std::vector<Answer> found;
    try {
      found = quick[at] ? std::vector{std::move(*quick[at])} : search_one(questions[at], groups, known, share);
    } catch (const LimitReached& reached) {
      found = {exists::unanswered({.degree = *questions[at].degree, .conditions = questions[at].conditions},
                                  reached.reason)};
    }
    for (Answer& answer : found) request.on_answer(answers.emplace_back(std::move(answer)));
  }
  return answers;
}

}  // namespace

std::vector<Answer> search(const SearchRequest& request, GroupSource& groups, const Limits& limits) {
  check_search(request);
  if (request.asks_several()) return search_several(request, groups, limits);
  DivisorAnswers known;
  return search_one(request, groups, known, limits);
}

std::vector<exists::GroupEstimate> estimate(const SearchRequest& request, GroupSource& groups, const Limits& limits) {
  check_search(request);
  if (request.asks_several())
    throw InputError(request.caller.option("--estimate") + " is for one degree and one question");
  const auto& [conditions, options] = std::tie(request.conditions, request.options);
  if (request.group)
    return exists::estimate_search({{searched_group(request, groups)}}, true, conditions, options, limits);
  if (!request.each_group && exists::answer_without_groups(*request.degree, conditions, options, limits)) return {};
  return exists::estimate_search(search_candidates(request, groups, limits), request.each_group, conditions, options,
                                 limits);
}

runs::Header run_header(const SearchRequest& request, GroupSource& groups) {
  check_search(request);
  std::optional<NamedGroup> group;
  if (request.group) exists::require_transitive(group.emplace(request.group->read(groups, request.degree, false)));
  return runs::search_header(question_of(request, group), request.each_group, request.options.theorems);
}

exists::WinList list_wins(const SearchRequest& request, GroupSource& groups, const Limits& limits) {
  check_search(request);
  request.caller.forbid(request.run.has_value(), "--list", "--run");
  request.caller.forbid(request.each_size, "--list", "--each-size");
  if (!request.group || !request.options.allow(exists::Method::sweep)) {
    throw InputError("--list needs a --group, and its only method is sweep");
  }
  return exists::list_wins(searched_group(request, groups), request.conditions, request.options, limits);
}

}  // namespace avoidance::api
