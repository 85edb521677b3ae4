#include "solve/mirror.hpp"

namespace avoidance {
namespace {

using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

// By point, a number that a mirror must keep.
ByPoint<std::uint64_t> signatures(MirrorSide side) {
  ByPoint<std::uint64_t> found{};
  for (const int point : points_of(side.safe)) found[point] = 1;
  for (const PointSet part : side.parts) {
    for (const int point : points_of(part)) found[point] += std::uint64_t{2} << (8 * set_size(part) % 56);
  }
  return found;
}

class MirrorFinder {
 public:
  MirrorFinder(MirrorSide mover, MirrorSide other) : mover_(mover), other_(other) {
    const ByPoint<std::uint64_t> mine = signatures(mover);
    const ByPoint<std::uint64_t> theirs = signatures(other);
    for (const int x : points_of(usable_)) {
      for (const int y : points_of(usable_ ^ singleton(x))) {
        if (mine[x] == theirs[y] && mine[y] == theirs[x]) candidates_[x] |= singleton(y);
      }
    }
  }

  std::optional<ByPoint<int>> find() { return extend(usable_) ? std::optional(images_) : std::nullopt; }

 private:
  bool extend(PointSet left) {
    if (left == 0) return true;
    int x = orbits::least_point(left);
    for (const int point : points_of(left)) {
      if (set_size(candidates_[point] & left) < set_size(candidates_[x] & left)) x = point;
    }
    for (const int y : points_of(candidates_[x] & left)) {
      if (--effort_ < 0) return false;
      images_[x] = y;
      images_[y] = x;
      const PointSet pair = singleton(x) | singleton(y);
      if (maps_lines(pair, left ^ pair) && extend(left ^ pair)) return true;
    }
    return false;
  }

  // Whether the other player's parts that this pair has just made known go to parts of the mover's.
  bool maps_lines(PointSet pair, PointSet left) const {
    return std::ranges::all_of(other_.parts, [&](PointSet part) {
      if ((part & pair) == 0 || (part & left) != 0) return true;
      PointSet image = 0;
      for (const int point : points_of(part)) image |= singleton(images_[point]);
      return std::ranges::find(mover_.parts, image) != mover_.parts.end();
    });
  }

  MirrorSide mover_;
  MirrorSide other_;
  PointSet usable_ = mover_.safe | other_.safe;
  ByPoint<PointSet> candidates_{};
  ByPoint<int> images_{};
  int effort_ = 200;
};

}  // namespace

std::optional<ByPoint<int>> find_mirror(MirrorSide mover, MirrorSide other) {
  return mover.parts.size() == other.parts.size() ? MirrorFinder(mover, other).find() : std::nullopt;
}

}  // namespace avoidance
