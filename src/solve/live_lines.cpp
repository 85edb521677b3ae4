#include "solve/live_lines.hpp"

#include <cassert>

#include "solve/compiling.hpp"
#include "solve/moves.hpp"
#include "solve/pairing.hpp"

namespace avoidance {
namespace {

// Comparing lines with one another costs the square of their number.
constexpr std::size_t most_lines_to_compare = 256;

template <class Set>
void add_shorter(LiveLines<Set>& lines, const LiveLine<Set> shorter) {
  std::erase_if(lines, [&](const LiveLine<Set>& line) { return is_subset(shorter.free, line.free); });
  lines.push_back(shorter);
}

}  // namespace

template <class Set>
void find_live_lines(const std::vector<Set>& lines, Claims<Set> claims, LiveLines<Set>& live) {
  live.resize(lines.size());
  std::size_t kept = 0;
  for (const Set line : lines) {
    assert(!is_subset(line, claims.mine));
    live[kept] = {line & ~claims.mine, line};
    kept += static_cast<std::size_t>((line & claims.theirs) == 0);
  }
  live.resize(kept);
}

template <class Set>
void drop_supersets(LiveLines<Set>& live) {
  if (live.size() > most_lines_to_compare) return;
  for (std::size_t index = live.size(); index-- > 0;) {
    const Set free = live[index].free;
    const bool needed = std::ranges::none_of(
        live, [&](const LiveLine<Set>& line) { return &line != &live[index] && is_subset(line.free, free); });
    if (!needed) live.erase(live.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

template <class Set>
void after_own_point(const LiveLines<Set>& lines, int point, LiveLines<Set>& next) {
  after_rival_point(lines, point, next);
  for (const LiveLine<Set>& line : lines) {
    if (!has_point(line.free, point)) continue;
    const LiveLine<Set> shorter{line.free ^ only_point<Set>(point), line.whole};
    assert(shorter.free != 0);
    lines.size() > most_lines_to_compare ? next.push_back(shorter) : add_shorter(next, shorter);
  }
}

template <class Set>
void after_rival_point(const LiveLines<Set>& lines, int point, LiveLines<Set>& next) {
  next.resize(lines.size());
  std::size_t kept = 0;
  for (const LiveLine<Set>& line : lines) {
    next[kept] = line;
    kept += static_cast<std::size_t>(!has_point(line.free, point));
  }
  next.resize(kept);
}

template <class Set>
void Survey<Set>::take(const LiveLines<Set>& lines, int reach) {
  return counting_bits<Set>([&] {
    free = whole = winning = paired = forks = potential = 0;
    weight.fill(0);
    std::ranges::fill(common, ~Set{0});
    ByPoint<Set, Set> pair_through;  // for paired points
    for (const LiveLine<Set>& line : lines) {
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
        if (has_point(paired, point) && pair_through[point] != line.free) add_point(forks, point);
        pair_through[point] = line.free;
      }
      paired |= line.free;
    }
  });
}

template <class Set>
void drop_twins(LiveLines<Set>& lines, Survey<Set>& survey, int reach) {
  for (;;) {
    Set twins = 0;
    Set accompanied = 0;
    for (const int point : points_of(survey.free)) accompanied |= survey.common[point] & first_points<Set>(point);
    for (const int point : points_of(accompanied)) {
      for (const int other : points_of(survey.common[point] ^ only_point<Set>(point))) {
        twins |= survey.common[other] & only_point<Set>(point);
      }
    }
    if (twins == 0) return;
    std::erase_if(lines, [&](const LiveLine<Set>& line) { return (line.free & twins) != 0; });
    survey.take(lines, reach);
  }
}

template <class Set>
Set first_component(const LiveLines<Set>& lines) {
  Set reached = lines.front().free;
  for (Set before = 0; before != reached;) {
    before = reached;
    for (const LiveLine<Set>& line : lines) reached |= (line.free & reached) != 0 ? line.free : 0;
  }
  return reached;
}

template <class Set>
bool has_pairing(const LiveLines<Set>& lines) {
  if (lines.size() > most_lines_to_pair) return false;
  std::array<Set, most_lines_to_pair> parts;
  std::ranges::transform(lines, parts.begin(), &LiveLine<Set>::free);
  return greedy_pairing<Set>({parts.data(), lines.size()}).has_value();
}

// A line counts for more where its other points carry other lines: a lone one is easily paired. The constants were
// fitted to node counts, and no answer depends on them.
template <class Set>
MoveList<Set> ranked_points(const LiveLines<Set>& lines, const Survey<Set>& attacker,
                            const std::type_identity_t<Survey<Set>>* defender, bool attacking,
                            std::type_identity_t<Set> among) {
  return counting_bits<Set>([&] {
    const auto fraction = [](std::uint64_t weight) {
      return static_cast<double>(static_cast<std::int64_t>(weight)) / Survey<Set>::one;
    };
    const double alone = defender != nullptr && attacking ? 1 : 0.125;
    ByPoint<Set, double> carried;
    for (const int point : points_of(attacker.free)) carried[point] = fraction(attacker.weight[point]);
    ByPoint<Set, double> worth{};
    for (const LiveLine<Set>& line : lines) {
      const double own = fraction(Survey<Set>::one >> std::min(set_size(line.free), Survey<Set>::precision));
      double others = alone;
      for (const int point : points_of(line.free)) others += std::max(carried[point] - own, 0.0);
      for (const int point : points_of(line.free)) worth[point] += own * (others - std::max(carried[point] - own, 0.0));
    }
    ByPoint<Set, Set> common;
    std::ranges::copy(attacker.common, common.begin());
    const Set free = attacker.free | (defender != nullptr ? defender->free : 0);
    for (const int point : points_of(defender != nullptr ? free : 0)) {
      common[point] &= defender->common[point];
      worth[point] += fraction(defender->weight[point]) * (attacking ? 1 : 0.125);
      if (attacking && has_point(attacker.paired, point)) worth[point] /= 2;  // threats have been looked at
    }
    const Set points = undominated_points(free, common);
    double most = fraction(1);
    for (const int point : points_of(points)) most = std::max(most, worth[point]);
    MoveList<Set> list;
    for (const int point : points_of(points & among))
      list.add(point, static_cast<int>(worth[point] / most * (1 << 20)));
    return list;
  });
}

AVOIDANCE_FOR_EACH_SET(find_live_lines)
AVOIDANCE_FOR_EACH_SET(drop_supersets)
AVOIDANCE_FOR_EACH_SET(after_own_point)
AVOIDANCE_FOR_EACH_SET(after_rival_point)
AVOIDANCE_CLASS_FOR_EACH_SET(Survey)
AVOIDANCE_FOR_EACH_SET(drop_twins)
AVOIDANCE_FOR_EACH_SET(first_component)
AVOIDANCE_FOR_EACH_SET(has_pairing)
AVOIDANCE_FOR_EACH_SET(ranked_points)

}  // namespace avoidance
