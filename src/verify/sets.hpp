// Sets and positions on boards of at most 64 points.
#pragma once

#include <bit>
#include <compare>
#include <cstdint>

namespace avoidance::verify {

/// Bit p stands for point p.
using Set = std::uint64_t;
constexpr int most_set_points = 64;

constexpr Set single(int point) { return Set{1} << point; }
constexpr Set whole_board(int points) { return ~Set{0} >> (most_set_points - points); }
constexpr int size_of(Set set) { return std::popcount(set); }
constexpr int least_point(Set set) { return std::countr_zero(set); }

/// `for (int point : Points(set))` takes the points in increasing order.
class Points {
 public:
  explicit Points(Set set) : rest_(set) {}
  Points begin() const { return *this; }
  static Points end() { return Points(0); }
  int operator*() const { return least_point(rest_); }
  void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const Points&) const = default;

 private:
  Set rest_;
};

/// The points that each player owns.
struct Position {
  Set first = 0;
  Set second = 0;

  Set taken() const { return first | second; }
  auto operator<=>(const Position&) const = default;
};

/// Spreads the bits of a word, for hashing (the last stage of SplitMix64).
constexpr std::uint64_t scramble(std::uint64_t word) {
  word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
  word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
  return word ^ (word >> 31);
}

}  // namespace avoidance::verify
