#include "constructions/shadow.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/json.hpp"

namespace avoidance {
namespace {

const std::vector<ShadowGadget>& stored_shadow_gadgets() {
  static const std::vector<ShadowGadget> gadgets = [] {
    std::vector<ShadowGadget> all;
    for (const Json& json : gadget_file().at("shadows")) {
      all.push_back({group_from_json(json.at("group")), json.at("least_size"), gadget_from_json(json)});
    }
    return all;
  }();
  return gadgets;
}

// The sets with one point of each pair that starts at one of `starts`; or, if `partial`, with at most one.
std::vector<PointSet> transversals(PointSet starts, bool partial) {
  std::vector<PointSet> sets{0};
  for (const int start : orbits::points_of(starts)) {
    for (std::size_t old = sets.size(); old-- > 0;) {
      if (partial) sets.push_back(sets[old]);
      sets.push_back(sets[old] | orbits::singleton(start + 1));
      sets[old] |= orbits::singleton(start);
    }
  }
  return sets;
}

void mark_subsets(std::vector<bool>& marked, PointSet set) {
  if (marked[set]) return;
  marked[set] = true;
  for (const int point : orbits::points_of(set)) mark_subsets(marked, set ^ orbits::singleton(point));
}

}  // namespace

Shadow::Shadow(const Group& group, int gadget_points, const std::vector<PointSet>& sets)
    : points_(group.degree), gadget_points_(gadget_points), sets_(sets), below_sets_(orbits::singleton(gadget_points)) {
  constexpr std::size_t most_elements = 1000;
  const std::optional<std::vector<Permutation>> elements = orbits::list_elements(group, most_elements);
  if (!elements) throw InputError(fmt::format("the group of a shadow has at most {} elements", most_elements));
  for (const Permutation& element : *elements) elements_.emplace_back(element);
  for (int start = gadget_points; start < points_; start += 2) pair_starts_ |= orbits::singleton(start);
  for (const PointSet set : sets) mark_subsets(below_sets_, set);
}

bool Shadow::contains(PointSet set) const {
  return std::ranges::any_of(elements_, [&](const orbits::SetMapper& element) { return lies_in_place(element(set)); });
}

std::optional<PointSet> Shadow::gadget_set_above(PointSet set) const {
  for (const orbits::SetMapper& element : elements_) {
    if (!lies_in_place(element(set))) continue;
    const PointSet inside = element(set) & orbits::full_set(gadget_points_);
    return *std::ranges::find_if(sets_, [&](PointSet above) { return orbits::is_subset(inside, above); });
  }
  return std::nullopt;
}

// Points are dropped in increasing order, for as long as the rest lies in no member.
std::optional<PointSet> Shadow::line_within(PointSet set, PointSet droppable, int size) const {
  const int spare = orbits::set_size(set) - size;
  if (spare < 0 || contains(set)) return std::nullopt;
  if (spare == 0) return set;
  while (orbits::set_size(droppable) >= spare) {
    const PointSet dropped = droppable & -droppable;
    droppable ^= dropped;
    if (const auto line = line_within(set ^ dropped, droppable, size)) return line;
  }
  return std::nullopt;
}

std::vector<PointSet> Shadow::safe_halves_outside(PointSet gadget_set, int size) const {
  std::vector<PointSet> halves;
  for (const PointSet outer : transversals(pair_starts_, false)) {
    const PointSet rest = orbits::full_set(points_) ^ gadget_set ^ outer;
    if (points_ % 2 == 0) halves.push_back(rest);
    for (const int left_out : orbits::points_of(points_ % 2 == 1 ? rest : 0))
      halves.push_back(rest ^ orbits::singleton(left_out));
  }
  std::erase_if(halves, [&](PointSet half) { return line_within(half, size).has_value(); });
  return halves;
}

// A set that c elements put in place is met c times, as an image of a set that is in place.
Integer Shadow::count(int size) const {
  std::vector<std::vector<PointSet>> outer_by_size(size + 1);
  for (const PointSet outer : transversals(pair_starts_, true)) {
    if (orbits::set_size(outer) <= size) outer_by_size[orbits::set_size(outer)].push_back(outer);
  }
  std::vector<std::uint64_t> by_placings(elements_.size() + 1);
  for (PointSet inside = 0; inside < below_sets_.size(); ++inside) {
    if (!below_sets_[inside] || orbits::set_size(inside) > size) continue;
    for (const PointSet outer : outer_by_size[size - orbits::set_size(inside)]) {
      ++by_placings[std::ranges::count_if(
          elements_, [&](const orbits::SetMapper& element) { return lies_in_place(element(inside | outer)); })];
    }
  }
  Integer total = 0;
  for (std::size_t placings = 1; placings < by_placings.size(); ++placings)
    total += by_placings[placings] * elements_.size() / placings;
  return total;
}

const ShadowGadget* shadow_gadget_for(int points) {
  const std::vector<ShadowGadget>& all = stored_shadow_gadgets();
  const auto found = std::ranges::find(all, points, [](const ShadowGadget& stored) { return stored.group.degree; });
  return found == all.end() ? nullptr : &*found;
}

Construction shadow_game(int points, int size) {
  const std::string name = fmt::format("shadow:{},{}", points, size);
  const ShadowGadget* const stored = shadow_gadget_for(points);
  if (stored == nullptr) {
    std::vector<int> boards;
    for (const ShadowGadget& other : stored_shadow_gadgets()) boards.push_back(other.group.degree);
    throw InputError(fmt::format("{} needs one of the boards {}", name, fmt::join(boards, ", ")));
  }
  if (size < stored->least_size || size > points / 2) {
    throw InputError(fmt::format("{} needs a line size from {} to {}", name, stored->least_size, points / 2));
  }
  const auto shadow = std::make_shared<const Shadow>(stored->group, stored->gadget.points, stored->gadget.sets);
  const auto is_line = [shadow](const PointList& set) { return !shadow->contains(orbits::to_set(set)); };
  Construction game{.name = name,
                    .family = Family::shadow,
                    .numbers = {points, size},
                    .group = stored->group,
                    .line_sizes = {size},
                    .line_count = Integer(binomial(points, size) - shadow->count(size))};
  game.line_within = [shadow, size](const PointList& set, int) {
    const std::optional<PointSet> line = shadow->line_within(orbits::to_set(set), size);
    return line ? std::optional(orbits::to_list(*line)) : std::nullopt;
  };
  list_and_sample_by(game, is_line);
  return game;
}

}  // namespace avoidance
