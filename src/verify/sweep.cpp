// Settles every game of a space by branch and bound. A game is an increasing list of orbits, and its branch is the
// games that begin with that list. Two facts drop a branch:
// - Make all later orbits lines for the second player alone. A win in the branch would still be a win, since the first
//   player's lines are no more and the second's no fewer.
// - A symmetry of the space takes the list to an earlier one. It then does so to every game of the branch, and the
//   earliest game of each class is never dropped.

#include <chrono>
#include <deque>
#include <future>
#include <ranges>
#include <utility>

#include "verify/batch_solver.hpp"
#include "verify/lines.hpp"
#include "verify/normaliser.hpp"

namespace avoidance::verify {
namespace {

std::size_t most_orbits(const GameSpace& space) { return space.most_orbits.value_or(largest_number); }

/// What is left of a branch: its own game, and the branches that add one of the options.
struct Branch {
  std::vector<int> chosen;
  std::vector<bool> options;  ///< by orbit: those that hold no chosen line
  int next;                   ///< the least orbit that is still to be tried
  bool own_game_left = true;
};

/// One thread's share of the branches.
class Piece {
 public:
  Piece(const GameSpace& space, const PointLists& symmetries)
      : space_(space), symmetries_(symmetries), solver_(space) {}

  std::vector<Branch> branches;

  void work(std::size_t batches) {
    for (; batches > 0 && !branches.empty(); --batches) {
      fill_lanes();
      const BatchSolver::Batch wins = solver_.solve();
      for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
        if (wins[lane]) follow_win(lane);
      }
    }
  }

 private:
  struct Lane {
    std::vector<int> chosen;
    int first_open;  ///< `end_` for the game itself
  };

  void fill_lanes() {
    lanes_.clear();
    while (lanes_.size() < BatchSolver::lanes && !branches.empty()) {
      Branch& branch = branches.back();
      if (std::exchange(branch.own_game_left, false)) {
        lanes_.push_back({branch.chosen, end_});
      } else if (branch.next == end_) {
        branches.pop_back();
      } else if (const int orbit = branch.next++; branch.options[orbit]) {
        std::vector<int> longer = branch.chosen;
        longer.push_back(orbit);
        const int first_open = longer.size() < most_orbits(space_) ? orbit + 1 : end_;
        if (is_earliest(longer)) lanes_.push_back({std::move(longer), first_open});
      }
    }
    solver_.clear();
    for (std::size_t lane = 0; lane < lanes_.size(); ++lane)
      solver_.enter(lane, lanes_[lane].chosen, lanes_[lane].first_open);
  }

  bool is_earliest(const std::vector<int>& chosen) const {
    std::vector<int> moved(chosen.size());
    return std::ranges::none_of(symmetries_, [&](const std::vector<int>& table) {
      std::ranges::transform(chosen, moved.begin(), [&](int orbit) { return table[orbit]; });
      std::ranges::sort(moved);
      return moved < chosen;
    });
  }

  // Orbits are listed by size, so a later one cannot lie in a chosen line.
  void follow_win(std::size_t lane) {
    auto& [chosen, first_open] = lanes_[lane];
    if (first_open == end_) {
      if (solver_.preserved_by_larger(lane)) return;
      invalid("the first player wins the game whose lines are the orbits of{}", describe(chosen));
    }
    std::vector<bool> options(end_);
    for (int orbit = first_open; orbit < end_; ++orbit) options[orbit] = !solver_.holds_line(lane, orbit);
    branches.push_back({std::move(chosen), std::move(options), first_open});
  }

  std::string describe(const std::vector<int>& chosen) const {
    std::string text;
    for (const int orbit : chosen) {
      std::vector<int> line;
      for (const int point : Points(space_.graph.sets[orbit].listed)) line.push_back(point);
      text += " " + braced(line);
    }
    return text;
  }

  const GameSpace& space_;
  const PointLists& symmetries_;
  int end_ = space_.allowed.back() + 1;
  BatchSolver solver_;
  std::vector<Lane> lanes_;
};

/// The pieces work side by side for a short round. Between rounds, the limits are looked at and idle pieces get work.
class Replay {
 public:
  Replay(const GameSpace& space, const PointLists& symmetries, Check& check)
      : space_(space), symmetries_(symmetries), check_(check), memory_(check.meter) {
    const int end = space.allowed.back() + 1;
    add_piece().branches.push_back({{}, std::vector<bool>(end, true), space.allowed.front(), false});
  }

  /// Returns whether work is left.
  bool round(std::size_t batches) {
    std::vector<std::future<void>> running;
    for (Piece& piece : pieces_ | std::views::drop(1))
      running.push_back(std::async([&piece, batches] { piece.work(batches); }));
    pieces_.front().work(batches);
    for (std::future<void>& other : running) other.get();
    check_.meter.work(batches * BatchSolver::bytes(space_));
    count_memory();
    share_out();
    return std::ranges::any_of(pieces_, [](const Piece& piece) { return !piece.branches.empty(); });
  }

 private:
  Piece& add_piece() {
    memory_.take(BatchSolver::bytes(space_));
    return pieces_.emplace_back(space_, symmetries_);
  }

  void count_memory() {
    std::size_t bytes = 0;
    for (const Piece& piece : pieces_) {
      for (const Branch& branch : piece.branches)
        bytes += 2 * sizeof(Branch) + branch.chosen.capacity() * sizeof(int) + branch.options.size() / 8;
    }
    memory_.release(std::exchange(branch_bytes_, 0));
    memory_.take(bytes);
    branch_bytes_ = bytes;
  }

  void share_out() {
    const auto load = [](const Piece& piece) { return piece.branches.size(); };
    // Further solvers may have a quarter of the memory.
    const std::size_t most_pieces = std::min<std::size_t>(std::max(check_.options.threads, 1),
                                                          1 + check_.options.memory / 4 / BatchSolver::bytes(space_));
    while (true) {
      Piece& busiest = *std::ranges::max_element(pieces_, {}, load);
      const auto idle = std::ranges::find(pieces_, std::size_t{0}, load);
      if (load(busiest) < 2 || (idle == pieces_.end() && pieces_.size() >= most_pieces)) return;
      std::vector<Branch>& taken = (idle == pieces_.end() ? add_piece() : *idle).branches;
      std::vector<Branch> all = std::exchange(busiest.branches, {});
      for (std::size_t i = 0; i < all.size(); ++i) (i % 2 == 0 ? busiest.branches : taken).push_back(std::move(all[i]));
    }
  }

  const GameSpace& space_;
  const PointLists& symmetries_;
  Check& check_;
  std::deque<Piece> pieces_;
  Memory memory_;
  std::size_t branch_bytes_ = 0;
};

/// Drops the orbits with a set that holds, or lies in, a set of this one.
void drop_related(std::vector<int>& options, int orbit, const GameSpace& space) {
  const std::vector<SetOrbit>& sets = space.graph.sets;
  std::vector<bool> above(sets.size()), below(sets.size());
  above[orbit] = below[orbit] = true;
  for (int set = orbit; set <= space.allowed.back(); ++set) {
    for (const int shorter : sets[set].shorter) above[set] = above[set] || above[shorter];
  }
  for (int set = orbit; set >= 0; --set) {
    for (const int shorter : sets[set].shorter) below[shorter] = below[shorter] || below[set];
  }
  std::erase_if(options, [&](int option) { return above[option] || below[option]; });
}

/// For the note alone. A game of k orbits can be built in k! orders, so the product of the numbers of options along a
/// random way of building, over k!, has the number of such games as its mean.
double estimate_games(const GameSpace& space, Meter& meter) {
  const std::size_t probes = std::clamp<std::size_t>(5000 / space.allowed.back(), 1, 100);
  std::uint64_t draws = 0;
  double total = 0;
  for (std::size_t probe = 0; probe < probes; ++probe) {
    std::vector<int> options = space.allowed;
    double games = 1;
    for (std::size_t size = 1; size <= most_orbits(space) && !options.empty() && total < 1e30; ++size) {
      games *= static_cast<double>(options.size()) / static_cast<double>(size);
      total += games;
      meter.work(16 * space.graph.sets.size());
      drop_related(options, options[scramble(++draws) % options.size()], space);
    }
  }
  return total / static_cast<double>(probes);
}

std::string rough_duration(double seconds) {
  if (seconds < 1) return "under a second";
  if (seconds < 200) return fmt::format("up to about {:.0f} s", seconds);
  if (seconds < 10'000) return fmt::format("up to about {:.0f} minutes", seconds / 60);
  if (seconds < 200'000) return fmt::format("up to about {:.0f} hours", seconds / 3600);
  return fmt::format("up to about {:.3g} days", seconds / 86'400);
}

}  // namespace

void check_sweep(const GameSpace& space, const NamedGroup& group, Check& check) {
  constexpr std::size_t bytes_a_round = std::size_t{64} << 20;
  if (space.allowed.empty()) return;
  // The `larger` permutations need not treat a game and its image alike.
  const PointLists symmetries =
      space.larger.empty() ? orbit_symmetries(space, group.generators, check.meter) : PointLists{};
  Replay replay(space, symmetries, check);

  const auto start = std::chrono::steady_clock::now();
  bool more = replay.round(1);
  if (check.options.note) {
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    const double games = estimate_games(space, check.meter);
    const double batches =
        games / BatchSolver::lanes / static_cast<double>(std::max<std::size_t>(symmetries.size(), 1));
    check.options.note(fmt::format("redoing the sweep for {}: about {:.0f} games, which takes {}", group.name, games,
                                   rough_duration(seconds * std::max(1.0, batches))));
  }
  while (more) more = replay.round(std::min<std::size_t>(1 + bytes_a_round / BatchSolver::bytes(space), 100));
}

}  // namespace avoidance::verify
