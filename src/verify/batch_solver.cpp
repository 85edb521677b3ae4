#include "verify/batch_solver.hpp"

namespace avoidance::verify {

std::size_t BatchSolver::bytes(const GameSpace& space) {
  return (2 * space.graph.sets.size() + space.graph.positions.size()) * sizeof(Batch);
}

BatchSolver::BatchSolver(const GameSpace& space) : space_(space), first_wins_(space.graph.positions.size()) {}

void BatchSolver::clear() {
  unsafe_for_first_.assign(space_.graph.sets.size(), Batch());
  unsafe_for_second_ = unsafe_for_first_;
}

void BatchSolver::enter(std::size_t lane, const std::vector<int>& chosen, int first_open) {
  for (const int place : chosen) unsafe_for_first_[space_.allowed[place]].set(lane);
  if (first_open < std::ssize(space_.allowed)) unsafe_for_second_[space_.allowed[first_open]].set(lane);
}

void BatchSolver::close_upwards(std::vector<Batch>& lines) const {
  for (std::size_t set = 0; set < lines.size(); ++set) {
    for (const int shorter : space_.graph.sets[set].shorter) lines[set] |= lines[shorter];
  }
}

// first_wins_ is the outcome just after a move, given that nobody owned a line before it.
Batch BatchSolver::solve() {
  Batch open;
  for (const int orbit : space_.allowed) {
    open |= unsafe_for_second_[orbit];
    unsafe_for_second_[orbit] = open | unsafe_for_first_[orbit];
  }
  close_upwards(unsafe_for_first_);
  close_upwards(unsafe_for_second_);
  for (std::size_t position = first_wins_.size(); position-- > 0;) {
    const PositionOrbit& orbit = space_.graph.positions[position];
    Batch wins;
    if (orbit.first_to_move) {
      wins = unsafe_for_second_[orbit.last_mover];
      for (const int next : orbit.next) wins |= first_wins_[next];
    } else if (!orbit.next.empty()) {
      wins = ~unsafe_for_first_[orbit.last_mover];
      for (const int next : orbit.next) wins &= first_wins_[next];
    }
    first_wins_[position] = wins;
  }
  return first_wins_[0];
}

// A permutation preserves the minimal lines exactly if it preserves which sets hold a line.
bool BatchSolver::preserved_by_larger(std::size_t lane) const {
  return std::ranges::any_of(space_.larger, [&](const auto& moved_orbits) {
    return std::ranges::all_of(moved_orbits, [&](std::pair<int, int> moved) {
      return unsafe_for_first_[moved.first][lane] == unsafe_for_first_[moved.second][lane];
    });
  });
}

}  // namespace avoidance::verify
