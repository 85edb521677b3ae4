#include "orbits/set_orbits.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "orbits/stabiliser_chain.hpp"

namespace orbits {
namespace {

constexpr OrbitIndex unseen = std::numeric_limits<OrbitIndex>::max();

}  // namespace

SetOrbits::SetOrbits(Group group, SizeRange sizes, const Limits& limits)
    : group_{group.degree, {}}, sizes_(sizes.up_to(group.degree)) {
  const int points = degree();
  if (points > max_set_points) {
    throw InputError(fmt::format("orbits on sets need at most {} points, not {}", max_set_points, points));
  }
  // Dropping redundant generators leaves fewer than 2 * 64, the longest chain of subgroups, so each fits in a byte.
  StabiliserChain chain(group_);
  for (Permutation& generator : group.generators) {
    if (!chain.add(generator)) continue;
    inverses_.push_back(generator.inverse());
    mappers_.emplace_back(generator);
    group_.generators.push_back(std::move(generator));
  }
  order_ = chain.order();

  double sets = 0;
  for (int size = 0; size <= points; ++size) {
    slot_of_size_.push_back(static_cast<std::size_t>(std::min(sets, 1e18)));
    if (sizes_.contains(size)) sets += static_cast<double>(binomials[points][size]);
  }
  direct_ = std::ldexp(1.0, points) <= std::max(4 * sets, 4096.0);
  const double slots = direct_ ? std::ldexp(1.0, points) : sets;
  const double orbit_bytes = 24 * sets / order_.get_d();
  limits.reserve_memory(slots < unseen ? 5 * slots + orbit_bytes : 5e3 * slots, "the table of orbits on sets");
  index_.assign(static_cast<std::size_t>(slots), unseen);
  reached_by_.resize(index_.size());

  std::vector<PointSet> queue;
  for (int size = 0; size <= points; ++size) {
    first_of_size_.push_back(count());
    if (!sizes_.contains(size)) continue;
    for_each_subset(points, size, [&](PointSet set) {
      if (index_[slot(set)] != unseen) return;
      if (count() % 1024 == 0 || queue.size() > 1024) limits.check();
      add_orbit(set, queue, limits);
    });
  }
  first_of_size_.push_back(count());
}

void SetOrbits::add_orbit(PointSet least, std::vector<PointSet>& queue, const Limits& limits) {
  constexpr std::size_t sets_between_checks = 1 << 16;
  const OrbitIndex orbit = count();
  queue.assign(1, least);
  index_[slot(least)] = orbit;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    if ((next + 1) % sets_between_checks == 0) limits.check();
    for (std::size_t generator = 0; generator < mappers_.size(); ++generator) {
      const PointSet image = mappers_[generator](queue[next]);
      const std::size_t place = slot(image);
      if (index_[place] != unseen) continue;
      index_[place] = orbit;
      reached_by_[place] = static_cast<std::uint8_t>(generator);
      queue.push_back(image);
    }
  }
  representatives_.push_back(least);
  lengths_.push_back(static_cast<std::uint32_t>(queue.size()));
}

std::vector<PointSet> SetOrbits::members(OrbitIndex orbit) const {
  // Following only the edges of the Schreier tree reaches each member once.
  std::vector<PointSet> found{representative(orbit)};
  found.reserve(length(orbit));
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (std::size_t generator = 0; generator < mappers_.size(); ++generator) {
      const PointSet image = mappers_[generator](found[next]);
      if (image != found.front() && reached_by_[slot(image)] == generator) found.push_back(image);
    }
  }
  return found;
}

SetFamily SetOrbits::family(const std::vector<OrbitIndex>& chosen) const {
  SetFamily sets;
  for (const OrbitIndex orbit : chosen) {
    for (const PointSet member : members(orbit)) sets.push_back(to_list(member));
  }
  std::sort(sets.begin(), sets.end());
  return sets;
}

Permutation SetOrbits::to_representative(PointSet set) const {
  const PointSet target = representative(index_of(set));
  std::vector<int> images = Permutation::identity(degree()).images();
  while (set != target) {
    const Permutation& back = inverses_[reached_by_[slot(set)]];
    set = back.image(set);
    for (int& image : images) image = back[image];
  }
  return Permutation(std::move(images));
}

// Random elements of the stabiliser are collected until they give its order, which the orbit's length fixes.
Group SetOrbits::stabiliser(OrbitIndex orbit) const {
  Group result{degree(), {}};
  const Integer wanted = order_ / length(orbit);
  if (wanted == 1) return result;
  StabiliserChain chain(result);
  RandomElements elements(group_, orbit);
  while (chain.order() != wanted) {
    const Permutation& element = elements.next();
    Permutation fixing = element * to_representative(element.image(representative(orbit)));
    if (chain.add(fixing)) result.generators.push_back(std::move(fixing));
  }
  return result;
}

Permutation SetOrbits::induced(const Permutation& element) const {
  std::vector<int> images(count());
  for (OrbitIndex orbit = 0; orbit < count(); ++orbit) {
    images[orbit] = static_cast<int>(index_of(element.image(representative(orbit))));
  }
  return Permutation(std::move(images));
}

Integer least_orbit_count(int degree, int size, const Integer& order) {
  Integer sets;
  mpz_bin_uiui(sets.get_mpz_t(), degree, size);
  return (sets + order - 1) / order;
}

}  // namespace orbits
