// One image for each orbit of a group on pairs of disjoint sets, found without listing the group.
//
// The search goes down a stabiliser chain G = G_0 > G_1 > ..., keeping some images of the pair. At level i it moves
// each of them by the coset representatives of G_(i+1) in G_i, and keeps the results with the best score, which is
// constant on the orbits of G_(i+1). So the G_i-orbits kept at each level depend on the pair's G-orbit alone, and so
// does the least of the images that are left at the end.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/game.hpp"

namespace avoidance::certify {

struct SetPair {
  PointSet first = 0;
  PointSet second = 0;

  friend auto operator<=>(const SetPair&, const SetPair&) = default;
};

struct SetPairHash {
  std::size_t operator()(const SetPair& pair) const noexcept {
    return pair.first * 0x9e3779b97f4a7c15 + pair.second * 0xc2b2ae3d27d4eb4f;
  }
};

class CanonicalImage {
 public:
  // With a `width`, at most that many ties are followed: the result is still an image, but one orbit may have several.
  explicit CanonicalImage(const Group& group, std::size_t width = SIZE_MAX);

  SetPair find(SetPair pair);
  // An element that takes the last pair asked about to its image.
  Permutation last_element() const;

 private:
  struct Move {
    Permutation element;
    orbits::SetMapper mapper;
  };
  struct Level {
    PointSet orbit = 0;                                   // of the base point
    std::vector<Move> moves;                              // each takes a point of the orbit to the base point
    std::array<int, orbits::max_set_points> move_from{};  // by that point
    std::vector<std::array<std::uint64_t, 256>> weights;  // by byte of a set: the sum of its points' weights

    std::uint64_t score(SetPair pair) const;
  };
  struct Candidate {
    SetPair image;
    std::size_t parent = 0;
    const Move* move = nullptr;
  };

  void descend(const Level& level, std::size_t from);

  int degree_;
  std::size_t width_;
  std::vector<Level> levels_;
  std::vector<Candidate> candidates_;  // those of every level, in order
  std::size_t chosen_ = 0;
};

}  // namespace avoidance::certify
