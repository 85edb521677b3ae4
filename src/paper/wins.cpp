#include "paper/wins.hpp"

#include <fmt/core.h>

#include "paper/combinations.hpp"
#include "paper/families.hpp"

namespace avoidance {
namespace {

// Every way to go on from `sizes` with odd factors of `rest`.
void add_majority_games(int rest, std::vector<int>& sizes, std::vector<Construction>& wins) {
  if (rest == 1 && sizes.size() >= 2) wins.push_back(majority_game(sizes));
  for (int size = 3; size <= rest; size += 2) {
    if (rest % size != 0) continue;
    sizes.push_back(size);
    add_majority_games(rest / size, sizes, wins);
    sizes.pop_back();
  }
}

std::vector<Construction> connected_wins(int points) {
  std::vector<Construction> wins;
  for (int dimension = 1, power = 3; power <= points; ++dimension, power *= 3) {
    if (points == power && dimension >= 2) wins.push_back(torus_game(3, dimension));
    if (points == 6 * power) wins.push_back(product(torus_game(3, dimension), even_game(6)));
  }
  if (points == 11 || points == 13) wins.push_back(prime_game(points));
  if (points % 2 == 1) {
    std::vector<int> sizes;
    add_majority_games(points, sizes, wins);
  } else if (!std::has_single_bit(static_cast<unsigned>(points))) {
    wins.push_back(even_game(points));
  }
  return wins;
}

}  // namespace

// An odd number of copies of a win is a win: the first player follows its strategy in one copy, and pairs off the
// others. A union stays a win when lifted to size r if it has at least 2r - 1 copies: should the second player own an
// old line early, each of the first player's first r moves can still go to an untouched copy.
std::vector<Construction> first_player_wins(int points, SizeRange sizes) {
  std::vector<Construction> wins;
  if (points > max_points) return wins;
  for (int copies = 1; copies <= points; copies += 2) {
    if (points % copies != 0) continue;
    for (const Construction& part : connected_wins(points / copies)) {
      const int size = part.line_sizes.front();  // the only one
      if (sizes.contains(size)) {
        wins.push_back(copies == 1 ? part : disjoint_union(copies, part));
      } else if (size == 3 && size < sizes.min && sizes.min <= (copies + 1) / 2 && part.points() <= 9) {
        wins.push_back(lift(sizes.min, disjoint_union(copies, part)));
      }
    }
  }
  std::stable_sort(wins.begin(), wins.end(), [](const auto& a, const auto& b) { return a.line_count < b.line_count; });
  return wins;
}

Construction smallest_first_player_win(int points) {
  checked_points(points, fmt::format("win:{}", points));
  std::vector<Construction> wins = first_player_wins(points);
  if (!wins.empty()) return std::move(wins.front());
  if (points <= 7 || std::has_single_bit(static_cast<unsigned>(points))) {
    throw InputError(fmt::format("no transitive game on {} points is a first-player win{}", points,
                                 points > 1 && points % 2 == 0 ? ", since that is a power of 2" : ""));
  }
  throw InputError(fmt::format("no construction gives a first-player win on {} points, since that is a prime", points));
}

}  // namespace avoidance
