#include "paper/even_board.hpp"

#include <fmt/core.h>

#include "paper/families.hpp"

namespace avoidance {
namespace {

// Given one point of each opposite pair: adds the complements of the winning sets that differ from it in at most the
// two pairs that are full and empty. So that each comes once, those two pairs must hold their lower points.
void add_even_lines(const EvenBoard& board, PointSet transversal, std::vector<PointSet>& lines) {
  const int points = board.bins * board.bin_size;
  int sum = 0;
  std::vector<bool> in_bin(board.bin_size);
  for (int start = 0; start < points; start += board.bin_size) {
    for (int at = 0; at < board.bin_size; ++at) in_bin[at] = (transversal >> (start + at) & 1) != 0;
    sum += maximal_point(in_bin);
  }
  const PointSet complement = orbits::full_set(points) & ~transversal;
  if (board.wins_with_sum(sum)) lines.push_back(complement);
  for (const int full : orbits::points_of(transversal)) {
    for (const int empty : orbits::points_of(transversal)) {
      if (full < board.opposite(full) && empty < board.opposite(empty) && board.wins_with_pairs(full, empty)) {
        lines.push_back(complement ^ orbits::singleton(board.opposite(full)) ^ orbits::singleton(empty));
      }
    }
  }
}

SetFamily list_even_lines(int points, const Limits& limits) {
  const EvenBoard board(points);
  const int half = board.bin_size / 2;
  std::vector<PointSet> sets;
  for (PointSet choice = 0; choice < orbits::singleton(points / 2); ++choice) {
    limits.check();
    PointSet transversal = 0;
    for (int pair = 0; pair < points / 2; ++pair) {
      const int lower = pair / half * board.bin_size + pair % half;
      transversal |= orbits::singleton((choice >> pair & 1) != 0 ? board.opposite(lower) : lower);
    }
    add_even_lines(board, transversal, sets);
  }
  // Among sets of one size, lexicographic order puts first the one that has the least point where they differ.
  std::sort(sets.begin(), sets.end(), [](PointSet a, PointSet b) { return (a & (a ^ b) & -(a ^ b)) != 0; });
  SetFamily lines(sets.size());
  std::transform(sets.begin(), sets.end(), lines.begin(), orbits::to_list);
  return lines;
}

}  // namespace

bool EvenBoard::wins_with_pairs(int full, int empty) const {
  const int bins_later = (bin(empty) - bin(full) + bins) % bins;
  if (bins_later > 0) return bins_later <= bins / 2;
  const int points_later = (empty - full + bin_size) % (bin_size / 2);
  return 0 < points_later && points_later < bin_size / 4;
}

// The paper asks for an odd sum in its construction on 2b points, and for a low one in general.
bool EvenBoard::wins_with_sum(int sum) const { return bin_size == 2 ? sum % 2 == 1 : sum % bin_size < bin_size / 2; }

int maximal_point(const std::vector<bool>& set) {
  const int size = static_cast<int>(set.size());
  int best = 0;
  for (int start = 1; start < size; ++start) {
    int step = 0;
    while (step < size && set[(start + step) % size] == set[(best + step) % size]) ++step;
    if (step < size && set[(start + step) % size]) best = start;
  }
  return best;
}

Construction even_game(int points) {
  const std::string name = fmt::format("even:{}", points);
  if (points < 6 || points % 2 == 1 || std::has_single_bit(static_cast<unsigned>(points))) {
    throw InputError(fmt::format("{} needs an even number of points that is not a power of 2", name));
  }
  const EvenBoard board(checked_points(points, name));
  const int m = board.bin_size;
  const Permutation next_bin = permutation_by(points, [&](int x) { return (x + m) % points; });
  const Permutation turn_two_bins = permutation_by(points, [&](int x) {
    return x < m ? (x + 1) % m : x < 2 * m ? m + (x - 1) % m : x;
  });
  const int pairs = points / 2;
  const int empty_pairs = board.bins / 2 * (m / 2) + std::max(m / 4 - 1, 0);  // for each full pair
  return {.name = name,
          .family = Family::even,
          .numbers = {points},
          .group = {points, {next_bin, turn_two_bins}},
          .line_sizes = {pairs},
          .line_count = Integer(2 + pairs * empty_pairs) << (pairs - 2),
          .list_lines = [points](const Limits& limits) { return list_even_lines(points, limits); }};
}

}  // namespace avoidance
