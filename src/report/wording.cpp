#include "report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/answer_text.hpp"

namespace avoidance::report {

std::string enumerated(const std::vector<std::string>& words, std::string_view last_joint) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != &words.front()) text += &word == &words.back() ? fmt::format(" {} ", last_joint) : ", ";
    text += word;
  }
  return text;
}

std::string boards_text(std::vector<int> degrees) {
  std::sort(degrees.begin(), degrees.end());
  degrees.erase(std::unique(degrees.begin(), degrees.end()), degrees.end());
  if (degrees.size() == 1) return counted(degrees.front(), "point");
  if (degrees.back() - degrees.front() + 1 == std::ssize(degrees)) {
    return fmt::format("{} to {} points", degrees.front(), degrees.back());
  }
  std::vector<std::string> words;
  words.reserve(degrees.size());
  for (const int degree : degrees) words.push_back(std::to_string(degree));
  return enumerated(words) + " points";
}

std::string games_text(const std::vector<int>& degrees, const std::string& group,
                       const exists::Conditions& conditions) {
  std::vector<std::string> clauses;
  if (!group.empty())
    clauses.push_back((conditions.exact ? "whose automorphism group is " : "that are invariant under ") + group);
  if (std::string sizes = sizes_text(conditions.sizes, std::ranges::max(degrees)); sizes != "all") {
    if (const std::size_t dots = sizes.find(".."); dots != std::string::npos) sizes.replace(dots, 2, " to ");
    if (const std::size_t comma = sizes.rfind(','); comma != std::string::npos) sizes.replace(comma, 1, " or ");
    clauses.push_back("whose minimal lines all have size " + sizes);
  }
  if (conditions.orbits) {  // no group has fewer orbits of lines than the whole automorphism group
    clauses.push_back(fmt::format("whose minimal lines form at most {} under {} group",
                                  counted(*conditions.orbits, "orbit"), group.empty() ? "their automorphism" : "that"));
  }
  return fmt::format("The {}avoidance games on {}{}{}", group.empty() ? "transitive " : "", boards_text(degrees),
                     clauses.empty() ? "" : " ", enumerated(clauses));
}

std::string scope_text(int degree, const std::string& group, const exists::Conditions& conditions) {
  const std::string rest = exists::conditions_text(conditions, degree);
  return group.empty() ? rest : "under " + group + (rest.empty() ? "" : ", " + rest);
}

std::string generators_text(const Group& group) {
  std::string text;
  for (const Permutation& generator : group.generators)
    text += (text.empty() ? "" : ", ") + generator.to_cycle_string();
  return text.empty() ? "()" : text;
}

std::string family_text(const SetFamily& sets) {
  std::string text;
  for (const PointList& set : sets) text += (text.empty() ? "" : " ") + set_text(set);
  return text;
}

std::string versions_text(const Provenance& provenance) {
  std::string text;
  for (const auto& [name, version] : provenance.versions) text += (text.empty() ? "" : ", ") + name + " " + version;
  return text;
}

std::string conventions_text(bool classes, bool verdicts) {
  std::string text =
      "Players claim points in turn. Unless other rules are named, the first to own a whole line loses, and a full "
      "board is otherwise a draw. No line holds another.";
  if (classes) {
    text +=
        " A class is a game with at least one line, up to relabelling the points. Orbits and families are those on "
        "non-empty sets of the sizes allowed.";
  }
  if (verdicts) {
    text +=
        " A verdict says whether the first player wins some game that a transitive group preserves. The verdict "
        "unknown claims nothing.";
  }
  return text + " The group nTk is TransitiveGroup(n, k) in GAP.";
}

}  // namespace avoidance::report
