#include "solve/threat_finder.hpp"

#include "solve/compiling.hpp"

namespace avoidance {
namespace {

template <class Set>
constexpr bool is_pair(Set set) {
  return without_least(set) != 0 && without_least(without_least(set)) == 0;
}

}  // namespace

template <class Set>
ThreatFinder<Set>::ThreatFinder(const std::vector<Set>& lines, bool counter) : lines_(lines), counter_(counter) {
  for (const Set line : lines) {
    for (const int point : points_of(line)) through_[point].push_back(line);
  }
}

template <class Set>
Set ThreatFinder<Set>::counter_threats(Claims<Set> claims, int point) const {
  Set threats = 0;
  if (!counter_) return threats;
  for (const Set line : through_[point]) {
    const Set missing = line & ~claims.theirs;
    threats |= without_least(missing) == 0 ? missing : 0;
  }
  return threats & ~claims.mine;
}

template <class Set>
bool ThreatFinder<Set>::find(Claims<Set> claims, const LiveLines<Set>& attacker, Set urgent, int turns, int effort) {
  constexpr int lines_per_position = 16;
  constexpr int most_idle_points = 3;
  positions_ = 0;
  lines_left_ = std::int64_t{effort} * lines_per_position;
  pairs_.clear();
  for (const LiveLine<Set>& line : attacker) {
    if (is_pair(line.free) && (line.free & claims.theirs) == 0) pairs_.push_back(line.free);
  }
  std::ranges::sort(pairs_);
  pairs_.erase(std::unique(pairs_.begin(), pairs_.end()), pairs_.end());
  if (turns < 3 || without_least(urgent) != 0) return false;
  const int most = (turns - 3) / 2;
  const auto wins_with = [&](int idle) { return extend(claims, 0, {urgent, 0, most, idle}); };
  const bool wins = wins_with(0) || wins_with(most_idle_points);
  if (wins) std::ranges::reverse(found_.exchanges);
  return wins;
}

// Exchanges mostly commute, so a point that has been tried is not tried again further down. A point is idle if it
// makes no new pair and is not forced.
template <class Set>
bool ThreatFinder<Set>::extend(Claims<Set> claims, std::size_t first_pair, Allowance allowance) {
  auto [urgent, tried, exchanges_left, idle_left] = allowance;
  ++positions_;
  const std::size_t end = pairs_.size();
  const Set allowed = urgent != 0 ? urgent : ~Set{0};
  Set once = 0;
  Set twice = 0;
  for (std::size_t index = first_pair; index < end; ++index) {
    twice |= once & pairs_[index];
    once |= pairs_[index];
  }
  if ((twice & allowed) != 0) {
    found_.exchanges.clear();
    found_.fork = least_point(twice & allowed);
    found_.points = 0;
    for (std::size_t index = first_pair, used = 0; used < 2; ++index) {
      if (!has_point(pairs_[index], found_.fork)) continue;
      found_.points |= pairs_[index];
      ++used;
    }
    return true;
  }
  for (std::size_t index = end; exchanges_left > 0 && index-- > first_pair;) {
    const Set pair = pairs_[index];
    for (const int point : points_of(pair & (urgent != 0 ? urgent : ~tried))) {
      lines_left_ -= std::ssize(through_[point]);
      if (lines_left_ < 0) return false;
      const int reply = least_point(pair ^ only_point<Set>(point));
      const Claims<Set> next{claims.mine | only_point<Set>(point), claims.theirs | only_point<Set>(reply)};
      for (const Set line : through_[point]) {
        const Set missing = line & ~next.mine;
        if ((line & next.theirs) != 0 || !is_pair(missing)) continue;
        if (std::find(pairs_.begin() + static_cast<std::ptrdiff_t>(first_pair), pairs_.end(), missing) == pairs_.end())
          pairs_.push_back(missing);
      }
      const std::size_t made = pairs_.size() - end;
      const int idle = made == 0 && urgent == 0 ? 1 : 0;
      if (idle > idle_left) continue;
      const Set threats = counter_threats(next, reply);
      if (without_least(threats) == 0) {
        for (std::size_t old = first_pair; old < end; ++old) {
          if ((pairs_[old] & pair) == 0) pairs_.push_back(pairs_[old]);
        }
        std::rotate(pairs_.begin() + static_cast<std::ptrdiff_t>(end),
                    pairs_.begin() + static_cast<std::ptrdiff_t>(end + made), pairs_.end());
        if (extend(next, end, {threats, tried, exchanges_left - 1, idle_left - idle})) {
          found_.exchanges.emplace_back(point, reply);
          found_.points |= pair;
          return true;
        }
        tried |= only_point<Set>(point);
      }
      pairs_.resize(end);
    }
  }
  return false;
}

// Outside the sequence, a point matters only if it turns a forced reply, or itself, into a threat that the attacker's
// next point does not block. Each such line of the defender's has one or two free points when the threat is due.
template <class Set>
Set ThreatFinder<Set>::beaten_defences(Claims<Set> claims, Set defences) const {
  defences &= ~found_.points;
  if (!counter_) return defences;
  const auto next_point = [&](std::size_t step) {
    return only_point<Set>(step < found_.exchanges.size() ? found_.exchanges[step].first : found_.fork);
  };
  const auto spare_threats = [&](const std::vector<Set>& lines, Set blocked) {
    for (const Set line : lines) {
      const Set missing = line & ~claims.theirs;
      if ((missing & blocked) == 0 && without_least(without_least(missing)) == 0) defences &= ~missing;
    }
  };
  spare_threats(lines_, claims.mine | next_point(0));
  for (std::size_t step = 0; step < found_.exchanges.size(); ++step) {
    const auto [own, reply] = found_.exchanges[step];
    claims = {claims.mine | only_point<Set>(own), claims.theirs | only_point<Set>(reply)};
    spare_threats(through_[reply], claims.mine | next_point(step + 1));
  }
  return defences;
}

template <class Set>
std::size_t ThreatFinder<Set>::bytes() const {
  std::size_t total = 0;
  for (const std::vector<Set>& lines : through_) total += lines.capacity() * sizeof(Set);
  return total;
}

AVOIDANCE_CLASS_FOR_EACH_SET(ThreatFinder)

}  // namespace avoidance
