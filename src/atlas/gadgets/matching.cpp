#include "atlas/gadgets/matching.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <set>

namespace avoidance::gadgets {
namespace {

Matching matching_of(int points, const Permutation& element) {
  const std::array<Permutation, 2> to_other_side{element.inverse(), element};
  Matching matching;
  for (int start = 0; start < 2 * points; ++start) {
    int side = start / points;
    int place = start % points;
    for (;; place = points + ((place - points) ^ 1)) {
      place = to_other_side[side][place];
      side = 1 - side;
      if (place < points) break;
    }
    matching.push_back(side * points + place);
  }
  return matching;
}

Matching exchanged(const Matching& matching) {
  const int ends = static_cast<int>(matching.size());
  Matching result(ends);
  for (int end = 0; end < ends; ++end) result[(end + ends / 2) % ends] = (matching[end] + ends / 2) % ends;
  return result;
}

}  // namespace

std::vector<Matching> matchings_under(int points, const std::vector<Group>& groups) {
  std::set<Matching> found;
  for (const Group& group : groups) {
    const std::vector<Permutation> elements = orbits::list_elements(group, SIZE_MAX).value();
    for (const Permutation& element : elements) {
      const Matching matching = matching_of(points, element);
      found.insert(std::min(matching, exchanged(matching)));
    }
  }
  return {found.begin(), found.end()};
}

Mask crossings(const Matching& matching, bool moved, Mask set) {
  const int points = static_cast<int>(matching.size()) / 2;
  Mask touched = 0;
  for (Mask rest = set; rest != 0; rest &= rest - 1) {
    const int point = std::countr_zero(rest);
    const int end = matching[moved ? points + point : point];
    if ((end >= points) != moved) {
      touched |= Mask{1} << (moved ? end : point);
    } else if ((set >> (moved ? end - points : end) & 1) != 0) {
      return blocked;
    }
  }
  return touched;
}

void Clashes::choose(Mask set) {
  for (std::size_t view = 0; view < chosen_.size(); ++view) {
    const Mask touched = crossings(matchings_[view / 2], view % 2 == 1, set);
    if (touched != blocked && std::ranges::count(chosen_[view], touched) == 0) chosen_[view].push_back(touched);
  }
}

bool Clashes::with(Mask set) const {
  for (std::size_t view = 0; view < chosen_.size(); ++view) {
    const Mask touched = crossings(matchings_[view / 2], view % 2 == 1, set);
    if (touched == blocked) continue;
    const auto misses = [touched](Mask other) { return other != blocked && (other & touched) == 0; };
    if (misses(crossings(matchings_[view / 2], view % 2 == 0, set)) || std::ranges::any_of(chosen_[view ^ 1], misses)) {
      return true;
    }
  }
  return false;
}

}  // namespace avoidance::gadgets
