#include "verify/orbit_graph.hpp"

#include <algorithm>
#include <unordered_map>

namespace avoidance::verify {
namespace {

/// Gives orbits their places in the order in which they are met. A set is a position of the first player's points.
class OrbitList {
 public:
  OrbitList(Group& group, Meter& meter) : group_(group), memory_(meter) { place({}); }

  /// Appends the position unless one of its orbit is listed.
  int place(Position position) {
    constexpr std::size_t longest = 1 << 29;
    const auto [found, is_new] = places_.try_emplace(group_.least_image(position), static_cast<int>(listed.size()));
    if (is_new) {
      if (listed.size() == longest) throw Refusal{Verdict::unknown, "the group has too many orbits"};
      memory_.take(96);
      listed.push_back(position);
    }
    return found->second;
  }

  std::vector<Position> listed;

 private:
  struct Hash {
    std::size_t operator()(Position position) const noexcept {
      return scramble(scramble(position.first) + position.second);
    }
  };

  Group& group_;
  std::unordered_map<Position, int, Hash> places_;
  Memory memory_;
};

std::size_t bytes_of_orbit(int links) { return 80 + links * sizeof(int); }

}  // namespace

OrbitGraph::OrbitGraph(Group& group, int points, int largest_set, Meter& meter) : memory_(meter) {
  OrbitList set_list(group, meter);
  while (sets.size() < set_list.listed.size()) {
    const Set set = set_list.listed[sets.size()].first;
    memory_.take(bytes_of_orbit(size_of(set)));
    SetOrbit& orbit = sets.emplace_back(SetOrbit{set, {}});
    orbit.shorter.reserve(size_of(set));
    for (const int point : Points(set)) orbit.shorter.push_back(set_list.place({set - single(point), 0}));
    if (size_of(set) == largest_set) continue;
    for (const int point : Points(whole_board(points) & ~set)) set_list.place({set | single(point), 0});
  }

  OrbitList position_list(group, meter);
  while (positions.size() < position_list.listed.size()) {
    const auto [first, second] = position_list.listed[positions.size()];
    const Set free = whole_board(points) & ~(first | second);
    const bool first_to_move = size_of(first) == size_of(second);
    const Set last = first_to_move ? second : first;
    memory_.take(bytes_of_orbit(size_of(free)));
    PositionOrbit orbit{first_to_move, size_of(last) <= largest_set ? set_list.place({last, 0}) : -1, {}};
    orbit.next.reserve(size_of(free));
    for (const int point : Points(free)) {
      orbit.next.push_back(position_list.place(first_to_move ? Position{first | single(point), second}
                                                             : Position{first, second | single(point)}));
    }
    positions.push_back(std::move(orbit));
  }
}

SetOrbitTable::SetOrbitTable(const OrbitGraph& graph, const PointLists& generators, int points, Meter& meter)
    : meter_(meter), memory_(meter) {
  memory_.take(single(points) * (sizeof(int) + sizeof(std::pair<int, int>)));
  orbit_of_.assign(single(points), -1);
  for (int orbit = 0; orbit < std::ssize(graph.sets); ++orbit) {
    std::vector<Set> members{graph.sets[orbit].listed};
    orbit_of_[members[0]] = orbit;
    for (std::size_t next = 0; next < members.size(); ++next) {
      meter.work(points * generators.size());
      for (const Permutation& generator : generators) {
        const Set member = image(generator, members[next]);
        if (orbit_of_[member] < 0) members.push_back(member);
        orbit_of_[member] = orbit;
      }
    }
  }
}

std::vector<std::pair<int, int>> SetOrbitTable::moved_orbits(const Permutation& permutation) const {
  std::vector<std::pair<int, int>> pairs;
  for (Set set = 0; set < orbit_of_.size(); ++set) {
    meter_.work(permutation.size());
    const int to = orbit_of_[image(permutation, set)];
    if (orbit_of_[set] != to) pairs.emplace_back(orbit_of_[set], to);
  }
  std::sort(pairs.begin(), pairs.end());
  return {pairs.begin(), std::unique(pairs.begin(), pairs.end())};
}

}  // namespace avoidance::verify
