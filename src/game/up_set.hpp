#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/game.hpp"

namespace avoidance {

// The sets that hold a line, as a table with one bit for each subset of the board.
class UpSet {
 public:
  static constexpr int max_points = 30;

  // Throws InputError beyond `max_points`.
  explicit UpSet(const Game& game, const Limits& limits = {});

  bool contains(PointSet set) const { return (words_[set >> 6] >> (set & 63) & 1) != 0; }
  // A set, of the given size if there is one, such that neither it nor its complement holds a line.
  std::optional<PointSet> find_line_free_split(std::optional<int> size) const;
  // By size, the number of sets that hold no line.
  std::vector<Integer> line_free_counts() const;

 private:
  std::uint64_t line_free(std::size_t word) const;

  int points_;
  std::vector<std::uint64_t> words_;
};

}  // namespace avoidance
