#include "orbits/permutation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "orbits/limits.hpp"

namespace orbits {

Permutation::Permutation(std::vector<int> images) : images_(std::move(images)) {
  std::vector<bool> hit(images_.size());
  for (const int image : images_) {
    if (image < 0 || image >= degree() || hit[image]) {
      throw InputError(fmt::format("not a permutation of {} points: the image {} is repeated or out of range", degree(),
                                   image + 1LL));
    }
    hit[image] = true;
  }
}

Permutation Permutation::identity(int degree) {
  Permutation result;
  result.images_.resize(degree);
  std::iota(result.images_.begin(), result.images_.end(), 0);
  return result;
}

PointSet Permutation::image(PointSet set) const {
  PointSet result = 0;
  for (const int point : points_of(set)) result |= singleton(images_[point]);
  return result;
}

PointList Permutation::image(const PointList& points) const {
  PointList result = points;
  for (int& point : result) point = images_[point];
  std::sort(result.begin(), result.end());
  return result;
}

SetFamily Permutation::image(const SetFamily& sets) const {
  SetFamily result;
  result.reserve(sets.size());
  for (const PointList& set : sets) result.push_back(image(set));
  std::sort(result.begin(), result.end());
  return result;
}

Permutation Permutation::operator*(const Permutation& then) const {
  Permutation product = *this;
  for (int& image : product.images_) image = then[image];
  return product;
}

Permutation Permutation::inverse() const {
  Permutation result = *this;
  for (int point = 0; point < degree(); ++point) result.images_[images_[point]] = point;
  return result;
}

Permutation Permutation::conjugate(const Permutation& by) const {
  Permutation result = *this;
  for (int point = 0; point < degree(); ++point) result.images_[by[point]] = by[images_[point]];
  return result;
}

bool Permutation::is_identity() const { return std::is_sorted(images_.begin(), images_.end()); }

int Permutation::fixed_point_count() const {
  int count = 0;
  for (int point = 0; point < degree(); ++point) count += images_[point] == point ? 1 : 0;
  return count;
}

bool Permutation::is_involution() const { return !is_identity() && (*this * *this).is_identity(); }

std::vector<std::vector<int>> Permutation::cycles() const {
  std::vector<std::vector<int>> result;
  std::vector<bool> seen(images_.size());
  for (int start = 0; start < degree(); ++start) {
    if (seen[start] || images_[start] == start) continue;
    std::vector<int>& cycle = result.emplace_back();
    for (int point = start; !seen[point]; point = images_[point]) {
      seen[point] = true;
      cycle.push_back(point);
    }
  }
  return result;
}

std::string Permutation::to_cycle_string() const {
  std::string text;
  for (const std::vector<int>& cycle : cycles()) {
    for (const int point : cycle) text += fmt::format("{}{}", point == cycle.front() ? '(' : ',', point + 1);
    text += ')';
  }
  return text.empty() ? "()" : text;
}

SetMapper::SetMapper(const std::vector<int>& images) : tables_((images.size() + 7) / 8) {
  for (std::size_t point = 0; point < images.size(); ++point) {
    auto& table = tables_[point / 8];
    const std::size_t bit = std::size_t{1} << (point % 8);
    const PointSet image = images[point] < 0 ? 0 : singleton(images[point]);
    for (std::size_t lower = 0; lower < bit; ++lower) table[bit + lower] = table[lower] | image;
  }
}

}  // namespace orbits
