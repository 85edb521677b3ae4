#include <fmt/format.h>

#include <span>

#include "paper/families.hpp"

namespace avoidance {
namespace {

// Whether a set of the first `points` points is empty or an exact majority of majorities.
bool is_empty_or_majority(PointSet set, int points, std::span<const int> sizes) {
  if (set == 0 || sizes.empty()) return true;
  const int part_points = points / sizes.back();
  int parts_met = 0;
  for (; set != 0; set >>= part_points) {
    const PointSet part = set & orbits::full_set(part_points);
    if (!is_empty_or_majority(part, part_points, sizes.first(sizes.size() - 1))) return false;
    parts_met += part != 0 ? 1 : 0;
  }
  return parts_met == (sizes.back() + 1) / 2;
}

// At each level, the parts of the first bucket are permuted freely.
Group bucket_group(int points, const std::vector<int>& sizes) {
  Group group{points, {}};
  int part = 1;
  for (const int size : sizes) {
    for (const Permutation& of_parts : orbits::symmetric_group(size).generators) {
      group.generators.push_back(
          permutation_by(points, [&](int x) { return x < part * size ? of_parts[x / part] * part + x % part : x; }));
    }
    part *= size;
  }
  return group;
}

}  // namespace

Construction majority_game(const std::vector<int>& sizes) {
  const std::string name = fmt::format("majority:{}", fmt::join(sizes, ","));
  if (sizes.size() < 2 || std::ranges::any_of(sizes, [](int size) { return size < 3 || size % 2 == 0; })) {
    throw InputError(fmt::format("{} needs two or more odd numbers, each at least 3", name));
  }
  Integer board = 1;
  for (const int size : sizes) board *= size;
  const int points = checked_points(board, name);
  int line_size = 1;
  Integer majorities = 1;
  for (const int size : sizes) {
    line_size *= (size + 1) / 2;
    mpz_pow_ui(majorities.get_mpz_t(), majorities.get_mpz_t(), (size + 1) / 2);
    majorities *= binomial(size, (size + 1) / 2);
  }
  const auto list_lines = [=](const Limits& limits) {
    SetFamily lines;
    for_each_combination(points, line_size, [&](const PointList& set) {
      if (lines.size() % 4096 == 0) limits.check();
      if (!is_empty_or_majority(orbits::to_set(set), points, sizes)) lines.push_back(set);
    });
    return lines;
  };
  return {.name = name,
          .family = Family::majority,
          .numbers = sizes,
          .group = bucket_group(points, sizes),
          .line_sizes = {line_size},
          .line_count = binomial(points, line_size) - majorities,
          .list_lines = list_lines};
}

}  // namespace avoidance
