#include "game/line_pairings.hpp"

#include <map>

#include "base/sat.hpp"

namespace avoidance {
namespace {

// Gives each line two points of its own, by augmenting paths (Hales and Jewett, 1963).
class Matching {
 public:
  explicit Matching(const Game& game) : lines_(game.lines()), line_of_(game.points(), -1) {}

  std::optional<SetFamily> pairs(const Limits& limits) && {
    if (2 * lines_.size() > line_of_.size()) return std::nullopt;
    for (int claim = 0; claim < 2 * std::ssize(lines_); ++claim) {
      seen_.assign(lines_.size(), false);
      if (limits.stopped() || !augment(claim / 2)) return std::nullopt;
    }
    SetFamily pairs(lines_.size());
    for (int point = 0; point < std::ssize(line_of_); ++point) {
      if (line_of_[point] >= 0) pairs[line_of_[point]].push_back(point);
    }
    return pairs;
  }

 private:
  // Finds the line one more point.
  bool augment(int line) {
    seen_[line] = true;
    for (const bool spare : {true, false}) {
      for (const int point : lines_[line]) {
        const int holder = line_of_[point];
        if (spare ? holder >= 0 : seen_[holder] || !augment(holder)) continue;
        line_of_[point] = line;
        return true;
      }
    }
    return false;
  }

  const SetFamily& lines_;
  std::vector<int> line_of_;
  std::vector<bool> seen_;
};

std::optional<SetFamily> pairing_by_sat(const Game& game, const Limits& limits, int effort) {
  constexpr std::size_t most_literals = 200'000;
  std::size_t literals = 0;
  for (const PointList& line : game.lines()) {
    literals += line.size() * (line.size() - 1) / 2;
    if (literals > most_literals) return std::nullopt;
  }
  struct Pair {
    int variable = 0;
    std::size_t lines = 0;
  };
  std::map<std::pair<int, int>, Pair> pairs;
  std::vector<int> clauses;
  std::vector<std::size_t> most_served(game.points());
  for (const PointList& line : game.lines()) {
    for (auto x = line.begin(); x != line.end(); ++x) {
      for (auto y = line.begin(); y != x; ++y) {
        Pair& pair = pairs.try_emplace({*y, *x}, Pair{static_cast<int>(pairs.size()) + 1}).first->second;
        clauses.push_back(pair.variable);
        ++pair.lines;
        for (const int point : {*x, *y}) most_served[point] = std::max(most_served[point], pair.lines);
      }
    }
    clauses.push_back(0);
  }
  std::size_t served_twice = 0;  // counting refutes what resolution cannot
  for (const std::size_t lines : most_served) served_twice += lines;
  if (served_twice < 2 * game.lines().size()) return std::nullopt;

  Sat sat(static_cast<int>(pairs.size()), limits);
  sat.add_terminated(clauses);
  std::vector<int> used(game.points());  // a variable: the point is in one of the pairs so far
  for (const auto& [points, pair] : pairs) {
    for (const int point : {points.first, points.second}) {
      const int now_used = sat.new_variable();
      sat.add({-pair.variable, now_used});
      if (used[point] != 0) sat.add_terminated({-used[point], now_used, 0, -used[point], -pair.variable, 0});
      used[point] = now_used;
    }
  }
  if (sat.solve(effort) != true) return std::nullopt;
  SetFamily chosen;
  for (const auto& [points, pair] : pairs) {
    if (sat.value(pair.variable)) chosen.push_back({points.first, points.second});
  }
  return chosen;
}

}  // namespace

std::optional<SetFamily> find_line_pairing(const Game& game, const Limits& limits, int effort) {
  if (std::ranges::any_of(game.lines(), [](const PointList& line) { return line.size() < 2; })) return std::nullopt;
  if (auto pairs = Matching(game).pairs(limits)) return pairs;
  return pairing_by_sat(game, limits, effort);
}

}  // namespace avoidance
