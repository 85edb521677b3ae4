// The lines of a game, and its confirmed symmetries.
#pragma once

#include <unordered_map>

#include "verify/permutations.hpp"

namespace avoidance::verify {

/// Such as {1,2,5}.
std::string braced(const std::vector<int>& line);

class Lines {
 public:
  Lines(int points, Meter& meter) : confirmed_(points, meter), meter_(meter), memory_(meter) {}

  /// The points increase. Requires a new line.
  void add(const std::vector<int>& line);
  const PointLists& all() const { return lines_; }

  /// Requires a permutation that takes every line to a line. No line may be added afterwards.
  void require_symmetry(const Permutation& permutation);
  /// The number of orbits on the lines. Requires that the generators are symmetries.
  int count_orbits(const PointLists& generators) const;

 private:
  std::size_t require_image(const Permutation& permutation, std::size_t line) const;

  PointLists lines_;
  std::unordered_map<std::string, std::size_t> places_;  ///< by a string with a bit for each point
  SiftTable confirmed_;
  Meter& meter_;
  Memory memory_;
};

}  // namespace avoidance::verify
