#include "orbits/group.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "orbits/orbit_length.hpp"

namespace orbits {
namespace {

double bytes_to_list(const PointList& set) { return static_cast<double>(96 + sizeof(int) * set.size()); }

SetFamily emptied(std::set<PointList>& sets) {
  SetFamily family;
  family.reserve(sets.size());
  while (!sets.empty()) family.push_back(std::move(sets.extract(sets.begin()).value()));
  return family;
}

// Adds the orbit of `start` to `seen`. False if `seen` grew beyond `at_most`.
bool add_orbit(const Group& group, const PointList& start, std::set<PointList>& seen, std::size_t at_most,
               const Limits& limits) {
  constexpr std::size_t sets_between_checks = 1024;
  std::vector<const PointList*> pending;
  const auto add = [&](PointList set) {
    const auto [place, fresh] = seen.insert(std::move(set));
    if (!fresh) return;
    pending.push_back(&*place);
    if (seen.size() % sets_between_checks != 0) return;
    limits.check();
    limits.require_memory(bytes_to_list(start) * static_cast<double>(seen.size()), "the list of an orbit of sets");
  };
  add(start);
  while (!pending.empty() && seen.size() <= at_most) {
    const PointList& set = *pending.back();
    pending.pop_back();
    for (const Permutation& generator : group.generators) add(generator.image(set));
  }
  return seen.size() <= at_most;
}

}  // namespace

Group cyclic_group(int degree) {
  std::vector<int> images(degree);
  for (int point = 0; point < degree; ++point) images[point] = (point + 1) % degree;
  return {degree, {Permutation(images)}};
}

Group symmetric_group(int degree) {
  Group group = cyclic_group(degree);
  if (degree > 2) {
    std::vector<int> images = Permutation::identity(degree).images();
    std::swap(images[0], images[1]);
    group.generators.emplace_back(images);
  }
  return group;
}

std::vector<PointList> point_orbits(const Group& group) {
  std::vector<PointList> result;
  std::vector<bool> seen(group.degree);
  for (int start = 0; start < group.degree; ++start) {
    if (seen[start]) continue;
    PointList& orbit = result.emplace_back(1, start);
    seen[start] = true;
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      for (const Permutation& generator : group.generators) {
        const int image = generator[orbit[next]];
        if (!seen[image]) orbit.push_back(image);
        seen[image] = true;
      }
    }
    std::sort(orbit.begin(), orbit.end());
  }
  return result;
}

bool is_transitive(const Group& group) { return point_orbits(group).size() <= 1; }

std::optional<SetFamily> orbit_union(const Group& group, const SetFamily& sets, std::size_t at_most,
                                     const Limits& limits) {
  std::set<PointList> seen;
  for (PointList set : sets) {
    std::sort(set.begin(), set.end());
    if (!add_orbit(group, set, seen, at_most, limits)) return std::nullopt;
  }
  return emptied(seen);
}

SetFamily orbits_of_base_lines(const Group& group, const SetFamily& base_lines, std::size_t most_lines,
                               std::size_t most_entries, const Limits& limits) {
  constexpr std::size_t entries_of_a_short_orbit = 100'000;
  std::set<PointList> seen;
  std::size_t entries = 0;
  for (std::size_t index = 0; index < base_lines.size(); ++index) {
    const PointList& line = base_lines[index];
    const std::size_t size = std::max<std::size_t>(line.size(), 1);
    const std::size_t before = seen.size();
    const std::size_t room = std::min(most_lines - before, (most_entries - entries) / size);
    if (seen.contains(line)) continue;
    std::set<PointList> orbit;
    if (!add_orbit(group, line, orbit, std::min(room, entries_of_a_short_orbit / size), limits)) {
      orbit.clear();
      const std::optional<Integer> length = orbit_length(group, line);
      const std::string subject = fmt::format("the orbit of base line {}", index + 1);
      if (length && *length <= room) {
        limits.reserve_memory(length->get_d() * bytes_to_list(line),
                              fmt::format("{}, of {} lines,", subject, length->get_str()));
      }
      if ((length && *length > room) || !add_orbit(group, line, orbit, room, limits)) {
        const std::string bound =
            most_entries == SIZE_MAX ? fmt::format("{} lines", most_lines) : fmt::format("{} entries", most_entries);
        throw InputError(fmt::format("{} has {} lines, and the orbits of the base lines may hold at most {}", subject,
                                     length ? length->get_str() : fmt::format("more than {}", room), bound));
      }
    }
    entries += orbit.size() * size;
    seen.merge(orbit);
  }
  return emptied(seen);
}

SetFamily orbit_representatives(const Group& group, const SetFamily& invariant_family, const Limits& limits) {
  SetFamily sorted = invariant_family;
  std::sort(sorted.begin(), sorted.end());
  SetFamily representatives;
  std::set<PointList> seen;
  for (const PointList& set : sorted) {
    if (seen.contains(set)) continue;
    representatives.push_back(set);
    add_orbit(group, set, seen, SIZE_MAX, limits);
  }
  return representatives;
}

std::optional<std::vector<Permutation>> list_elements(const Group& group, std::size_t at_most) {
  std::vector<Permutation> elements{Permutation::identity(group.degree)};
  std::set<Permutation> seen{elements.front()};
  for (std::size_t next = 0; next < elements.size(); ++next) {
    for (const Permutation& generator : group.generators) {
      Permutation product = elements[next] * generator;
      if (seen.insert(product).second) elements.push_back(std::move(product));
    }
    if (elements.size() > at_most) return std::nullopt;
  }
  return elements;
}

RandomElements::RandomElements(const Group& group, std::uint64_t seed)
    : pool_(group.generators), current_(Permutation::identity(group.degree)), random_(seed) {
  constexpr std::size_t least_pool = 10;
  constexpr std::size_t mixing_rounds = 8;
  pool_.resize(std::max(pool_.size(), least_pool), current_);
  for (std::size_t step = 0; step < mixing_rounds * pool_.size(); ++step) next();
}

const Permutation& RandomElements::next() {
  const std::size_t target = random_() % pool_.size();
  const std::size_t other = (target + 1 + random_() % (pool_.size() - 1)) % pool_.size();
  pool_[target] = pool_[target] * pool_[other];
  current_ = current_ * pool_[target];
  return current_;
}

}  // namespace orbits
