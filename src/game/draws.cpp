#include "game/draws.hpp"

#include "game/up_set.hpp"

namespace avoidance {
namespace {

// Listing all sets beats SAT on small boards, and where the lines are a fair part of all sets.
bool enumeration_suits(const Game& game) {
  constexpr int small_board = 24;
  constexpr int sets_per_line = 1024;
  return game.points() <= small_board || (game.points() <= UpSet::max_points &&
                                          game.lines().size() * sets_per_line >= orbits::singleton(game.points()));
}

}  // namespace

std::string_view to_string(DrawMethod method) {
  return method == DrawMethod::counting ? "counting" : method == DrawMethod::enumeration ? "enumeration" : "sat";
}

// A line of k points in two colours holds at least k - 1 mixed pairs, and the board has at most n^2 / 4 of them. So
// if no pair is in more than t lines, the sum of k - 1 over the lines is at most t n^2 / 4. Any subfamily will do,
// and the lines of 2 or 3 points are taken.
bool counting_forbids_two_colouring(const Game& game) {
  constexpr std::size_t longest_useful_line = 3;  // a longer line holds k (k - 1) / 2 >= 2 (k - 1) pairs
  const std::size_t points = game.points();
  std::vector<std::size_t> pairs;
  std::size_t mixed_pairs_needed = 0;
  for (const PointList& line : game.lines()) {
    if (line.size() == 1) return true;
    if (line.size() > longest_useful_line) continue;
    mixed_pairs_needed += line.size() - 1;
    for (std::size_t second = 1; second < line.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) pairs.push_back(line[first] * points + line[second]);
    }
  }
  const std::size_t most_mixed_pairs = points * points / 4;
  if (mixed_pairs_needed <= most_mixed_pairs) return false;
  std::vector<std::uint16_t> lines_on_pair(points * points);
  std::size_t most_lines = 0;
  for (const std::size_t pair : pairs) most_lines = std::max<std::size_t>(most_lines, ++lines_on_pair[pair]);
  return mixed_pairs_needed > most_lines * most_mixed_pairs;
}

DrawFinding find_draw_by_enumeration(const Game& game, Rules rules, const Limits& limits) {
  const UpSet holding_a_line(game, limits);
  std::optional<PointSet> share = holding_a_line.find_line_free_split(std::nullopt);
  const bool two_colourable = share.has_value();
  if (share && rules.single_points()) share = holding_a_line.find_line_free_split((game.points() + 1) / 2);
  if (share == PointSet{0}) share = orbits::full_set(game.points());  // the first player cannot pass
  return {share.has_value(), two_colourable, DrawMethod::enumeration, orbits::to_list(share.value_or(0))};
}

DrawFinding find_draw(const Game& game, Rules rules, const Limits& limits, int effort) {
  if (counting_forbids_two_colouring(game)) return {false, false, DrawMethod::counting};
  try {
    return enumeration_suits(game) ? find_draw_by_enumeration(game, rules, limits)
                                   : find_draw_by_sat(game, rules, limits, effort);
  } catch (const LimitReached&) {
    return {};
  }
}

}  // namespace avoidance
