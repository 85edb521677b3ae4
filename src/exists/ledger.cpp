#include "exists/ledger.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace avoidance::exists {
namespace {

Witness conjugated(Witness witness, const Permutation& by) {
  if (by.is_identity()) return witness;
  Group group = witness.group.group;
  for (Permutation& generator : group.generators) generator = generator.conjugate(by);
  witness.group = labelled(group, witness.group.order);
  witness.base_lines = by.image(witness.base_lines);
  witness.vertices = 0;
  return witness;
}

std::string overgroup_text(const NamedGroup& group) {
  return group.name.starts_with("Group(") ? "a group of order " + with_commas(group.order) : group.name;
}

Answer answer_from(Question question, const Finding& finding) {
  Answer answer{std::move(question), finding.verdict, finding.method, finding.reason, finding.witness};
  if (finding.verdict == Verdict::no) answer.ruled_out = {finding};
  return answer;
}

}  // namespace

Conditions useful_conditions(Conditions conditions, int degree, bool theorems) {
  conditions.sizes.min = std::max(conditions.sizes.min, theorems ? 3 : 1);
  conditions.sizes = conditions.sizes.up_to(conditions.exact ? degree : degree / 2);
  return conditions;
}

std::optional<std::string> useless_sizes(SizeRange sizes, int degree, bool theorems) {
  if (sizes.min > degree / 2) return "the second player never owns enough points to complete a line";
  if (!theorems || std::min(sizes.max, degree / 2) >= 3) return std::nullopt;
  return "the second player can complete only lines of size 1 or 2, and such a line rules out a win";
}

std::optional<Finding> theorem_finding(const NamedGroup& group, const Conditions& conditions, bool theorems) {
  Finding finding{.group = labelled(group), .conditions = conditions};
  if (theorems && group.involution) {
    finding.reason = "the group has the fixed-point-free involution " + group.involution->to_cycle_string();
    finding.involution = group.involution;
    return finding;
  }
  std::optional<std::string> reason = useless_sizes(conditions.sizes, group.group.degree, theorems);
  // Only the alternating and the symmetric group are so large, and they have one orbit on the sets of each size.
  if (!reason && theorems && 2 * group.order >= Integer::factorial(group.group.degree)) {
    reason = "the lines are all the sets of one size, and the first player is the first to own so many points";
  }
  if (!reason) return std::nullopt;
  finding.reason = *reason;
  return finding;
}

void require_transitive(const NamedGroup& group) {
  if (orbits::is_transitive(group.group)) return;
  throw InputError(
      fmt::format("the group {} is not transitive on {}", group.name, counted(group.group.degree, "point")));
}

Ledger::Ledger(Candidates candidates, const Conditions& conditions, const SearchOptions& options)
    : groups_(std::move(candidates.groups)),
      conditions_(conditions),
      useful_(useful_conditions(conditions, groups_.at(0).group.degree, options.theorems)),
      options_(options),
      entries_(groups_.size()) {
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    entries_[group].settled = theorem_finding(groups_[group], conditions, options.theorems);
  }
  for (const Inclusion& inclusion : candidates.inclusions) {
    if (!conditions.pass_between_groups()) break;
    entries_[inclusion.subgroup].above.push_back(inclusion);
    entries_[inclusion.overgroup].below.push_back(inclusion);
  }
  for (const Finding& finding : options.journal.findings) add_known(finding);
}

void Ledger::add_known(const Finding& finding) {
  if (finding.verdict == Verdict::unknown || finding.method == Method::subgroups) return;
  if (finding.verdict == Verdict::yes && !(finding.witness && conditions_.cover(finding.conditions))) return;
  for (int group = 0; group < std::ssize(groups_); ++group) {
    const NamedGroup& named = groups_[group];
    if (named.name == finding.group.name && named.group.generators == finding.group.group.generators)
      add(group, finding);
  }
}

Verdict Ledger::verdict(int group) const {
  return entries_[group].settled ? entries_[group].settled->verdict : Verdict::unknown;
}

bool Ledger::open(int group, const Conditions& part) const {
  const Entry& entry = entries_[group];
  return !entry.settled &&
         std::ranges::none_of(entry.excluded, [&](const Finding& finding) { return finding.conditions.cover(part); });
}

Verdict Ledger::degree_verdict() const {
  Verdict result = Verdict::no;
  for (int group = 0; group < std::ssize(groups_); ++group) {
    if (verdict(group) == Verdict::yes) return Verdict::yes;
    if (needed(group) && verdict(group) == Verdict::unknown) result = Verdict::unknown;
  }
  return result;
}

void Ledger::record(int group, const Finding& finding) {
  if (options_.journal.on_finding) options_.journal.on_finding(finding);
  add(group, finding);
  if (watcher_) watcher_();
}

void Ledger::add(int group, const Finding& finding) {
  if (finding.verdict == Verdict::yes) {
    add_win(group, finding);
  } else {
    add_exclusion(group, finding);
  }
}

// A game that K preserves, relabelled by g, is preserved by every subgroup of K^g.
void Ledger::add_win(int group, const Finding& finding) {
  Entry& entry = entries_[group];
  if (verdict(group) == Verdict::no) throw std::logic_error("internal error: two verdicts for " + groups_[group].name);
  if (entry.settled) return;
  entry.settled = finding;
  for (const Inclusion& inclusion : entry.below) {
    add_win(inclusion.subgroup,
            {.group = labelled(groups_[inclusion.subgroup]),
             .conditions = conditions_,
             .verdict = Verdict::yes,
             .method = Method::subgroups,
             .reason = fmt::format("it lies in {}, which has a win", overgroup_text(groups_[group])),
             .source = groups_[group].name,
             .conjugator = inclusion.by,
             .witness = conjugated(*finding.witness, inclusion.by)});
  }
}

void Ledger::add_exclusion(int group, const Finding& finding) {
  Entry& entry = entries_[group];
  const bool whole = finding.conditions.cover(useful_);
  if (whole && verdict(group) == Verdict::yes) {
    throw std::logic_error("internal error: two verdicts for " + groups_[group].name);
  }
  if (!open(group, finding.conditions)) return;
  if (whole) entry.settled = finding;
  std::erase_if(entry.excluded, [&](const Finding& older) { return finding.conditions.cover(older.conditions); });
  entry.excluded.push_back(finding);
  if (!finding.conditions.pass_between_groups()) return;
  for (const Inclusion& inclusion : entry.above) {
    add_exclusion(inclusion.overgroup,
                  {.group = labelled(groups_[inclusion.overgroup]),
                   .conditions = finding.conditions,
                   .method = Method::subgroups,
                   .reason = fmt::format("it holds {}, which has no such win", groups_[group].name),
                   .source = groups_[group].name,
                   .conjugator = inclusion.by});
  }
}

Answer Ledger::group_answer(int group) const {
  const Entry& entry = entries_[group];
  Question question{groups_[group].group.degree, labelled(groups_[group]), conditions_};
  if (entry.settled) return answer_from(std::move(question), *entry.settled);
  return {.question = std::move(question), .ruled_out = entry.excluded, .open_groups = {groups_[group].name}};
}

Answer Ledger::degree_answer() const {
  Answer answer{.question = {.degree = groups_.front().group.degree, .conditions = conditions_},
                .verdict = degree_verdict()};
  for (int group = 0; group < std::ssize(groups_); ++group) {
    const Entry& entry = entries_[group];
    if (verdict(group) == Verdict::yes && entry.settled->method != Method::subgroups) {
      Answer win = answer_from(answer.question, *entry.settled);
      win.reason = fmt::format("under {}, {}", groups_[group].name, win.reason);
      return win;
    }
    if (!needed(group) && answer.verdict == Verdict::no) continue;
    if (needed(group) && !entry.settled) answer.open_groups.push_back(groups_[group].name);
    for (const Finding& finding : entry.settled ? std::vector{*entry.settled} : entry.excluded) {
      const bool derived = finding.method == Method::subgroups || finding.method == Method::theorem;
      if (needed(group) || !derived) answer.ruled_out.push_back(finding);
    }
  }
  if (answer.verdict == Verdict::no) {
    answer.method = Method::subgroups;
    answer.reason = fmt::format("every {}transitive group of degree {} is ruled out",
                                conditions_.pass_between_groups() ? "minimal " : "", answer.question.degree);
  }
  return answer;
}

}  // namespace avoidance::exists
