#include "certify/canonical_image.hpp"

#include <algorithm>
#include <random>

#include "orbits/stabiliser_chain.hpp"

namespace avoidance::certify {
namespace {

// Tables that add up random weights, which are equal within each orbit of the group.
std::vector<std::array<std::uint64_t, 256>> weight_tables(const Group& group) {
  std::vector<std::array<std::uint64_t, 256>> tables((group.degree + 7) / 8);
  std::mt19937_64 random(1);
  for (const PointList& orbit : orbits::point_orbits(group)) {
    const std::uint64_t weight = random();
    for (const int point : orbit) {
      for (int byte = 0; byte < 256; ++byte) tables[point / 8][byte] += (byte >> point % 8 & 1) * weight;
    }
  }
  return tables;
}

// The smallest non-empty one of the three parts into which a pair cuts some points.
PointSet rarest_part(SetPair pair, PointSet points) {
  PointSet rarest = points;
  for (const PointSet part : {points & pair.first, points & pair.second, points & ~(pair.first | pair.second)}) {
    if (part != 0 && orbits::set_size(part) < orbits::set_size(rarest)) rarest = part;
  }
  return rarest;
}

}  // namespace

CanonicalImage::CanonicalImage(const Group& group, std::size_t width) : degree_(group.degree), width_(width) {
  const orbits::StabiliserChain chain(group);
  Group stabiliser{degree_, {}};
  for (int base = degree_ - 1; base >= 0; --base) {
    const std::vector<Permutation> transversal = chain.transversal(base);
    if (transversal.size() == 1) continue;
    Level& level = levels_.emplace_back();
    level.weights = weight_tables(stabiliser);
    for (const Permutation& element : transversal) {
      const Permutation back = element.inverse();
      level.orbit |= orbits::singleton(element[base]);
      level.move_from[element[base]] = static_cast<int>(level.moves.size());
      level.moves.push_back({back, orbits::SetMapper(back)});
      stabiliser.generators.push_back(element);
    }
  }
  std::ranges::reverse(levels_);
}

std::uint64_t CanonicalImage::Level::score(SetPair pair) const {
  std::uint64_t first = 0;
  std::uint64_t second = 0;
  for (const auto& table : weights) {
    first += table[pair.first & 0xff];
    second += table[pair.second & 0xff];
    pair = {pair.first >> 8, pair.second >> 8};
  }
  return first + second * 0x9e3779b97f4a7c15;
}

// Appends the next level's candidates, made from those at `from` and after, in increasing order.
void CanonicalImage::descend(const Level& level, std::size_t from) {
  const std::size_t end = candidates_.size();
  std::uint64_t best = UINT64_MAX;
  for (std::size_t parent = from; parent < end; ++parent) {
    const SetPair pair = candidates_[parent].image;
    for (const int point : orbits::points_of(rarest_part(pair, level.orbit))) {
      const Move& move = level.moves[level.move_from[point]];
      const SetPair image{move.mapper(pair.first), move.mapper(pair.second)};
      const std::uint64_t score = level.score(image);
      if (score > best) continue;
      if (score < best) candidates_.resize(end);
      best = score;
      candidates_.push_back({image, parent, &move});
    }
  }
  if (candidates_.size() == end + 1) return;
  const auto fresh = std::ranges::subrange(candidates_.begin() + static_cast<std::ptrdiff_t>(end), candidates_.end());
  std::ranges::sort(fresh, {}, &Candidate::image);
  const std::size_t distinct = std::ranges::unique(fresh, {}, &Candidate::image).begin() - fresh.begin();
  candidates_.resize(end + std::min(distinct, width_));
}

SetPair CanonicalImage::find(SetPair pair) {
  candidates_.assign(1, {pair});
  chosen_ = 0;
  for (const Level& level : levels_) {
    const std::size_t next = candidates_.size();
    descend(level, chosen_);
    chosen_ = next;
  }
  return candidates_[chosen_].image;
}

Permutation CanonicalImage::last_element() const {
  Permutation element = Permutation::identity(degree_);
  for (std::size_t place = chosen_; place != 0; place = candidates_[place].parent) {
    element = candidates_[place].move->element * element;
  }
  return element;
}

}  // namespace avoidance::certify
