// Solves every game of a space by backward induction over the orbits of positions, with one bit for each game.

#include <bitset>
#include <chrono>

#include "verify/lines.hpp"
#include "verify/no_win.hpp"

namespace avoidance::verify {
namespace {

constexpr std::size_t batch_size = 256;
using Batch = std::bitset<batch_size>;

/// A game of the space, as a stack of orbits in which no set holds another.
class Choice {
 public:
  Choice(const GameSpace& space, Meter& meter)
      : space_(space),
        most_(space.most_orbits.value_or(largest_number)),
        related_(space.graph.sets.size()),
        conflicts_(space.graph.sets.size()),
        meter_(meter),
        memory_(meter) {}

  const std::vector<int>& orbits() const { return orbits_; }

  /// Steps to the next game in lexicographic order. After the last it returns false, and is empty as at the start.
  bool advance() {
    int candidate = orbits_.empty() ? space_.allowed.front() : orbits_.back() + 1;
    while (true) {
      for (; orbits_.size() < most_ && candidate <= space_.allowed.back(); ++candidate) {
        if (conflicts_[candidate] > 0) continue;
        push(candidate);
        return true;
      }
      if (orbits_.empty()) return false;
      candidate = pop() + 1;
    }
  }

  /// Estimates the number of games, for the note alone. A game of k orbits can be built in k! orders, so the product
  /// of the numbers of options along a random way of building, over k!, has the number of such games as its mean.
  double estimate_games() {
    const std::size_t probes = std::clamp<std::size_t>(50'000 / space_.allowed.size(), 1, 1000);
    std::uint64_t draws = 0;
    double total = 0;
    for (std::size_t probe = 0; probe < probes; ++probe) {
      for (double games = 1; orbits_.size() < most_ && total < 1e30;) {
        std::vector<int> options = space_.allowed;
        std::erase_if(options, [&](int orbit) { return conflicts_[orbit] > 0; });
        if (options.empty()) break;
        games *= static_cast<double>(options.size()) / static_cast<double>(orbits_.size() + 1);
        total += games;
        push(options[scramble(++draws) % options.size()]);
      }
      while (!orbits_.empty()) pop();
    }
    return total / static_cast<double>(probes);
  }

 private:
  void push(int orbit) {
    orbits_.push_back(orbit);
    count_conflicts(+1);
  }

  int pop() {
    count_conflicts(-1);
    const int orbit = orbits_.back();
    orbits_.pop_back();
    return orbit;
  }

  void count_conflicts(int change) {
    if (orbits_.size() == most_) return;  // nothing can be added anyway
    meter_.work(space_.allowed.size());
    for (const int orbit : related(orbits_.back())) conflicts_[orbit] += change;
  }

  /// The allowed orbits with a set that holds, or lies in, a set of this one.
  const std::vector<int>& related(int orbit) {
    if (!related_[orbit].empty()) return related_[orbit];
    const std::vector<SetOrbit>& sets = space_.graph.sets;
    meter_.work(16 * sets.size());
    std::vector<bool> above(sets.size()), below(sets.size());
    above[orbit] = below[orbit] = true;
    for (int set = orbit; set <= space_.allowed.back(); ++set) {
      for (const int shorter : sets[set].shorter) above[set] = above[set] || above[shorter];
    }
    for (int set = orbit; set >= 0; --set) {
      for (const int shorter : sets[set].shorter) below[shorter] = below[shorter] || below[set];
    }
    for (const int set : space_.allowed) {
      if (above[set] || below[set]) related_[orbit].push_back(set);
    }
    memory_.take(related_[orbit].capacity() * sizeof(int));
    return related_[orbit];
  }

  const GameSpace& space_;
  std::size_t most_;
  std::vector<int> orbits_;
  std::vector<std::vector<int>> related_;
  std::vector<int> conflicts_;  ///< for each orbit, the number of chosen ones that are related to it
  Meter& meter_;
  Memory memory_;
};

class BatchSolver {
 public:
  BatchSolver(const GameSpace& space, Meter& meter) : space_(space), meter_(meter), memory_(meter) {
    memory_.take((2 * space.graph.sets.size() + space.graph.positions.size()) * sizeof(Batch));
    is_line_.resize(space.graph.sets.size());
    first_wins_.resize(space.graph.positions.size());
  }

  /// Takes the next games from `choice`, and solves them. Returns whether more may follow.
  bool check_next(Choice& choice) {
    std::fill(is_line_.begin(), is_line_.end(), Batch());
    std::size_t games = 0;
    for (; games < batch_size && choice.advance(); ++games) {
      for (const int orbit : choice.orbits()) is_line_[orbit].set(games);
    }
    solve();
    const Batch wins = without_preserved(first_wins_[0]);
    for (std::size_t game = 0; game < games; ++game) {
      if (wins[game]) invalid("the first player wins the game whose lines are the orbits of{}", describe(game));
    }
    return games == batch_size;
  }

 private:
  // first_wins_ is the outcome just after a move, given that nobody owned a line before it.
  void solve() {
    const OrbitGraph& graph = space_.graph;
    holds_line_ = is_line_;
    for (std::size_t set = 0; set < graph.sets.size(); ++set) {
      for (const int shorter : graph.sets[set].shorter) holds_line_[set] |= holds_line_[shorter];
    }
    for (std::size_t position = graph.positions.size(); position-- > 0;) {
      const PositionOrbit& orbit = graph.positions[position];
      meter_.work(1 + orbit.next.size());
      Batch wins;
      if (orbit.first_to_move) {
        wins = holds_line_[orbit.last_mover];
        for (const int next : orbit.next) wins |= first_wins_[next];
      } else if (!orbit.next.empty()) {
        wins = ~holds_line_[orbit.last_mover];
        for (const int next : orbit.next) wins &= first_wins_[next];
      }
      first_wins_[position] = wins;
    }
  }

  // A permutation preserves the minimal lines exactly if it preserves which sets hold a line.
  Batch without_preserved(Batch games) const {
    for (const auto& moved_orbits : space_.larger) {
      if (games.none()) break;
      meter_.work(moved_orbits.size());
      Batch changed;
      for (const auto& [from, to] : moved_orbits) changed |= holds_line_[from] ^ holds_line_[to];
      games &= changed;
    }
    return games;
  }

  std::string describe(std::size_t game) const {
    std::string text;
    for (const int orbit : space_.allowed) {
      if (!is_line_[orbit][game]) continue;
      std::vector<int> line;
      for (const int point : Points(space_.graph.sets[orbit].listed)) line.push_back(point);
      text += " " + braced(line);
    }
    return text;
  }

  const GameSpace& space_;
  std::vector<Batch> is_line_, holds_line_;  ///< by orbit of sets
  std::vector<Batch> first_wins_;            ///< by orbit of positions
  Meter& meter_;
  Memory memory_;
};

std::string rough_duration(double seconds) {
  if (seconds < 1) return "under a second";
  if (seconds < 200) return fmt::format("about {:.0f} s", seconds);
  if (seconds < 10'000) return fmt::format("about {:.0f} minutes", seconds / 60);
  if (seconds < 200'000) return fmt::format("about {:.0f} hours", seconds / 3600);
  return fmt::format("about {:.3g} days", seconds / 86'400);
}

}  // namespace

void check_sweep(const GameSpace& space, const std::string& group_name, Check& check) {
  if (space.allowed.empty()) return;
  Choice choice(space, check.meter);
  BatchSolver solver(space, check.meter);
  const double games = check.options.note ? choice.estimate_games() : 0;

  // The first batches are timed for the note.
  const auto start = std::chrono::steady_clock::now();
  double seconds = 0;
  double batches = 0;
  bool more = true;
  for (; more && seconds < 0.05; ++batches) {
    more = solver.check_next(choice);
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  if (check.options.note) {
    const double total = more ? seconds * std::max(1.0, games / batch_size / batches) : seconds;
    check.options.note(fmt::format("redoing the sweep for {}: about {:.0f} games, which takes {}", group_name, games,
                                   rough_duration(total)));
  }
  while (more) more = solver.check_next(choice);
}

}  // namespace avoidance::verify
