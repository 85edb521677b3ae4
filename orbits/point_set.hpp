// Sets of points. Points count from 0 everywhere in C++; the doors add 1.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace orbits {

using PointSet = std::uint64_t;      // bit x is point x: boards of up to 64 points
using PointList = std::vector<int>;  // increasing: boards of any size
using SetFamily = std::vector<PointList>;

inline constexpr int max_set_points = 64;

// Sizes from `min` to `max`, both included, but for the gaps. Only the sizes of lines that a user allows can have gaps.
struct SizeRange {
  int min = 1;
  int max = 1 << 30;
  std::uint64_t gaps = 0;  // bit s leaves out the size s

  constexpr bool contains(int size) const {
    return min <= size && size <= max && (gaps == 0 || size >= 64 || (gaps >> size & 1) == 0);
  }
  constexpr SizeRange up_to(int size) const {
    return {min, std::min(max, size), size >= 63 ? gaps : gaps & ((std::uint64_t{2} << std::max(size, 0)) - 1)};
  }
  friend bool operator==(const SizeRange&, const SizeRange&) = default;
};

constexpr PointSet singleton(int point) { return PointSet{1} << point; }
constexpr PointSet full_set(int points) { return points >= max_set_points ? ~PointSet{0} : singleton(points) - 1; }
constexpr int set_size(PointSet set) { return std::popcount(set); }
constexpr int least_point(PointSet set) { return std::countr_zero(set); }
constexpr bool is_subset(PointSet part, PointSet whole) { return (part & ~whole) == 0; }

// The points of a set in increasing order: for (int point : points_of(set)).
struct PointRange {
  PointSet rest;

  constexpr PointRange begin() const { return *this; }
  static constexpr PointRange end() { return {0}; }
  constexpr int operator*() const { return least_point(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  friend bool operator==(const PointRange&, const PointRange&) = default;
};
constexpr PointRange points_of(PointSet set) { return {set}; }

inline PointSet to_set(const PointList& points) {
  PointSet set = 0;
  for (const int point : points) set |= singleton(point);
  return set;
}

inline PointList to_list(PointSet set) {
  PointList points;
  points.reserve(set_size(set));
  for (const int point : points_of(set)) points.push_back(point);
  return points;
}

// binomials[n][k] is n choose k.
inline constexpr auto binomials = [] {
  std::array<std::array<std::uint64_t, max_set_points + 2>, max_set_points + 1> table{};
  for (int n = 0; n <= max_set_points; ++n) {
    table[n][0] = 1;
    for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

// The number of smaller sets of the same size.
constexpr std::uint64_t colex_rank(PointSet set) {
  std::uint64_t rank = 0;
  int taken = 0;
  for (const int point : points_of(set)) rank += binomials[point][++taken];
  return rank;
}

// Calls visit(set) for the sets of `size` among the first `points` points, in increasing order (Gosper's step).
template <class Visit>
void for_each_subset(int points, int size, Visit visit) {
  if (size > points) return;
  PointSet set = full_set(size);
  for (std::uint64_t left = binomials[points][size];;) {
    visit(set);
    if (--left == 0) return;
    const PointSet carried = set + (set & -set);
    set = carried | (((set ^ carried) >> 2) >> least_point(set));
  }
}

}  // namespace orbits
