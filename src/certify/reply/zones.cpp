// Following the rows `zone` of a win for Maker or Breaker.
#include <algorithm>

#include "base/text.hpp"
#include "certify/reply/responders.hpp"
#include "game/game.hpp"

namespace avoidance::certify {
namespace {

struct ZonePlan {
  PointList move;  // one point or none
  PointList pairs;
  std::vector<std::pair<std::string_view, Permutation>> zones;

  ZonePlan(const Side& side, std::string_view text, int points) {
    for (const std::string_view item : split_at(text, '+')) {
      if (item.starts_with('m')) {
        move = points_in_list(item.substr(1));
      } else if (item.starts_with('p')) {
        std::ranges::copy(points_in_list(item.substr(1)), std::back_inserter(pairs));
      } else if (item != "-" && !item.starts_with('l')) {
        zones.push_back(named_row(side, item, points));
      }
    }
  }

  // Maker's pairs can spare a point, as he then takes its partner.
  bool needs(int point, bool is_makers) const {
    return move == PointList{point} || (!is_makers && std::ranges::count(pairs, point) > 0) ||
           std::ranges::any_of(zones, [&](const auto& zone) { return zone.first[zone.second[point]] == Stance::open; });
  }
};

// Gets a point of each pair: the partner of the opponent's, or else any.
Responder collecting_pairs(PointList pairs) {
  return [pairs = std::move(pairs)](const PointList& turn, int) mutable {
    if (pairs.empty()) return PointList();
    const auto taken = static_cast<std::size_t>(std::ranges::find_first_of(pairs, turn) - pairs.begin());
    const std::size_t at = taken < pairs.size() ? taken ^ 1 : 0;
    const int point = pairs[at];
    const auto pair = pairs.begin() + static_cast<std::ptrdiff_t>(at - at % 2);
    pairs.erase(pair, pair + 2);
    return PointList{point};
  };
}

Responder following_plan(const Side& side, Stance stance, const ZonePlan& plan);

class ZoneResponder {
 public:
  ZoneResponder(const Side& side, std::string_view row) : side_(&side), row_(row) {}

  PointList operator()(const PointList& turn, int due) {
    if (sequel_) return sequel_(turn, due);
    const std::vector<std::string_view> words = split_at(row_, ' ');
    const Stance stance = side_->stance(words[0]);
    const int points = static_cast<int>(stance.word.size());
    if (words.size() == 1) return (sequel_ = blocking(*side_, stance, {}, {}))(turn, due);
    std::vector<ZonePlan> plans;
    for (auto word = words.begin() + 1; word != words.end(); ++word) plans.emplace_back(*side_, *word, points);
    const auto plan_sparing = [&](int point) {
      return std::ranges::find_if(plans, [&](const ZonePlan& plan) { return !plan.needs(point, side_->is_first); });
    };
    const auto plan = plan_sparing(turn.front());
    if (plan == plans.end()) {
      PointList answered;
      for (int point = 0; point < points; ++point) {
        if (stance.word[point] == Stance::open && plan_sparing(point) != plans.end()) answered.push_back(point);
      }
      const SetFamily rests = Game(points, stance.rests(*side_->opponents_lines, Stance::mine)).lines();
      return (sequel_ = mapped(swap_with_dominating(turn.front(), answered, rests, points).value(), *this))(turn, due);
    }
    sequel_ = following_plan(*side_, stance, *plan);
    return sequel_(side_->is_first && !plan->pairs.empty() ? turn : PointList(), due);
  }

 private:
  const Side* side_;
  std::string_view row_;
  Responder sequel_;
};

Responder following_plan(const Side& side, Stance stance, const ZonePlan& plan) {
  if (side.is_first && plan.zones.empty()) {
    return plan.pairs.empty() ? opening_with(plan.move, collecting_pairs({})) : collecting_pairs(plan.pairs);
  }
  if (side.is_first)
    return opening_with(plan.move, mapped(plan.zones[0].second, ZoneResponder(side, plan.zones[0].first)));
  for (const int point : plan.move) stance.word[point] = Stance::mine;
  std::vector<PartOfBoard> parts;
  parts.reserve(plan.zones.size());
  for (const auto& [row, map] : plan.zones)
    parts.push_back(part_of_board(side, stance, row, map, ZoneResponder(side, row)));
  return opening_with(plan.move,
                      within_parts(plan.pairs, std::move(parts), [](const PointList&, int) { return PointList(); }));
}

}  // namespace

Responder following_zones(const Side& side, const Stance& start, std::string_view plan) {
  return following_plan(side, start, ZonePlan(side, plan, static_cast<int>(start.word.size())));
}

}  // namespace avoidance::certify
