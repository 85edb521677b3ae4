#include "solve/live_lines.hpp"

#include <cassert>

#include "solve/bit_counts.hpp"
#include "solve/moves.hpp"
#include "solve/pairing.hpp"

namespace avoidance {
namespace {

using orbits::is_subset;
using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

// Comparing lines with one another costs the square of their number.
constexpr std::size_t most_lines_to_compare = 256;

void add_shorter(LiveLines& lines, const LiveLine shorter) {
  std::erase_if(lines, [&](const LiveLine& line) { return is_subset(shorter.free, line.free); });
  lines.push_back(shorter);
}

}  // namespace

void find_live_lines(const std::vector<PointSet>& lines, Claims claims, LiveLines& live) {
  live.clear();
  for (const PointSet line : lines) {
    assert(!is_subset(line, claims.mine));
    if ((line & claims.theirs) == 0) live.push_back({line & ~claims.mine, line});
  }
}

void drop_supersets(LiveLines& live) {
  if (live.size() > most_lines_to_compare) return;
  for (std::size_t index = live.size(); index-- > 0;) {
    const PointSet free = live[index].free;
    const bool needed = std::ranges::none_of(
        live, [&](const LiveLine& line) { return &line != &live[index] && is_subset(line.free, free); });
    if (!needed) live.erase(live.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

void after_own_point(const LiveLines& lines, int point, LiveLines& next) {
  after_rival_point(lines, point, next);
  for (const LiveLine& line : lines) {
    if ((line.free & singleton(point)) == 0) continue;
    const LiveLine shorter{line.free ^ singleton(point), line.whole};
    assert(shorter.free != 0);
    lines.size() > most_lines_to_compare ? next.push_back(shorter) : add_shorter(next, shorter);
  }
}

void after_rival_point(const LiveLines& lines, int point, LiveLines& next) {
  next.resize(lines.size());
  std::size_t kept = 0;
  for (const LiveLine& line : lines) {
    next[kept] = line;
    kept += ~line.free >> point & 1;
  }
  next.resize(kept);
}

AVOIDANCE_COUNTS_BITS void Survey::take(const LiveLines& lines, int reach) {
  free = whole = winning = forks = potential = 0;
  weight.fill(0);
  common.fill(~PointSet{0});
  partners.fill(0);
  for (const LiveLine& line : lines) {
    const int size = set_size(line.free);
    const std::uint64_t share = size > reach ? 0 : one >> std::min(size, precision);
    free |= line.free;
    whole |= line.whole;
    potential += share;
    if (size == 1) winning |= line.free;
    for (const int point : points_of(line.free)) {
      weight[point] += share;
      common[point] &= line.free;
    }
    if (size != 2) continue;
    for (const int point : points_of(line.free)) {
      partners[point] |= line.free ^ singleton(point);
      if (set_size(partners[point]) > 1) forks |= singleton(point);
    }
  }
}

void drop_twins(LiveLines& lines, Survey& survey, int reach) {
  for (;;) {
    PointSet twins = 0;
    for (const int point : points_of(survey.free)) {
      for (const int other : points_of(survey.common[point] & (singleton(point) - 1))) {
        twins |= survey.common[other] & singleton(point);
      }
    }
    if (twins == 0) return;
    std::erase_if(lines, [&](const LiveLine& line) { return (line.free & twins) != 0; });
    survey.take(lines, reach);
  }
}

PointSet first_component(const LiveLines& lines) {
  PointSet reached = lines.front().free;
  for (PointSet before = 0; before != reached;) {
    before = reached;
    for (const LiveLine& line : lines) reached |= (line.free & reached) != 0 ? line.free : 0;
  }
  return reached;
}

bool has_pairing(const LiveLines& lines) {
  if (lines.size() > most_lines_to_pair) return false;
  std::array<PointSet, most_lines_to_pair> parts;
  std::ranges::transform(lines, parts.begin(), &LiveLine::free);
  return greedy_pairing({parts.data(), lines.size()}).has_value();
}

// A line counts for more where its other points carry other lines: a lone one is easily paired. The constants were
// fitted to node counts, and no answer depends on them.
MoveList ranked_points(const LiveLines& lines, const Survey& attacker, const Survey* defender, bool attacking) {
  const auto fraction = [](std::uint64_t weight) { return static_cast<double>(weight) / Survey::one; };
  const double alone = defender != nullptr && attacking ? 1 : 0.125;
  ByPoint<double> worth{};
  for (const LiveLine& line : lines) {
    const double own = fraction(Survey::one >> std::min(set_size(line.free), Survey::precision));
    double others = alone;
    for (const int point : points_of(line.free)) others += std::max(fraction(attacker.weight[point]) - own, 0.0);
    for (const int point : points_of(line.free))
      worth[point] += own * (others - std::max(fraction(attacker.weight[point]) - own, 0.0));
  }
  ByPoint<PointSet> common = attacker.common;
  const PointSet free = attacker.free | (defender != nullptr ? defender->free : 0);
  for (const int point : points_of(defender != nullptr ? free : 0)) {
    common[point] &= defender->common[point];
    worth[point] += fraction(defender->weight[point]) * (attacking ? 1 : 0.125);
    if (attacking && attacker.partners[point] != 0) worth[point] /= 2;  // threats have been looked at
  }
  const PointSet points = undominated_points(free, common);
  double most = fraction(1);
  for (const int point : points_of(points)) most = std::max(most, worth[point]);
  MoveList list;
  for (const int point : points_of(points)) list.add(point, static_cast<int>(worth[point] / most * (1 << 20)));
  return list;
}

}  // namespace avoidance
