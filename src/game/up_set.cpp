#include "game/up_set.hpp"

#include <fmt/core.h>

namespace avoidance {
namespace {

// A set's first six points choose its bit, and the others its word.
constexpr int word_points = 6;
// The bits whose sets lack each of those points.
constexpr std::array<std::uint64_t, word_points> bits_without{0x5555555555555555, 0x3333333333333333,
                                                              0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                              0x0000ffff0000ffff, 0x00000000ffffffff};
constexpr auto bits_of_size = [] {
  std::array<std::uint64_t, word_points + 1> masks{};
  for (int bit = 0; bit < 64; ++bit) masks[orbits::set_size(bit)] |= orbits::singleton(bit);
  return masks;
}();

}  // namespace

UpSet::UpSet(const Game& game, const Limits& limits) : points_(game.points()) {
  if (points_ > max_points) {
    throw InputError(fmt::format("this needs a board of at most {} points, not {}", max_points, points_));
  }
  const std::size_t count = std::size_t{1} << std::max(points_ - word_points, 0);
  limits.reserve_memory(static_cast<double>(count * sizeof(std::uint64_t)), "the table of all sets of points");
  words_.resize(count);
  for (const PointList& line : game.lines()) {
    const PointSet set = orbits::to_set(line);
    words_[set >> word_points] |= orbits::singleton(static_cast<int>(set & 63));
  }
  for (int point = 0; point < std::min(points_, word_points); ++point) {
    for (std::uint64_t& word : words_) word |= (word & bits_without[point]) << (1 << point);
  }
  for (std::size_t step = 1; step < count; step *= 2) {
    limits.check();
    for (std::size_t word = step; word < count; word = (word + 1) | step) words_[word] |= words_[word ^ step];
  }
}

std::uint64_t UpSet::line_free(std::size_t word) const {
  return ~words_[word] & orbits::full_set(1 << std::min(points_, word_points));
}

std::optional<PointSet> UpSet::find_line_free_split(std::optional<int> size) const {
  for (std::size_t word = 0; word < words_.size(); ++word) {
    std::uint64_t splits = line_free(words_.size() - 1 - word);
    if (splits == 0) continue;
    for (int point = 0; point < std::min(points_, word_points); ++point) {  // moves each bit to its set's complement
      const int shift = 1 << point;
      splits = (splits & bits_without[point]) << shift | (splits >> shift & bits_without[point]);
    }
    splits &= line_free(word);
    if (size) {
      const int in_word = *size - orbits::set_size(word);
      splits &= 0 <= in_word && in_word <= word_points ? bits_of_size[in_word] : 0;
    }
    if (splits != 0) return word << word_points | orbits::least_point(splits);
  }
  return std::nullopt;
}

std::vector<Integer> UpSet::line_free_counts() const {
  std::vector<std::uint64_t> counts(points_ + word_points + 1);
  for (std::size_t word = 0; word < words_.size(); ++word) {
    for (int size = 0; size <= word_points; ++size) {
      counts[orbits::set_size(word) + size] += std::popcount(line_free(word) & bits_of_size[size]);
    }
  }
  return {counts.begin(), counts.begin() + points_ + 1};
}

}  // namespace avoidance
