#include "verify/normaliser.hpp"

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace avoidance::verify {
namespace {

/// All of them, or none if there are more than `most`.
PointLists listed_elements(const PointLists& generators, std::size_t most) {
  Permutation identity(generators.front().size());
  std::iota(identity.begin(), identity.end(), 0);
  PointLists elements{identity};
  std::set<Permutation> known{identity};
  for (std::size_t next = 0; next < elements.size(); ++next) {
    if (elements.size() > most) return {};
    for (const Permutation& generator : generators) {
      Permutation product = compose(generator, elements[next]);
      if (known.insert(product).second) elements.push_back(std::move(product));
    }
  }
  return elements;
}

/// The permutation P that fixes 0 and has P(g(x)) = h(P(x)) for each generator g and its target h, if there is one.
/// The group is transitive, so these equations reach every point.
std::optional<Permutation> conjugating(const PointLists& generators, const PointLists& targets) {
  const int points = static_cast<int>(generators.front().size());
  Permutation images(points, -1);
  images[0] = 0;
  std::vector<int> reached{0};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (std::size_t i = 0; i < generators.size(); ++i) {
      const int point = generators[i][reached[next]];
      const int wanted = targets[i][images[reached[next]]];
      if (images[point] >= 0 && images[point] != wanted) return std::nullopt;
      if (images[point] < 0) reached.push_back(point);
      images[point] = wanted;
    }
  }
  return is_permutation(images, points) ? std::optional(images) : std::nullopt;
}

/// Tries every choice of targets in the group.
PointLists normalising(const PointLists& generators, Meter& meter) {
  constexpr double most_choices = 20'000;
  const auto count = static_cast<double>(generators.size());
  const PointLists elements = listed_elements(generators, static_cast<std::size_t>(std::pow(most_choices, 1 / count)));
  const auto choices = static_cast<std::size_t>(std::pow(elements.size(), count));
  PointLists found;
  PointLists targets = generators;
  for (std::size_t choice = 0; choice < choices; ++choice) {
    meter.work(generators.size() * generators.front().size());
    std::size_t digits = choice;
    for (Permutation& target : targets) {
      target = elements[digits % elements.size()];
      digits /= elements.size();
    }
    if (auto permutation = conjugating(generators, targets)) found.push_back(*std::move(permutation));
  }
  return found;
}

}  // namespace

PointLists orbit_symmetries(const GameSpace& space, const PointLists& generators, Meter& meter) {
  constexpr int most_orbits = 1000;
  constexpr std::size_t most_symmetries = 200;
  if (generators.empty() || std::ssize(space.allowed) > most_orbits) return {};
  Group group(generators, static_cast<int>(generators.front().size()), meter);
  const auto least = [&](Set set) { return group.least_image({set, 0}).first; };
  std::map<Set, int> place_of;
  for (int place = 0; const int orbit : space.allowed) place_of[least(space.graph.sets[orbit].listed)] = place++;
  std::set<Permutation> tables;
  for (const Permutation& permutation : normalising(generators, meter)) {
    Permutation table;
    for (const int orbit : space.allowed)
      table.push_back(place_of.at(least(image(permutation, space.graph.sets[orbit].listed))));
    tables.insert(std::move(table));
    if (tables.size() == most_symmetries) break;
  }
  return {tables.begin(), tables.end()};
}

}  // namespace avoidance::verify
