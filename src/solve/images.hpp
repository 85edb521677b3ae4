// One image of a position under a group, the same for nearly all positions of an orbit, at a small part of the cost of
// a canonical labelling. It is always a true image, so a table keyed on it is exact even where orbits are split.
//
// The method walks down a stabiliser chain, as in Jefferson, Jonauskyte, Pfeiffer and Waldecker, "Minimal and
// canonical images" (2019). At each level it moves a point of the rarest colour to the base point, and keeps the
// images that come first by their numbers of claimed points in some orbits of the next stabiliser.
#pragma once

#include <array>
#include <vector>

#include "solve/target.hpp"

namespace avoidance {

class PositionImages {
 public:
  PositionImages() = default;
  explicit PositionImages(const Group& group);

  Claims standard(Claims claims) const;
  std::size_t bytes() const;

 private:
  static constexpr int chunk_points = 6;
  static constexpr int probe_count = 4;
  // Ties beyond this number are dropped. Most are automorphisms of the position, and then nothing is lost.
  static constexpr int most_ties = 8;

  using ChunkImages = std::array<PointSet, 1 << chunk_points>;

  // For each point of the base point's orbit, an element that takes it to the base point.
  struct Level {
    PointSet orbit = 0;
    std::vector<std::array<PointSet, probe_count>> probes;  // by point: what goes to the chosen orbits, and then 0
    std::vector<ChunkImages> images;                        // by place in the orbit, then by chunk
  };
  struct Ties {
    std::array<Claims, most_ties> claims;
    int count = 0;
  };

  Level make_level(const std::vector<Permutation>& to_base, std::vector<PointList> next_orbits) const;
  void descend(const Level& level, const Ties& ties, Ties& next) const;
  Claims image(const Level& level, int point, Claims claims) const;

  int chunks_ = 0;
  std::vector<Level> levels_;
};

}  // namespace avoidance
