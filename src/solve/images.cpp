#include "solve/images.hpp"

#include <span>
#include <utility>

#include "orbits/stabiliser_chain.hpp"
#include "solve/compiling.hpp"

namespace avoidance {
namespace {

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
template <class Set>
std::uint64_t rarest_colour(Set orbit, Claims<Set> claims, Set& colour) {
  std::uint64_t best = UINT64_MAX;
  std::uint64_t index = 0;
  for (const Set points : {orbit & claims.mine, orbit & claims.theirs, orbit & ~(claims.mine | claims.theirs)}) {
    const std::uint64_t rank = (set_size(points) - std::uint64_t{1}) << 2 | index++;
    colour = rank < best ? points : colour;
    best = std::min(best, rank);
  }
  return best;
}

}  // namespace

template <class Set>
PositionImages<Set>::PositionImages(const Group& group, std::uint64_t seed)
    : degree_(group.degree), chunks_(by_chunks ? (group.degree + chunk_points - 1) / chunk_points : 1) {
  Group stabiliser = group;
  std::erase_if(stabiliser.generators, [](const Permutation& generator) { return generator.is_identity(); });
  if (stabiliser.generators.empty()) return;
  orbits::RandomElements random(group, seed);
  std::vector<std::pair<int, Transversal>> chain;
  while (!stabiliser.generators.empty() && levels_.size() < most_levels) {
    const int base = base_in_shortest_orbit(stabiliser);
    chain.emplace_back(base, transversal_to(base, stabiliser));
    stabiliser = random_stabiliser(random, group.degree, chain);
    std::vector<PointList> next_orbits = orbits::point_orbits(stabiliser);
    std::erase(next_orbits, PointList{base});
    levels_.push_back(make_level(chain.back().second, std::move(next_orbits)));
  }
}

template <class Set>
PositionImages<Set> PositionImages<Set>::of_whole(const Group& group) {
  const Integer order = orbits::StabiliserChain(group).order();
  for (std::uint64_t seed = 1;; ++seed) {
    PositionImages images(group, seed);
    Integer reached = 1;
    for (const Level& level : images.levels_) reached *= set_size(level.orbit);
    if (reached == order || images.levels_.size() == most_levels) return images;
  }
}

template <class Set>
typename PositionImages<Set>::Level PositionImages<Set>::make_level(const Transversal& to_base,
                                                                    std::vector<PointList> next_orbits) const {
  const auto degree = static_cast<int>(to_base.size());
  Level level{.to_base = to_base};
  for (int point = 0; point < degree; ++point) level.orbit |= to_base[point].degree() != 0 ? only_point<Set>(point) : 0;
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
      level.probes[point][probe] = image_of(from_base, set_of<Set>(next_orbits[probe]));
    }
    for (int chunk = 0; chunk < chunks_; ++chunk) {
      ChunkImages& images = level.images.emplace_back();
      if constexpr (by_chunks) {
        for (PointSet bits = 0; bits < images.size(); ++bits)
          images[bits] = to_base[point].image(bits << chunk * chunk_points & orbits::full_set(degree));
      } else {
        std::ranges::copy(to_base[point].images(), images.begin());
      }
    }
  }
  return level;
}

template <class Set>
Claims<Set> PositionImages<Set>::image(const Level& level, int point, Claims<Set> claims) const {
  const ChunkImages* images = &level.images[set_size(level.orbit & first_points<Set>(point)) * chunks_];
  Claims<Set> result;
  if constexpr (by_chunks) {
    constexpr PointSet chunk_mask = orbits::full_set(chunk_points);
    for (int chunk = 0; chunk < chunks_; ++chunk) {
      result.mine |= images[chunk][claims.mine & chunk_mask];
      result.theirs |= images[chunk][claims.theirs & chunk_mask];
      claims = {claims.mine >> chunk_points, claims.theirs >> chunk_points};
    }
  } else {
    for (const int claimed : points_of(claims.mine)) add_point(result.mine, (*images)[claimed]);
    for (const int claimed : points_of(claims.theirs)) add_point(result.theirs, (*images)[claimed]);
  }
  return result;
}

template <class Set>
inline std::uint64_t PositionImages<Set>::rank_of(const Level& level, int point, Claims<Set> claims,
                                                  std::uint64_t colour_rank) {
  constexpr int count_bits = 6;  // a larger count spills over, and the rank is still an invariant
  std::uint64_t rank = colour_rank;
  for (const Set probed : level.probes[point]) {
    rank = (rank << count_bits | set_size(claims.mine & probed)) << count_bits | set_size(claims.theirs & probed);
  }
  return rank;
}

template <class Set>
void PositionImages<Set>::descend(const Level& level, const Ties& ties, Ties& next) const {
  std::array<std::uint8_t, most_ties + 1> sources{};
  std::array<std::uint8_t, most_ties + 1> points{};
  int kept = 0;
  std::uint64_t best = UINT64_MAX;
  for (int tie = 0; tie < ties.count; ++tie) {
    const Claims<Set> claims = ties.claims[tie];
    Set colour = 0;
    const std::uint64_t colour_rank = rarest_colour(level.orbit, claims, colour);
    for (const int point : points_of(colour)) {
      const std::uint64_t rank = rank_of(level, point, claims, colour_rank);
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
    const Claims<Set> moved = image(level, points[place], ties.claims[sources[place]]);
    bool fresh = true;
    for (int earlier = 0; earlier < next.count; ++earlier) fresh &= next.claims[earlier] != moved;
    next.claims[next.count] = moved;
    next.count += static_cast<int>(fresh);
  }
}

template <class Set>
Claims<Set> PositionImages<Set>::standard(Claims<Set> claims) const {
  return counting_bits<Set>([&] {
    if (levels_.empty()) return claims;
    std::array<Ties, 2> buffers{Ties{{claims}, 1}};
    for (std::size_t depth = 0; depth < levels_.size(); ++depth) {
      descend(levels_[depth], buffers[depth % 2], buffers[1 - depth % 2]);
    }
    const Ties& ties = buffers[levels_.size() % 2];
    return *std::min_element(ties.claims.begin(), ties.claims.begin() + ties.count);
  });
}

template <class Set>
Claims<Set> PositionImages<Set>::canonical(Claims<Set> claims, std::size_t width, Permutation* element) const {
  struct Candidate {
    Claims<Set> claims;
    std::size_t parent = 0;
    int point = 0;
  };
  std::vector<Candidate> found;  // those of every level, each level's in increasing order
  found.reserve(most_ties * levels_.size() + 1);
  found.push_back({claims});
  std::size_t least = 0;
  counting_bits<Set>([&] {
    for (const Level& level : levels_) {
      const std::size_t end = found.size();
      std::uint64_t best = UINT64_MAX;
      for (std::size_t parent = std::exchange(least, end); parent < end; ++parent) {
        const Claims<Set> tie = found[parent].claims;
        Set colour = 0;
        const std::uint64_t colour_rank = rarest_colour(level.orbit, tie, colour);
        for (const int point : points_of(colour)) {
          const std::uint64_t rank = rank_of(level, point, tie, colour_rank);
          if (rank < best) found.resize(end);
          if (rank <= best) found.push_back({tie, parent, point});
          best = std::min(best, rank);
        }
      }
      const std::span fresh = std::span(found).subspan(end);
      for (Candidate& candidate : fresh) candidate.claims = image(level, candidate.point, candidate.claims);
      std::ranges::sort(fresh, {}, &Candidate::claims);
      const std::size_t distinct = std::ranges::unique(fresh, {}, &Candidate::claims).begin() - fresh.begin();
      found.resize(end + std::min(distinct, width));
    }
  });
  if (element != nullptr) *element = Permutation::identity(degree_);
  for (std::size_t place = least, depth = levels_.size(); element != nullptr && depth-- > 0;
       place = found[place].parent)
    *element = levels_[depth].to_base[found[place].point] * *element;
  return found[least].claims;
}

template <class Set>
Permutation PositionImages<Set>::element_between(Claims<Set> from, Claims<Set> to, std::size_t width) const {
  Permutation there;
  Permutation back;
  canonical(from, width, &there);
  canonical(to, width, &back);
  return there * back.inverse();
}

template <class Set>
std::size_t PositionImages<Set>::bytes() const {
  std::size_t total = 0;
  for (const Level& level : levels_) total += level.images.capacity() * sizeof(ChunkImages);
  return total;
}

AVOIDANCE_CLASS_FOR_EACH_SET(PositionImages)

}  // namespace avoidance
