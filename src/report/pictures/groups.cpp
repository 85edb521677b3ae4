#include <fmt/core.h>

#include <numeric>

#include "base/text.hpp"
#include "report/pictures.hpp"
#include "report/pictures/canvas.hpp"
#include "report/pictures/layers.hpp"

namespace avoidance::report {
namespace {

using exists::Verdict;

constexpr Paint paired_paint{"#f0f2f5", colour::faint, colour::muted};
constexpr double group_height = 19;
constexpr double groups_top = 56;

bool is_paired(const PicturedGroup& group) { return group.verdict == Verdict::no && group.involution; }

class GroupsDrawing {
 public:
  explicit GroupsDrawing(const std::vector<PicturedGroup>& groups) : groups_(groups) {
    for (const PicturedGroup& group : groups) box_width_ = std::max(box_width_, text_width(word(group), 11) + 8);
    width_ = canvas_.legend(22, legend());
  }

  Drawing by_inclusion(const Relation& above) {
    const Layers layers = layered(covering_pairs(above), box_width_ + (crowded() ? 4 : 14));
    const double pitch = crowded() ? 72 : 54;
    width_ = std::max(width_, layers.width + 2 * Canvas::margin);
    const auto spot = [&](std::size_t place, double lower = 0) {
      return Spot{(width_ - layers.width) / 2 + layers.places[place].x,
                  groups_top + pitch * (layers.height - 1 - layers.places[place].layer) + lower};
    };
    std::string steps;
    for (const std::vector<int>& route : layers.routes) {
      steps += path_step('M', spot(route.front(), -group_height / 2));
      for (std::size_t step = 1; step < route.size(); ++step) {
        steps += path_step('L', spot(route[step], group_height / 2));
        if (step + 1 < route.size()) steps += path_step('L', spot(route[step], -group_height / 2));
      }
    }
    canvas_.path(steps, crowded() ? "#b4bdc7" : "#8995a1", crowded() ? 0.5 : 1);
    for (std::size_t index = 0; index < groups_.size(); ++index) draw(groups_[index], spot(index));
    return finish(groups_top + pitch * (layers.height - 1), "A group lies below those that hold a conjugate of it.");
  }

  Drawing by_order() {
    std::vector<std::size_t> sorted(groups_.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::stable_sort(sorted.begin(), sorted.end(), [&](auto a, auto b) { return groups_[a].order < groups_[b].order; });
    width_ = std::max(width_, crowded() ? 900.0 : 600.0);
    const double pitch = box_width_ + 4;
    Spot next{Canvas::margin, groups_top};
    for (const std::size_t index : sorted) {
      if (next.x > Canvas::margin && next.x + pitch > width_ - Canvas::margin)
        next = {Canvas::margin, next.y + group_height + 4};
      draw(groups_[index], {next.x + box_width_ / 2, next.y});
      next.x += pitch;
    }
    return finish(next.y, "The groups come in increasing order; inclusions are not shown.");
  }

 private:
  bool crowded() const { return groups_.size() > 64; }

  // Among many groups, "12T31" is shown as "31".
  std::string_view word(const PicturedGroup& group) const {
    const std::string_view name = group.name;
    const bool numbered = name.find_first_not_of("0123456789T") == std::string_view::npos;
    return crowded() && numbered ? name.substr(name.find('T') + 1) : name;
  }

  std::vector<LegendEntry> legend() const {
    std::vector<LegendEntry> entries{{paint_of(Verdict::yes), "preserves a first-player win"},
                                     {paint_of(Verdict::no), "preserves none"}};
    if (std::ranges::any_of(groups_, is_paired)) entries.push_back({paired_paint, "none, by an involution"});
    if (std::ranges::count(groups_, Verdict::unknown, &PicturedGroup::verdict) > 0) {
      entries.push_back({paint_of(Verdict::unknown), "not settled"});
    }
    return entries;
  }

  void draw(const PicturedGroup& group, Spot centre) {
    canvas_.box(centre, {box_width_, group_height}, is_paired(group) ? paired_paint : paint_of(group.verdict),
                word(group),
                fmt::format("{}, of order {}: {}{}", group.name, with_commas(group.order), to_string(group.verdict),
                            group.note.empty() ? "" : " (" + group.note + ")"));
  }

  Drawing finish(double last_row, std::string remark) {
    if (crowded()) remark += " The number k stands for nTk.";
    canvas_.text({Canvas::margin, last_row + 32}, remark, {Anchor::start, 12, colour::muted});
    return canvas_.finish({std::max(width_, text_width(remark)), last_row + 52}, "Transitive groups by verdict");
  }

  const std::vector<PicturedGroup>& groups_;
  Canvas canvas_;
  double box_width_ = 0;
  double width_ = 0;
};

}  // namespace

std::vector<PicturedGroup> pictured_groups(const std::vector<NamedGroup>& groups) {
  std::vector<PicturedGroup> pictured;
  pictured.reserve(groups.size());
  for (const NamedGroup& group : groups) pictured.push_back({group.name, group.order, group.involution.has_value()});
  return pictured;
}

std::vector<PicturedGroup> pictured_groups(const Lattice& lattice) {
  std::vector<PicturedGroup> pictured = pictured_groups(lattice.groups());
  for (int index = 0; PicturedGroup & group : pictured) {
    for (const Conjugate& cover : lattice.minimal_overgroups(index++)) {
      if (std::ranges::count(group.above, cover.index) == 0) group.above.push_back(cover.index);
    }
  }
  return pictured;
}

Drawing groups_picture(const std::vector<PicturedGroup>& groups) {
  Relation above;
  for (const PicturedGroup& group : groups) above.push_back(group.above);
  const bool ordered = groups.size() == 1 || !std::ranges::all_of(above, &std::vector<int>::empty);
  return ordered ? GroupsDrawing(groups).by_inclusion(above) : GroupsDrawing(groups).by_order();
}

}  // namespace avoidance::report
