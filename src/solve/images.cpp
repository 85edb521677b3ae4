#include "solve/images.hpp"

#include "solve/bit_counts.hpp"

namespace avoidance {
namespace {

using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

// By point: an element that takes it to the base point, or an empty permutation outside the base point's orbit.
using Transversal = std::vector<Permutation>;

Transversal transversal_to(int base, const Group& group) {
  Transversal to_base(group.degree);
  to_base[base] = Permutation::identity(group.degree);
  PointList reached{base};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Permutation& generator : group.generators) {
      const int point = generator[reached[next]];
      if (to_base[point].degree() != 0) continue;
      to_base[point] = generator.inverse() * to_base[reached[next]];
      reached.push_back(point);
    }
  }
  return to_base;
}

// Random elements of the stabiliser of the bases. They almost surely generate it, and a subgroup would only be slower.
Group random_stabiliser(orbits::RandomElements& random, int degree,
                        const std::vector<std::pair<int, Transversal>>& chain) {
  constexpr int spare_elements = 12;
  Group stabiliser{degree, {}};
  for (int drawn = 0; drawn < degree / 2 + spare_elements; ++drawn) {
    Permutation element = random.next();
    const bool sifted = std::ranges::all_of(chain, [&](const auto& level) {
      const Permutation& back = level.second[element[level.first]];
      if (back.degree() != 0) element = element * back;
      return back.degree() != 0;
    });
    if (sifted && !element.is_identity()) stabiliser.generators.push_back(std::move(element));
  }
  return stabiliser;
}

int base_in_shortest_orbit(const Group& group) {
  std::vector<PointList> moved = orbits::point_orbits(group);
  std::erase_if(moved, [](const PointList& orbit) { return orbit.size() == 1; });
  return std::ranges::min(moved, {}, &PointList::size).front();
}

// The smallest non-empty one of the orbit's three colours, which depends only on their sizes. Returns its rank.
std::uint64_t rarest_colour(PointSet orbit, Claims claims, PointSet& colour) {
  std::uint64_t best = UINT64_MAX;
  std::uint64_t index = 0;
  for (const PointSet points : {orbit & claims.mine, orbit & claims.theirs, orbit & ~(claims.mine | claims.theirs)}) {
    const std::uint64_t rank = (set_size(points) - std::uint64_t{1}) << 2 | index++;
    colour = rank < best ? points : colour;
    best = std::min(best, rank);
  }
  return best;
}

}  // namespace

PositionImages::PositionImages(const Group& group) : chunks_((group.degree + chunk_points - 1) / chunk_points) {
  Group stabiliser = group;
  std::erase_if(stabiliser.generators, [](const Permutation& generator) { return generator.is_identity(); });
  if (stabiliser.generators.empty()) return;
  orbits::RandomElements random(group, 1);
  std::vector<std::pair<int, Transversal>> chain;
  while (!stabiliser.generators.empty()) {
    const int base = base_in_shortest_orbit(stabiliser);
    chain.emplace_back(base, transversal_to(base, stabiliser));
    stabiliser = random_stabiliser(random, group.degree, chain);
    std::vector<PointList> next_orbits = orbits::point_orbits(stabiliser);
    std::erase(next_orbits, PointList{base});
    levels_.push_back(make_level(chain.back().second, std::move(next_orbits)));
  }
}

PositionImages::Level PositionImages::make_level(const Transversal& to_base, std::vector<PointList> next_orbits) const {
  const auto degree = static_cast<int>(to_base.size());
  Level level;
  for (int point = 0; point < degree; ++point) level.orbit |= to_base[point].degree() != 0 ? singleton(point) : 0;
  // An orbit of this level's whole group tells nothing, and large orbits tell most.
  std::erase_if(next_orbits, [&](const PointList& orbit) {
    return std::ranges::all_of(to_base,
                               [&](const Permutation& by) { return by.degree() == 0 || by.image(orbit) == orbit; });
  });
  std::ranges::stable_sort(next_orbits, std::greater{}, &PointList::size);
  const int probes_used = std::min(static_cast<int>(next_orbits.size()), probe_count);
  level.probes.resize(degree);
  for (const int point : points_of(level.orbit)) {
    const Permutation from_base = to_base[point].inverse();
    for (int probe = 0; probe < probes_used; ++probe) {
      level.probes[point][probe] = from_base.image(orbits::to_set(next_orbits[probe]));
    }
    for (int chunk = 0; chunk < chunks_; ++chunk) {
      ChunkImages& images = level.images.emplace_back();
      for (PointSet bits = 0; bits < images.size(); ++bits) {
        images[bits] = to_base[point].image(bits << chunk * chunk_points & orbits::full_set(degree));
      }
    }
  }
  return level;
}

Claims PositionImages::image(const Level& level, int point, Claims claims) const {
  constexpr PointSet chunk_mask = orbits::full_set(chunk_points);
  const ChunkImages* images = &level.images[set_size(level.orbit & (singleton(point) - 1)) * chunks_];
  Claims result;
  for (int chunk = 0; chunk < chunks_; ++chunk) {
    result.mine |= images[chunk][claims.mine & chunk_mask];
    result.theirs |= images[chunk][claims.theirs & chunk_mask];
    claims = {claims.mine >> chunk_points, claims.theirs >> chunk_points};
  }
  return result;
}

void PositionImages::descend(const Level& level, const Ties& ties, Ties& next) const {
  constexpr int count_bits = 6;
  std::array<std::uint8_t, most_ties + 1> sources{};
  std::array<std::uint8_t, most_ties + 1> points{};
  int kept = 0;
  std::uint64_t best = UINT64_MAX;
  for (int tie = 0; tie < ties.count; ++tie) {
    const Claims claims = ties.claims[tie];
    PointSet colour = 0;
    const std::uint64_t colour_rank = rarest_colour(level.orbit, claims, colour);
    for (const int point : points_of(colour)) {
      std::uint64_t rank = colour_rank;
      for (const PointSet probed : level.probes[point]) {
        rank = (rank << count_bits | set_size(claims.mine & probed)) << count_bits | set_size(claims.theirs & probed);
      }
      kept = rank < best ? 0 : kept;
      sources[kept] = static_cast<std::uint8_t>(tie);
      points[kept] = static_cast<std::uint8_t>(point);
      kept += static_cast<int>(rank <= best) & static_cast<int>(kept < most_ties);
      best = std::min(best, rank);
    }
  }
  next.claims[0] = image(level, points[0], ties.claims[sources[0]]);
  next.count = 1;
  for (int place = 1; place < kept; ++place) {
    const Claims moved = image(level, points[place], ties.claims[sources[place]]);
    bool fresh = true;
    for (int earlier = 0; earlier < next.count; ++earlier) fresh &= next.claims[earlier] != moved;
    next.claims[next.count] = moved;
    next.count += static_cast<int>(fresh);
  }
}

AVOIDANCE_COUNTS_BITS Claims PositionImages::standard(Claims claims) const {
  if (levels_.empty()) return claims;
  std::array<Ties, 2> buffers{Ties{{claims}, 1}};
  for (std::size_t depth = 0; depth < levels_.size(); ++depth) {
    descend(levels_[depth], buffers[depth % 2], buffers[1 - depth % 2]);
  }
  const Ties& ties = buffers[levels_.size() % 2];
  return *std::min_element(ties.claims.begin(), ties.claims.begin() + ties.count);
}

std::size_t PositionImages::bytes() const {
  std::size_t total = 0;
  for (const Level& level : levels_) total += level.images.capacity() * sizeof(ChunkImages);
  return total;
}

}  // namespace avoidance
