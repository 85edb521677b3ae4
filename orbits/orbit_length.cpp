#include "orbits/orbit_length.hpp"

#include <algorithm>

#include "orbits/partition.hpp"
#include "orbits/stabiliser_chain.hpp"

namespace orbits {
namespace {

// Whether the conjugates of the generators that are transpositions connect each orbit.
bool permutes_orbits_freely(const Group& group, std::ptrdiff_t orbit_count) {
  std::vector<std::pair<int, int>> pending;
  for (const Permutation& generator : group.generators) {
    PointList moved;
    for (int point = 0; point < group.degree; ++point) {
      if (generator[point] != point) moved.push_back(point);
    }
    if (moved.size() == 2) pending.emplace_back(moved[0], moved[1]);
  }
  Partition joined(group.degree);
  while (!pending.empty()) {
    const auto [one, other] = pending.back();
    pending.pop_back();
    if (!joined.merge(one, other)) continue;
    for (const Permutation& generator : group.generators) pending.emplace_back(generator[one], generator[other]);
  }
  return joined.classes() == orbit_count;
}

// For the set of the first `size` points. Let G_i fix the points below i. The orbit's length is the product, over the
// points i of the set, of the length of i's orbit under G_i, divided by that under the set's stabiliser in G_i.
class SetStabiliserSearch {
 public:
  SetStabiliserSearch(const Group& group, int size) : size_(size), transversals_(size), orbit_names_(size + 1) {
    const StabiliserChain chain(group);
    Partition joined(group.degree);
    for (int level = group.degree - 1; level >= 0; --level) {
      std::vector<Permutation> transversal = chain.transversal(level);
      for (const Permutation& element : transversal) {
        for (int point = level; point < group.degree; ++point) joined.merge(point, element[point]);
      }
      for (int point = 0; level <= size && point < group.degree; ++point)
        orbit_names_[level].push_back(joined.least(point));
      if (level < size) transversals_[level] = std::move(transversal);
    }
  }

  std::optional<Integer> orbit_length() {
    mpq_class length = 1;
    for (int level = 0; level < size_; ++level) {
      length *= transversals_[level].size();
      length /= std::ranges::count_if(transversals_[level], [&](const auto& step) { return meets(level + 1, step); });
      if (steps_left_ <= 0) return std::nullopt;
    }
    return length.get_num();
  }

 private:
  // Whether the coset G_level * element meets the stabiliser. If so, each orbit of G_level has as many points in the
  // set as its image has; and at the last level that is enough.
  bool meets(int level, const Permutation& element) {
    if (--steps_left_ <= 0) return true;
    std::vector<int> surplus(element.degree());
    for (int point = 0; point < element.degree(); ++point) {
      surplus[orbit_names_[level][point]] += (point < size_ ? 1 : 0) - (element[point] < size_ ? 1 : 0);
    }
    if (std::ranges::any_of(surplus, [](int count) { return count != 0; })) return false;
    return level == size_ || std::ranges::any_of(transversals_[level], [&](const Permutation& step) {
             return element[step[level]] < size_ && meets(level + 1, step * element);
           });
  }

  int size_;
  std::vector<std::vector<Permutation>> transversals_;
  std::vector<PointList> orbit_names_;  // by level and point
  int steps_left_ = 500'000;
};

}  // namespace

std::optional<Integer> orbit_length(const Group& group, const PointList& set) {
  constexpr int most_points_for_a_chain = 100;
  std::vector<bool> in_set(group.degree);
  for (const int point : set) in_set[point] = true;
  const auto is_in_set = [&](int point) { return in_set[point]; };
  if (std::ssize(set) == group.degree) return 1;
  if (const std::vector<PointList> parts = point_orbits(group); permutes_orbits_freely(group, std::ssize(parts))) {
    Integer length = 1;
    for (const PointList& part : parts) {
      Integer choices;
      mpz_bin_uiui(choices.get_mpz_t(), part.size(), std::ranges::count_if(part, is_in_set));
      length *= choices;
    }
    return length;
  }
  if (group.degree > most_points_for_a_chain) return std::nullopt;
  std::vector<int> set_first = Permutation::identity(group.degree).images();
  std::ranges::stable_partition(set_first, is_in_set);
  const Permutation to_old(std::move(set_first));
  Group renamed{group.degree, {}};
  for (const Permutation& generator : group.generators)
    renamed.generators.push_back(to_old * generator * to_old.inverse());
  return SetStabiliserSearch(renamed, static_cast<int>(set.size())).orbit_length();
}

}  // namespace orbits
