// Decides the open orbits one by one. Some decisions are dropped, with all their completions, if the first player does
// not win even when the undecided orbits are lines for the second player alone. That holds in any order, but a good
// order leaves a tenth of the work of a poor one, so it is chosen from samples.

#include "verify/cube.hpp"

#include <numeric>
#include <random>

#include "verify/circuit.hpp"

namespace avoidance::verify {
namespace {

/// The inputs for open orbit i. Each can only help the first player.
Wire no_line_of_first(int i) { return first_input + 2 * i; }
Wire line_of_second(int i) { return first_input + 2 * i + 1; }

/// The circuit for "the first player wins". It has no gate for a position that the chosen lines decide or rule out.
class WinCircuit {
 public:
  WinCircuit(const OrbitGraph& graph, const Cube& cube)
      : graph_(graph),
        safe_for_first_(graph.sets.size(), always),
        unsafe_for_second_(graph.sets.size(), never),
        first_wins_(graph.positions.size(), unknown) {
    for (const int orbit : cube.chosen) {
      safe_for_first_[orbit] = never;
      unsafe_for_second_[orbit] = always;
    }
    for (int i = 0; i < std::ssize(cube.open); ++i) {
      safe_for_first_[cube.open[i]] = no_line_of_first(i);
      unsafe_for_second_[cube.open[i]] = line_of_second(i);
    }
    for (std::size_t set = 0; set < graph.sets.size(); ++set) {
      safe_for_first_[set] = circuit_.all_of(with_shorter(safe_for_first_, set));
      unsafe_for_second_[set] = circuit_.any_of(with_shorter(unsafe_for_second_, set));
    }
  }

  Circuit finished() { return circuit_.finished(first_wins(0)); }

 private:
  static constexpr Wire unknown = ~Wire{0};

  std::vector<Wire> with_shorter(const std::vector<Wire>& by_set, std::size_t set) const {
    std::vector<Wire> wires{by_set[set]};
    for (const int shorter : graph_.sets[set].shorter) wires.push_back(by_set[shorter]);
    return wires;
  }

  // The outcome just after a move, given that nobody owned a line before it.
  Wire first_wins(int position) {
    Wire& wire = first_wins_[position];
    if (wire != unknown) return wire;
    const auto& [first_to_move, last_mover, next] = graph_.positions[position];
    if (!first_to_move && next.empty()) return wire = never;
    std::array<Wire, most_set_points + 1> wires;
    wires[0] = (first_to_move ? unsafe_for_second_ : safe_for_first_)[last_mover];
    const Wire decisive = first_to_move ? always : never;
    std::size_t moves = 0;
    for (; moves < next.size() && wires[moves] != decisive; ++moves) wires[moves + 1] = first_wins(next[moves]);
    const std::span<const Wire> read(wires.data(), moves + 1);
    return wire = first_to_move ? circuit_.any_of(read) : circuit_.all_of(read);
  }

  const OrbitGraph& graph_;
  Circuit circuit_;
  std::vector<Wire> safe_for_first_, unsafe_for_second_;  ///< by orbit of sets
  std::vector<Wire> first_wins_;                          ///< by orbit of positions
};

/// Bit i of a choice says that open orbit i has been made a line.
class CubeSearch {
 public:
  CubeSearch(const OrbitGraph& graph, const Cube& cube, const OnWin& found, const std::atomic<bool>& stop)
      : cube_(cube),
        found_(found),
        stop_(stop),
        circuit_(WinCircuit(graph, cube).finished()),
        values_(circuit_.wires()) {}

  void settle(std::vector<Set> choices, std::vector<int> undecided) {
    constexpr std::size_t most_together = 32 * lanes, worth_an_order = 3 * lanes;
    if (choices.size() > most_together) {
      const auto middle = choices.begin() + std::ssize(choices) / 2;
      settle({choices.begin(), middle}, undecided);
      return settle({middle, choices.end()}, undecided);
    }
    drop_settled(choices, undecided);
    if (choices.empty() || stop_) return;
    if (undecided.empty()) return report(choices);

    if (undecided.size() == cube_.open.size() || (choices.size() >= worth_an_order && undecided.size() % 2 == 0))
      sort_by_influence(choices, undecided);
    const Set line = single(undecided.back());
    undecided.pop_back();
    std::vector<Set> longer;
    for (const Set choice : choices) longer.insert(longer.end(), {choice, choice | line});
    settle(std::move(longer), std::move(undecided));
  }

 private:
  /// In each lane, the orbits of `against_second` are lines for him alone.
  void enter(int orbit, const Batch& lines, const Batch& against_second) {
    values_[no_line_of_first(orbit)] = ~lines | against_second;
    values_[line_of_second(orbit)] = lines | against_second;
  }

  std::vector<Batch> by_orbit(std::span<const Set> by_lane) const {
    std::vector<Batch> batches(cube_.open.size());
    for (std::size_t lane = 0; lane < by_lane.size(); ++lane) {
      for (const int orbit : Points(by_lane[lane])) batches[orbit][lane] = true;
    }
    return batches;
  }

  void drop_settled(std::vector<Set>& choices, const std::vector<int>& undecided) {
    std::vector<Set> left;
    for (std::size_t start = 0; start < choices.size() && !stop_; start += lanes) {
      const std::span<const Set> batch = std::span(choices).subspan(start, std::min(lanes, choices.size() - start));
      for (int orbit = 0; const Batch& lines : by_orbit(batch)) enter(orbit++, lines, Batch());
      for (const int orbit : undecided) enter(orbit, Batch(), ~Batch());
      const Batch wins = circuit_.evaluate(values_);
      for (std::size_t lane = 0; lane < batch.size(); ++lane) {
        if (wins[lane]) left.push_back(batch[lane]);
      }
    }
    choices = std::move(left);
  }

  // Complete some choices at random, but for a few orbits. An orbit's influence is how often the bound depends on
  // whether it is one of those few.
  void sort_by_influence(const std::vector<Set>& choices, std::vector<int>& undecided) {
    const std::size_t few = std::min<std::size_t>(7, undecided.size() * 3 / 4);
    std::vector<Set> completed(lanes), left_out(lanes);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      completed[lane] = choices[random_() % choices.size()];
      for (const int orbit : undecided) {
        if (random_() % 2 == 0) completed[lane] |= single(orbit);
        if (random_() % undecided.size() < few) left_out[lane] |= single(orbit);
      }
    }
    const std::vector<Batch> lines = by_orbit(completed), against_second = by_orbit(left_out);
    for (int orbit = 0; orbit < std::ssize(lines); ++orbit) enter(orbit, lines[orbit], against_second[orbit]);
    const Batch wins = circuit_.evaluate(values_);
    std::vector<std::size_t> influence(lines.size());
    for (const int orbit : undecided) {
      if (stop_) return;
      enter(orbit, lines[orbit], ~against_second[orbit]);
      influence[orbit] = (circuit_.evaluate(values_) ^ wins).count();
      enter(orbit, lines[orbit], against_second[orbit]);
    }
    std::ranges::stable_sort(undecided, {}, [&](int orbit) { return influence[orbit]; });
  }

  void report(const std::vector<Set>& wins) const {
    for (const Set win : wins) {
      std::vector<int> lines = cube_.chosen;
      for (const int orbit : Points(win)) lines.push_back(cube_.open[orbit]);
      found_(lines);
    }
  }

  const Cube& cube_;
  const OnWin& found_;
  const std::atomic<bool>& stop_;
  Circuit circuit_;
  std::vector<Batch> values_;
  std::mt19937_64 random_;
};

}  // namespace

std::size_t cube_bytes(const OrbitGraph& graph) {
  const auto of_gate = [](const std::vector<int>& read) { return 64 + 2 * (read.size() + 1) * sizeof(Wire); };
  std::size_t bytes = 0;
  for (const SetOrbit& set : graph.sets) bytes += 2 * of_gate(set.shorter);
  for (const PositionOrbit& position : graph.positions) bytes += of_gate(position.next);
  return bytes;
}

void find_wins(const OrbitGraph& graph, const Cube& cube, const OnWin& found, const std::atomic<bool>& stop) {
  std::vector<int> undecided(cube.open.size());
  std::iota(undecided.begin(), undecided.end(), 0);
  CubeSearch(graph, cube, found, stop).settle({0}, std::move(undecided));
}

}  // namespace avoidance::verify
