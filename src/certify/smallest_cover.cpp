#include "certify/smallest_cover.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace avoidance::certify {
namespace {

// Counts the references to each position and threat, so a change of one answer costs only what it brings in or frees.
class Annealer {
 public:
  Annealer(const ChoiceGraph& graph, int start)
      : graph_(graph),
        start_(start),
        tree_size_(graph.threats.size()),
        position_uses_(graph.threats.size()),
        threat_uses_(graph.answers.size()),
        chosen_(graph.answers.size(), -1) {
    use_threat(start, true);
  }

  std::vector<int> run(const Limits& limits) {
    constexpr int rounds = 8;
    constexpr int steps = 40'000;
    std::vector<int> best = chosen_;
    int least = size_;
    for (int step = 0; step < rounds * steps && size_ > 0; ++step) {
      if (step % 1024 == 0) limits.check();
      try_a_change(0.05 + 0.6 * (steps - step % steps) / steps);
      if (size_ < least) std::tie(least, best) = std::pair(size_, chosen_);
    }
    return best;
  }

 private:
  int pick(const std::vector<int>& list) { return list[random_() % list.size()]; }

  // The size of a position's strategy if nothing were shared.
  double tree_size(int position) {
    if (tree_size_[position] > 0) return tree_size_[position];
    double size = 1;
    for (const int threat : graph_.threats[position]) {
      const auto& answers = graph_.answers[threat];
      if (!answers.empty())
        size += tree_size(std::ranges::min(answers, {}, [&](int answer) { return tree_size(answer); }));
    }
    return tree_size_[position] = size;
  }

  // With `afresh`, threats that come into use take an answer that is in use, or else the one with the least tree.
  void use_threat(int threat, bool afresh) {
    if (graph_.answers[threat].empty() || threat_uses_[threat]++ > 0) return;
    if (afresh) {
      chosen_[threat] = std::ranges::min(
          graph_.answers[threat], {}, [&](int answer) { return position_uses_[answer] > 0 ? 0 : tree_size(answer); });
    }
    use_position(chosen_[threat], afresh);
  }

  void use_position(int position, bool afresh) {
    if (position_uses_[position]++ > 0) return;
    ++size_;
    for (const int threat : graph_.threats[position]) use_threat(threat, afresh);
  }

  void drop_position(int position) {
    if (--position_uses_[position] > 0) return;
    --size_;
    for (const int threat : graph_.threats[position]) {
      if (!graph_.answers[threat].empty() && --threat_uses_[threat] == 0) drop_position(chosen_[threat]);
    }
  }

  int random_threat_in_use() {
    std::vector<int> path;
    for (int threat = start_; !graph_.answers[threat].empty();) {
      path.push_back(threat);
      std::vector<int> open = graph_.threats[chosen_[threat]];
      std::erase_if(open, [&](int next) { return graph_.answers[next].empty(); });
      if (open.empty()) break;
      threat = pick(open);
    }
    return pick(path);
  }

  void try_a_change(double temperature) {
    const int threat = random_threat_in_use();
    const int old_size = size_;
    const int old_answer = chosen_[threat];
    const int answer = pick(graph_.answers[threat]);
    use_position(answer, true);
    drop_position(old_answer);
    if (std::ldexp(static_cast<double>(random_()), -64) < std::exp((old_size - size_) / temperature)) {
      chosen_[threat] = answer;
      return;
    }
    use_position(old_answer, false);
    drop_position(answer);
  }

  const ChoiceGraph& graph_;
  int start_;
  std::vector<double> tree_size_;
  std::vector<int> position_uses_;
  std::vector<int> threat_uses_;
  std::vector<int> chosen_;
  int size_ = 0;
  std::mt19937_64 random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same proof every time
};

}  // namespace

std::vector<int> choose_answers(const ChoiceGraph& graph, int start, const Limits& limits) {
  return Annealer(graph, start).run(limits);
}

}  // namespace avoidance::certify
