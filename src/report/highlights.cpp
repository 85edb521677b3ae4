#include "report/highlights.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "report/wording.hpp"

namespace avoidance::report {
namespace {

// The shortest names, as many as fit a row or two.
std::string some_games(std::vector<std::string> names) {
  constexpr std::size_t most_letters = 120;
  std::ranges::stable_sort(names, {}, &std::string::size);
  std::size_t shown = 1;
  for (std::size_t letters = names[0].size();
       shown < names.size() && (letters += names[shown].size() + 2) <= most_letters;)
    ++shown;
  if (const std::size_t left = names.size() - shown; left > 0) {
    names.resize(shown);
    names.push_back(with_commas(left) + " more");
  }
  return enumerated(names);
}

}  // namespace

void Highlights::Record::offer(std::size_t offered, const std::string& game) {
  if (games.empty() || offered < value) *this = {offered, {}};
  if (offered == value) games.push_back(game);
}

std::string with_usual_name(const std::string& label, const UsualNames& names) {
  return names.contains(label) ? label + " = " + names.at(label) : label;
}

List highlights_list(const Highlights& highlights, const classify::Classification& classification,
                     const UsualNames& names) {
  const classify::Summary summary = summarise(classification);
  const std::size_t kept = classification.tally.wins.size();
  const std::string among =
      kept < summary.total.first ? fmt::format(" among the {} that a full report lists", counted(kept, "win")) : "";
  List list;
  for (const auto& [name, construction] : highlights.known)
    list.items.push_back(fmt::format("The game {} is {}.", construction, name));
  std::vector<std::string> primitive;
  for (const classify::GroupCounts& group : summary.by_group) {
    if (group.counts.first == 0 || std::ranges::count(highlights.primitive_groups, group.name) == 0) continue;
    primitive.push_back(with_commas(group.counts.first) + " with the group " + with_usual_name(group.name, names));
  }
  if (classification.isomorphs == classify::Isomorphs::lattice) {
    list.items.push_back("Primitive wins: " + (primitive.empty() ? "none" : enumerated(primitive)) + ".");
  }
  list.items.push_back(
      fmt::format("Transitive on lines{}: {}.", among,
                  highlights.line_transitive.empty() ? "none" : some_games(highlights.line_transitive)));
  if (const auto& [lines, games] = highlights.fewest_lines; !games.empty()) {
    list.items.push_back(fmt::format("Fewest lines{}: {}, in {}.", among, with_commas(lines), some_games(games)));
  }
  if (const auto& [moves, games] = highlights.shortest; !games.empty()) {
    list.items.push_back(fmt::format("Shortest{}: {}, in {}.", among, counted(moves, "move"), some_games(games)));
  }
  return list;
}

}  // namespace avoidance::report
