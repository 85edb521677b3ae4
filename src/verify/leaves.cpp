#include "verify/leaves.hpp"

#include <algorithm>

namespace avoidance::verify {
namespace {

bool holds_one_of(Set set, const std::vector<Set>& subsets) {
  return std::ranges::any_of(subsets, [set](Set subset) { return (subset & ~set) == 0; });
}

LineCounts counts_within(const std::vector<Set>& rests, Set points) {
  LineCounts counts;
  for (const Set rest : rests) ++counts[size_of(rest & points)];
  return counts;
}

}  // namespace

Leaves::Leaves(const PointLists& lines, const LineFinder& finder, int points, const Match& match, bool wins,
               Meter& meter)
    : finder_(finder), board_(whole_board(points)), match_(match), wins_(wins), meter_(meter), memory_(meter) {
  memory_.take(4 * lines.size() * sizeof(Set));
  for (const std::vector<int>& line : lines) {
    Set& set = lines_.emplace_back();
    for (const int point : line) set |= single(point);
  }
}

void Leaves::require_goal_on_full_board() const {
  require(!wins_ || match_.owner.wins_full_board, "the link shows only that the owner survives, but he must win");
}

void Leaves::require_reserve(Moment moment, Set reserve) const {
  require(match_.owner_avoids() && match_.single_points(),
          "a reserve needs the rules 'avoid', or an avoider, and one point a turn");
  require((reserve & ~free(moment)) == 0, "the reserve has a point that is not free");
  require(!finder_.holds_line(moment.owner | reserve), "the owner's points and the reserve hold a line");
  const Set safe =
      match_.opponent.line == Effect::loses ? finder_.safe_points(moment.opponent, free(moment)) : free(moment);
  const int free_points = size_of(free(moment));
  const int contested = size_of(safe & reserve);
  const int mine = size_of(reserve) - contested + contested / 2;
  const int his = size_of(safe) - contested / 2;
  const bool must_outlast = wins_ && !match_.owner.wins_full_board;
  if (must_outlast ? mine < his || free_points <= 2 * his : mine < std::min(his, free_points / 2)) {
    invalid("the reserve is not enough: of {} free points, the owner is sure of {} and the opponent may get {}",
            free_points, mine, his);
  }
}

/// The last of an odd number of points stands alone.
std::vector<Set> Leaves::disjoint_pairs(Moment moment, const std::vector<int>& points) const {
  require(points.empty() || match_.single_points(), "pairs need one point a turn");
  Set unused = free(moment);
  std::vector<Set> pairs((points.size() + 1) / 2);
  for (std::size_t place = 0; place < points.size(); ++place) {
    require((unused & single(points[place])) != 0, "a point of the pairs is repeated, or is not free");
    unused -= single(points[place]);
    pairs[place / 2] |= single(points[place]);
  }
  return pairs;
}

/// Keeps one of any equal sets, and none that holds a smaller one or one of `others`.
std::vector<Set> Leaves::without_supersets(std::vector<Set> rests, std::vector<Set> others) const {
  std::ranges::sort(rests);
  const auto given = std::ssize(others);
  for (const Set rest : rests) {
    meter_.work(others.size());
    if (!holds_one_of(rest, others)) others.push_back(rest);
  }
  return {others.begin() + given, others.end()};
}

void Leaves::require_avoiding(Moment moment, const std::vector<int>& paired) const {
  require(match_.owner_avoids(), "the link 'a' needs an owner whose lines lose");
  require_goal_on_full_board();
  require(paired.size() % 2 == 0 || size_of(free(moment)) % 2 == 1,
          "a point without a partner needs an odd number of free points");
  const std::vector<Set> pairs = disjoint_pairs(moment, paired);
  std::vector<Set> rests;
  meter_.work(lines_.size() * (1 + pairs.size()));
  for (const Set line : lines_) {
    if ((line & moment.opponent) == 0 && !holds_one_of(line, pairs)) rests.push_back(line & free(moment));
  }
  require(pairs.empty() || rests.empty(), "a live line holds none of the pairs");
  const auto light = [&](const std::vector<Set>& counted) {
    return avoiding_potential_holds(match_, counts_within(counted, board_), moment.owed, size_of(free(moment)));
  };
  require(light(rests) || light(without_supersets(rests, {})), "the potential of the live lines is not below 1");
}

void Leaves::require_blocking(Moment moment, const std::vector<int>& paired, const std::vector<Moment>& parts) const {
  require(match_.owner_blocks(), "the link 'b' needs an opponent whose lines win");
  require_goal_on_full_board();
  require(paired.size() % 2 == 0, "a point has no partner");
  require(parts.empty() || (match_.owner.line == Effect::nothing && match_.single_points()),
          "parts need an owner whose lines do nothing, and one point a turn");
  const std::vector<Set> pairs = disjoint_pairs(moment, paired);
  Set unused = free(moment);
  for (const Set pair : pairs) unused -= pair;
  for (const Moment part : parts) {
    require((free(part) & ~unused) == 0, "a free point of a part is not free here, or is in a pair or another part");
    unused -= free(part);
  }
  std::vector<Set> blocked;
  std::vector<Set> rests;
  meter_.work(lines_.size() * (1 + pairs.size() + parts.size()));
  for (const Set line : lines_) {
    if ((line & moment.owner) != 0) continue;
    const bool in_part = std::ranges::any_of(parts, [line](Moment part) { return (line & part.owner) == 0; });
    (in_part || holds_one_of(line, pairs) ? blocked : rests).push_back(line & free(moment));
  }
  const auto light = [&](const std::vector<Set>& counted) {
    return blocking_potential_holds(match_, counts_within(counted, unused), moment.owed);
  };
  require(light(rests) || light(without_supersets(rests, blocked)), "the potential of the live lines is not below 1");
}

void Leaves::require_mirror(Moment moment, const std::vector<int>& paired) const {
  require(match_.owner_avoids() && match_.opponent.line == Effect::loses && match_.single_points(),
          "a mirror needs the rules 'avoid', and one point a turn");
  require_goal_on_full_board();
  require(paired.size() % 2 == 0, "a point has no partner");
  const std::vector<Set> pairs = disjoint_pairs(moment, paired);
  Set unpaired = free(moment);
  for (const Set pair : pairs) unpaired -= pair;
  require(finder_.safe_points(moment.opponent, unpaired) == 0, "a point that is safe for the opponent has no partner");
  meter_.work(lines_.size() * (1 + pairs.size()));
  for (const Set line : lines_) {
    if ((line & (moment.opponent | unpaired)) != 0 || holds_one_of(line, pairs)) continue;
    Set partners = 0;
    for (const Set pair : pairs) partners |= (pair & line) != 0 ? pair & ~line : 0;
    require(finder_.holds_line(moment.opponent | partners), "the partners of a live line give the opponent no line");
  }
}

void Leaves::require_threats(Moment moment, const std::vector<int>& moves) const {
  require(match_.owner.line == Effect::wins && match_.single_points(),
          "threats need an owner whose lines win, and one point a turn");
  for (auto move = moves.begin();; ++move) {
    require(match_.opponent.line != Effect::wins || completing(moment.opponent, free(moment)) == 0,
            "the opponent can complete a line among the threats");
    const Set threats = completing(moment.owner, free(moment));
    if (size_of(threats) > 1) return;
    require(threats != 0 && move != moves.end(), "the threats run out");
    moment.opponent |= threats;
    require((free(moment) & single(*move)) != 0, "a move among the threats is not free");
    moment.owner |= single(*move);
    if (finder_.holds_line(moment.owner)) return;
  }
}

void Leaves::require_no_worse(Moment moment, Moment worse) const {
  require(match_.owner.line == Effect::wins && match_.opponent.line == Effect::nothing && match_.single_points(),
          "the link 'g' needs Maker as the owner, and one point a turn");
  require((worse.owner & ~moment.owner) == 0 && (moment.opponent & ~worse.opponent) == 0,
          "the node gives the owner a point that he lacks, or lacks one of the opponent's");
}

Set Leaves::excused(Moment moment, Set answered) const {
  if (!match_.no_line_loses()) return 0;
  const Set vacant = free(moment);
  Set losing = 0;
  if (match_.owner.line == Effect::wins && moment.owed == 1 && !match_.monotone) {
    const Set threats = completing(moment.owner, vacant);
    losing = size_of(threats) > 1 ? vacant : threats != 0 ? vacant - threats : 0;
  }
  if ((answered | losing) == vacant) return losing;
  std::array<Set, most_set_points> better;
  better.fill(answered | losing);
  meter_.work(8 * lines_.size());
  for (const Set line : lines_) {
    const bool live = (match_.owner.line == Effect::wins && (line & moment.opponent) == 0) ||
                      (match_.opponent.line == Effect::wins && (line & moment.owner) == 0);
    for (const int point : Points(live ? line & vacant : 0)) better[point] &= line;
  }
  Set dominated = 0;
  for (const int point : Points(vacant)) dominated |= better[point] != 0 ? single(point) : 0;
  return dominated;
}

}  // namespace avoidance::verify
