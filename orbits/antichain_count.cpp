#include "orbits/antichain_count.hpp"

#include <string_view>
#include <unordered_map>

namespace orbits {
namespace {

struct MaskHash {
  std::size_t operator()(const OrbitMask& mask) const {
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(mask.data()), 8 * mask.size()});
  }
};

OrbitMask without(OrbitMask mask, const OrbitMask& removed) {
  for (std::size_t word = 0; word < mask.size(); ++word) mask[word] &= ~removed[word];
  return mask;
}

// Antichains are the independent sets of the comparability graph. Components multiply; within one, an orbit of
// greatest degree is taken or left.
class AntichainCounter {
 public:
  struct OutOfSteps {};

  AntichainCounter(const OrbitPoset& poset, std::uint64_t most_steps, const Limits& limits)
      : poset_(poset), steps_left_(most_steps), limits_(limits) {}

  Integer count(OrbitMask rest) {
    Integer product = 1;
    for (std::size_t word = 0; word < rest.size(); ++word) {
      while (rest[word] != 0) {
        const Component component = take_component(static_cast<OrbitIndex>(64 * word + least_point(rest[word])), rest);
        if (component.size <= 2) {
          product *= component.size + 1;
        } else {
          product *= count_connected(component);
        }
      }
    }
    return product;
  }

 private:
  struct Component {
    OrbitMask orbits;
    int size = 0;
    OrbitIndex busiest = 0;
  };

  Component take_component(OrbitIndex start, OrbitMask& rest) {
    Component component{OrbitMask(rest.size())};
    add_orbit(component.orbits, start);
    int most_neighbours = 0;
    for (pending_.assign(1, start); !pending_.empty(); ++component.size) {
      const OrbitIndex orbit = pending_.back();
      pending_.pop_back();
      int neighbours = 0;
      for (std::size_t word = 0; word < rest.size(); ++word) {
        const std::uint64_t near = poset_.comparable(orbit)[word] & rest[word];
        neighbours += set_size(near);
        for (const int bit : points_of(near & ~component.orbits[word])) pending_.push_back(64 * word + bit);
        component.orbits[word] |= near;
      }
      if (neighbours > most_neighbours) component.busiest = orbit;
      most_neighbours = std::max(most_neighbours, neighbours);
    }
    rest = without(std::move(rest), component.orbits);
    return component;
  }

  Integer count_connected(const Component& component) {
    constexpr std::size_t most_remembered = 1 << 19;
    if (const auto known = known_.find(component.orbits); known != known_.end()) return known->second;
    if (steps_left_-- == 0) throw OutOfSteps();
    if (steps_left_ % 4096 == 0) limits_.check();
    OrbitMask others = component.orbits;
    drop_orbit(others, component.busiest);
    Integer total = count(without(others, poset_.comparable(component.busiest)));
    total += count(std::move(others));
    if (known_.size() == most_remembered) known_.clear();
    return known_[component.orbits] = total;
  }

  const OrbitPoset& poset_;
  std::uint64_t steps_left_;
  const Limits& limits_;
  std::vector<OrbitIndex> pending_;
  std::unordered_map<OrbitMask, Integer, MaskHash> known_;
};

// Sizes with more orbits come first, since a typical antichain has most of its orbits there.
std::vector<OrbitIndex> widest_sizes_first(const OrbitPoset& poset) {
  const auto width = [&](OrbitIndex orbit) {
    const int size = set_size(poset.orbits().representative(orbit));
    return poset.orbits().first_of_size(size + 1) - poset.orbits().first_of_size(size);
  };
  std::vector<OrbitIndex> order = orbits_in(poset.everything());
  std::stable_sort(order.begin(), order.end(), [&](OrbitIndex a, OrbitIndex b) { return width(a) > width(b); });
  return order;
}

}  // namespace

std::optional<Integer> count_antichains(const OrbitPoset& poset, std::uint64_t most_steps, const Limits& limits) {
  try {
    return AntichainCounter(poset, most_steps, limits).count(poset.everything()) - 1;
  } catch (const AntichainCounter::OutOfSteps&) {
    return std::nullopt;
  }
}

// Stochastic enumeration: partial antichains branch on one orbit after another, and are thinned at random whenever
// there are too many. Each survivor stands for the same number of others.
AntichainSample sample_antichains(const OrbitPoset& poset, std::size_t sample_size) {
  std::mt19937_64 random(1);
  AntichainSample sample{1, {OrbitMask(poset.words())}};
  std::vector<OrbitMask>& kept = sample.antichains;
  for (const OrbitIndex orbit : widest_sizes_first(poset)) {
    const std::size_t before = kept.size();
    for (std::size_t index = 0; index < before; ++index) {
      if (without(kept[index], poset.comparable(orbit)) != kept[index]) continue;
      kept.push_back(kept[index]);
      add_orbit(kept.back(), orbit);
    }
    sample.count *= static_cast<double>(kept.size()) / static_cast<double>(before);
    const std::size_t survivors = std::min(sample_size, kept.size());
    for (std::size_t index = 0; index < survivors; ++index) {
      std::swap(kept[index], kept[index + random() % (kept.size() - index)]);
    }
    kept.resize(survivors);
  }
  return sample;
}

}  // namespace orbits
