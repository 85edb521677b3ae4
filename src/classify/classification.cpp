#include "classify/classification.hpp"

#include <algorithm>

namespace avoidance::classify {

void Tally::add(const Tally& other) {
  for (const auto& [key, count] : other.counts) counts[key] += count;
  for (const auto& [name, count] : other.efforts) efforts[name] += count;
  for (const auto& [key, count] : other.families) families[key] += count;
  if (other.wins.empty()) return;
  wins.insert(wins.end(), other.wins.begin(), other.wins.end());
  std::sort(wins.begin(), wins.end(), [](const Win& a, const Win& b) {
    return std::forward_as_tuple(a.row, a.base_lines.size(), a.base_lines, a.automorphisms.generators) <
           std::forward_as_tuple(b.row, b.base_lines.size(), b.base_lines, b.automorphisms.generators);
  });
  std::map<int, std::size_t> seen;
  std::erase_if(wins, [&](const Win& win) { return ++seen[win.row] > wins_kept_in_a_row; });
}

bool Classification::skips_roots() const {
  return std::any_of(roots.begin(), roots.end(), [](const Root& root) { return root.skipped; });
}

void OutcomeCounts::add(std::optional<Outcome> outcome, std::uint64_t count) {
  classes += count;
  if (outcome == Outcome::first) first += count;
  if (outcome == Outcome::draw) draw += count;
  if (outcome == Outcome::second) second += count;
}

bool size_two_applies(const Question& question, PointSet sizes) {
  const bool transitive = !question.group || question.group->number > 0;
  return question.theorems && transitive && (sizes & orbits::singleton(1)) != 0;
}

Summary summarise(const Classification& classification) {
  const Question& question = classification.question;
  Summary summary;
  summary.known = {
      .classes = !classification.skips_roots(),
      .first = !question.count_only,
      .draw_and_second = !question.count_only && !(question.theorems && question.outcome == Outcome::first)};
  std::map<std::pair<Integer, int>, GroupCounts> by_group;
  for (const auto& [key, count] : classification.tally.counts) {
    const Row& row = classification.rows.at(key.row);
    summary.total.add(key.outcome, count);
    summary.by_sizes[{orbits::least_point(key.sizes) + 1, std::bit_width(key.sizes)}].add(key.outcome, count);
    const std::pair place{row.order, row.name.empty() ? 0 : key.row};
    by_group.try_emplace(place, GroupCounts{row.name, row.order}).first->second.counts.add(key.outcome, count);
    if (question.count_only || !question.theorems) continue;
    if (row.involution) {
      summary.not_first_by_involution += count;
    } else if (size_two_applies(question, key.sizes)) {
      summary.not_first_by_size_two += count;
    }
  }
  for (const auto& [place, counts] : by_group) summary.by_group.push_back(counts);
  return summary;
}

}  // namespace avoidance::classify
