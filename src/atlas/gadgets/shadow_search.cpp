#include "atlas/gadgets/shadow_search.hpp"

#include <algorithm>

#include "atlas/gadgets/family.hpp"
#include "constructions/shadow.hpp"

namespace avoidance::gadgets {
namespace {

PlacedGadget place_gadget(const Group& group, const Pairing& whole, int points, std::mt19937& random) {
  PointList order;
  PointList pair_starts;
  for (int point = 0; point < whole.points(); ++point) {
    if (whole.mate[point] < 0) order.push_back(point);
    if (whole.mate[point] > point) pair_starts.push_back(point);
  }
  std::ranges::shuffle(pair_starts, random);
  for (const int point : pair_starts) order.insert(order.end(), {point, whole.mate[point]});
  const Permutation relabel = Permutation(order).inverse();
  PlacedGadget placed{.group = {group.degree, {}}};
  for (const Permutation& generator : group.generators) placed.group.generators.push_back(generator.conjugate(relabel));
  for (int point = 0; point < points; ++point) {
    const int mate = whole.mate[order[point]];
    placed.pairing.mate.push_back(mate < 0 ? mate : relabel[mate]);
  }
  return placed;
}

// A safe half outside a member is an objection to that member, together with those that make the half safe.
std::vector<Objection> safe_halves(const Group& group, int points, int line_size, const std::vector<Mask>& family,
                                   const std::vector<Mask>& settled) {
  const Shadow shadow(group, points, {family.begin(), family.end()});
  const Shadow settled_shadow(group, points, {settled.begin(), settled.end()});
  std::vector<Objection> objections;
  for (const Mask set : family) {
    for (const PointSet half : shadow.safe_halves_outside(set, line_size)) {
      Objection& objection = objections.emplace_back(Objection{set});
      const PointList half_points = orbits::to_list(half);
      orbits::for_each_subset(orbits::set_size(half), line_size, [&](PointSet places) {
        PointSet subset = 0;
        for (const int place : orbits::points_of(places)) subset |= orbits::singleton(half_points[place]);
        if (settled_shadow.contains(subset)) return;
        const auto above = static_cast<Mask>(shadow.gadget_set_above(subset).value());
        if (std::ranges::count(objection, above) == 0) objection.push_back(above);
      });
    }
  }
  return objections;
}

}  // namespace

std::optional<PlacedGadget> find_shadow_gadget(const Group& group, const Pairing& whole, int points, int line_size,
                                               std::mt19937& random) {
  PlacedGadget placed = place_gadget(group, whole, points, random);
  const auto family = find_family(placed.pairing, matchings_under(points, {placed.group}), 0, random,
                                  [&](const std::vector<Mask>& sets, const std::vector<Mask>& settled) {
                                    return safe_halves(placed.group, points, line_size, sets, settled);
                                  });
  if (!family) return std::nullopt;
  placed.family = *family;
  return placed;
}

}  // namespace avoidance::gadgets
