#pragma once

#include <array>
#include <compare>
#include <string>
#include <vector>

#include "orbits/point_set.hpp"

namespace orbits {

// A permutation of the points 0, ..., degree - 1. Products read from left to right, as in GAP.
class Permutation {
 public:
  Permutation() = default;
  // Throws InputError unless the images are those of a permutation.
  explicit Permutation(std::vector<int> images);
  static Permutation identity(int degree);

  int degree() const { return static_cast<int>(images_.size()); }
  const std::vector<int>& images() const { return images_; }
  int operator[](int point) const { return images_[point]; }
  PointSet image(PointSet set) const;
  PointList image(const PointList& points) const;
  // The images of the sets, sorted.
  SetFamily image(const SetFamily& sets) const;

  Permutation operator*(const Permutation& then) const;
  Permutation inverse() const;
  // by^-1 * this * by
  Permutation conjugate(const Permutation& by) const;
  bool is_identity() const;
  int fixed_point_count() const;
  bool is_involution() const;
  // The cycles that move something, each from its least point.
  std::vector<std::vector<int>> cycles() const;
  // GAP's notation, with points from 1: "(1,2)(3,4)".
  std::string to_cycle_string() const;

  friend auto operator<=>(const Permutation&, const Permutation&) = default;

 private:
  std::vector<int> images_;
};

// Maps many sets by one map of the points, a byte at a time.
class SetMapper {
 public:
  // A point whose image is negative is dropped.
  explicit SetMapper(const std::vector<int>& images);
  explicit SetMapper(const Permutation& permutation) : SetMapper(permutation.images()) {}

  PointSet operator()(PointSet set) const {
    PointSet image = 0;
    for (const auto& table : tables_) {
      image |= table[set & 0xff];
      set >>= 8;
    }
    return image;
  }

 private:
  std::vector<std::array<PointSet, 256>> tables_;
};

}  // namespace orbits
