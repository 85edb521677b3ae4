#include "atlas/gadgets/pairing.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace avoidance::gadgets {
namespace {

void exchange_roles(Pairing& pairing, int first, int second) {
  std::vector<int>& mate = pairing.mate;
  if (mate[first] == second) return;
  std::swap(mate[first], mate[second]);
  for (const int point : {first, second}) {
    if (mate[point] >= 0) mate[mate[point]] = point;
  }
}

// How many pairs of transversals clash, summed over the matchings; or some number above `enough`.
//
// A matching and the pairs of both gadgets form two or three paths and some cycles. In each, count the ways to take a
// point of every pair and no whole edge: 2 in a cycle, and in a path with p pairs p + 1, 1 or 0, if 0, 1 or 2 ends are
// openings.
double count_clashes(const Pairing& pairing, const std::vector<Matching>& matchings, double enough) {
  const int points = pairing.points();
  std::array<int, 64> mate{};
  std::uint64_t unpaired = 0;
  for (int point = 0; point < points; ++point) {
    mate[point] = pairing.mate[point];
    mate[points + point] = mate[point] < 0 ? mate[point] : points + mate[point];
    if (mate[point] < 0) unpaired |= std::uint64_t{1} << point;
  }
  unpaired |= unpaired << points;
  double total = 0;
  for (const Matching& matching : matchings) {
    int ways = 1;
    for (std::uint64_t unseen = (std::uint64_t{1} << 2 * points) - 1; unseen != 0 && ways != 0;) {
      const int start = std::countr_zero((unseen & unpaired) != 0 ? unseen & unpaired : unseen);
      int edges = 0;
      int next = start;
      do {
        unseen &= ~(std::uint64_t{1} << next | std::uint64_t{1} << matching[next]);
        next = mate[matching[next]];
        ++edges;
      } while (next >= 0 && next != start);
      if (next == start) {
        ways *= 2;
      } else if (next == mate[start]) {
        ways *= next == Pairing::spare_mark ? edges : 0;
      }
    }
    total += ways;
    if (total > enough) break;
  }
  return total;
}

}  // namespace

int Pairing::opening() const { return static_cast<int>(std::ranges::find(mate, opening_mark) - mate.begin()); }

std::vector<Mask> Pairing::transversals() const {
  std::vector<Mask> sets{Mask{1} << opening()};
  for (int point = 0; point < points(); ++point) {
    if (mate[point] < point) continue;
    for (std::size_t old = sets.size(); old-- > 0;) {
      sets.push_back(sets[old] | Mask{1} << mate[point]);
      sets[old] |= Mask{1} << point;
    }
  }
  return sets;
}

void anneal_pairings(const std::vector<Matching>& matchings, std::mt19937& random,
                     const std::function<bool(const Pairing&, double clashes)>& suffices) {
  constexpr int steps = 500'000;
  constexpr double first_heat = 0.18;
  const int points = static_cast<int>(matchings.front().size()) / 2;
  Pairing pairing{{Pairing::opening_mark, Pairing::spare_mark}};
  if (points % 2 == 1) pairing.mate.push_back(Pairing::spare_mark);
  for (int point = pairing.points(); point < points; point += 2)
    pairing.mate.insert(pairing.mate.end(), {point + 1, point});
  double clashes = std::numeric_limits<double>::infinity();
  for (int step = 0; step < steps; ++step) {
    const int first = static_cast<int>(random() % points);
    const int second = static_cast<int>(random() % points);
    exchange_roles(pairing, first, second);
    const double heat = first_heat * (1 - 0.7 * step / steps);
    const double allowed = clashes * std::pow((random() + 1.0) / 0x1p32, -heat);
    const double next = count_clashes(pairing, matchings, allowed);
    if (next > allowed) {
      exchange_roles(pairing, first, second);
      continue;
    }
    clashes = next;
    if (suffices(pairing, clashes)) return;
  }
}

}  // namespace avoidance::gadgets
