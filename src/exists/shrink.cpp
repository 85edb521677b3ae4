#include "exists/shrink.hpp"

#include <cmath>
#include <utility>

#include "exists/space.hpp"

namespace avoidance::exists {
namespace {

// Rounds of random simplifications, and then every family of fewer orbits if there are few enough.
class Shrinker {
 public:
  Shrinker(const Case& subject, const SolvingPlan& plan, SetFamily& best, std::uint64_t seed, const Limits& limits)
      : subject_(subject),
        plan_(plan),
        limits_(limits),
        evaluator_(subject.evaluator(
            plan, [this](const OrbitList& lines) { wins_.push_back(lines); }, limits)),
        sets_(evaluator_.orbits()),
        random_(seed),
        best_(best) {
    for (const PointList& line : best) lines_.push_back(sets_.index_of(orbits::to_set(line)));
    std::ranges::sort(lines_);
  }

  void run(double budget) {
    constexpr int patience = 4;
    for (int failures = 0; failures < patience && lines_.size() > 1 && work() < budget;) {
      for (int trial = 0; trial < lane_count; ++trial) evaluator_.add(simplified());
      failures = take_best_win() ? 0 : failures + 1;
    }
    int most = 0;
    while (most < std::ssize(lines_) && choices(sets_.count(), most + 1) * plan_.work_a_game <= budget / 2) ++most;
    for (OrbitList chosen; next_choice(chosen, sets_.count(), std::min<int>(most, lines_.size()));) {
      evaluator_.add(chosen);
      if (!wins_.empty() && take_best_win()) return;
    }
    take_best_win();
  }

 private:
  double work() const { return evaluator_.work() + work_; }

  // Fewer orbits first, and then shorter lines.
  std::pair<std::size_t, int> measure(const OrbitList& lines) const {
    int points = 0;
    for (const OrbitIndex line : lines) points += orbits::set_size(sets_.representative(line));
    return {lines.size(), points};
  }

  OrbitList simplified() {
    OrbitList lines = lines_;
    const auto any_line = [&] { return lines[random_below(random_, lines.size())]; };
    const std::size_t kind = random_below(random_, 4);
    if (kind == 0 && !dispensable_.empty()) {
      shuffle_orbits(dispensable_, random_);
      const auto count = static_cast<std::size_t>(std::pow(dispensable_.size() + 1, random_fraction(random_)));
      for (std::size_t place = 0; place < count; ++place) std::erase(lines, dispensable_[place]);
    } else if (kind == 1) {
      lines.push_back(shortened(any_line()));
    } else if (kind == 2) {
      for (int dropped = 0; dropped < 2; ++dropped) std::erase(lines, any_line());
      lines.push_back(random_below(random_, sets_.count()));
    } else {
      std::erase(lines, any_line());
    }
    return lines;
  }

  OrbitIndex shortened(OrbitIndex line) {
    const PointSet set = sets_.representative(line);
    const PointList points = orbits::to_list(set);
    if (std::ssize(points) == sets_.sizes().min) return line;
    return sets_.index_of(set ^ orbits::singleton(points[random_below(random_, points.size())]));
  }

  bool take_best_win() {
    constexpr std::size_t most_checked = 16;
    evaluator_.flush();
    std::vector<OrbitList> wins = std::exchange(wins_, {});
    std::erase(wins, lines_);
    for (OrbitList& win : wins) win = minimal_orbits(sets_, win);
    work_ += 20.0 * static_cast<double>(wins.size() * sets_.count() + lane_count * lines_.size());
    std::erase_if(wins, [&](const OrbitList& win) { return measure(win) >= measure(lines_); });
    std::ranges::stable_sort(wins, {}, [&](const OrbitList& win) { return measure(win); });
    for (std::size_t place = 0; place < std::min(wins.size(), most_checked); ++place) {
      if (!subject_.accepts(sets_, wins[place], limits_)) continue;
      lines_ = wins[place];
      best_ = base_lines_of(sets_, lines_);
      dispensable_.clear();
      std::ranges::copy_if(lines_, std::back_inserter(dispensable_), [&](OrbitIndex line) {
        return std::ranges::any_of(wins, [&](const OrbitList& win) { return !std::ranges::binary_search(win, line); });
      });
      return true;
    }
    return false;
  }

  const Case& subject_;
  const SolvingPlan& plan_;
  const Limits& limits_;
  std::vector<OrbitList> wins_;
  families::Evaluator evaluator_;
  const SetOrbits& sets_;
  Random random_;
  SetFamily& best_;
  OrbitList lines_;
  OrbitList dispensable_;  // lines that some win of the last round did without
  double work_ = 0;
};

}  // namespace

SetFamily shrink_win(const Case& subject, const SetFamily& base_lines, double budget, std::uint64_t seed,
                     const Limits& limits) {
  SetFamily best = base_lines;
  const SolvingPlan plan = plan_solving(subject.group, subject.conditions.sizes, 1e9, limits);
  if (subject.conditions.sizes.gaps != 0 || !plan.by_graph || plan.work_a_game * lane_count > budget / 4) return best;
  try {
    limits.report(subject.group.name + ": making a win smaller");
    Shrinker(subject, plan, best, seed, limits).run(budget);
  } catch (const LimitReached&) {
    return best;
  }
  return best;
}

}  // namespace avoidance::exists
