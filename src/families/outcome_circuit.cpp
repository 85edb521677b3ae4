#include "families/outcome_circuit.hpp"

#include <cmath>
#include <limits>

namespace avoidance::families {
namespace {

using orbits::binomials;
using orbits::OrbitIndex;
using orbits::points_of;
using orbits::singleton;

constexpr int most_circuit_points = 30;

bool any_monotone(Rules rules) { return rules.first.monotone || rules.second.monotone; }

// Turns are cut into claims of one point. The first player's set is always the representative of its orbit.
class CircuitBuilder {
 public:
  CircuitBuilder(const orbits::SetOrbits& line_orbits, Rules rules, Winners winners, const Limits& limits)
      : rules_(rules),
        wanted_{winners.first, winners.second},
        limits_(limits),
        points_(line_orbits.degree()),
        phases_(any_monotone(rules) ? 2 * (std::max(quota(Player::first), quota(Player::second)) + 1) : 1),
        sets_(line_orbits.group(),
              {0, std::max(most_points_owned(rules, Player::first, points_),
                           most_points_owned(rules, Player::second, points_))},
              limits),
        circuit_(line_orbits.count()),
        claims_(sets_.count()),
        known_(std::size_t{sets_.count()} * (points_ + 1) * phases_) {
    maker_.open(circuit_, 0, false);
    add_safety(line_orbits);
  }

  Circuit build() && {
    circuit_.wins = wins_from({0, 0, rules_.starter, 0});
    return std::move(circuit_);
  }

 private:
  using Wins = std::array<Literal, 2>;
  static constexpr Literal unvisited = ~Literal{0};

  struct State {
    OrbitIndex first = 0;
    PointSet second = 0;
    Player player = Player::first;
    int taken = 0;  // by him in this turn, counted up to his quota
  };

  // What a point does to the first player's set: its new orbit, and the map that makes it the representative.
  struct Claim {
    OrbitIndex orbit = 0;
    std::array<std::uint8_t, most_circuit_points> images{};
  };

  int quota(Player player) const { return std::min(rules_.of(player).quota, points_); }

  void add_safety(const orbits::SetOrbits& line_orbits) {
    for (OrbitIndex orbit = 0; orbit < sets_.count(); ++orbit) {
      const PointSet set = sets_.representative(orbit);
      std::vector<Literal> needs;
      for (const int point : points_of(set)) needs.push_back(safe_[sets_.index_of(set ^ singleton(point))]);
      if (line_orbits.sizes().contains(orbits::set_size(set))) {
        needs.push_back(negation(variable_literal(line_orbits.index_of(set))));
      }
      safe_.push_back(maker_.conjunction(needs));
    }
  }

  const Claim& claim(OrbitIndex orbit, int point) {
    std::vector<Claim>& claims = claims_[orbit];
    if (!claims.empty()) return claims[point];
    claims.resize(points_);
    for (const int free : points_of(orbits::full_set(points_) & ~sets_.representative(orbit))) {
      const PointSet set = sets_.representative(orbit) | singleton(free);
      claims[free].orbit = sets_.index_of(set);
      std::ranges::copy(sets_.to_representative(set).images(), claims[free].images.begin());
    }
    return claims[point];
  }

  State after(const State& state, Player mover, int point) {
    const int taken = mover == state.player ? std::min(state.taken + 1, quota(mover)) : 1;
    if (mover == Player::second) return {state.first, state.second | singleton(point), mover, taken};
    const Claim& made = claim(state.first, point);
    PointSet second = 0;
    for (const int owned : points_of(state.second)) second |= singleton(made.images[owned]);
    return {made.orbit, second, mover, taken};
  }

  // The second player's set is found by its rank among the points that the first lacks. Unless turns may be longer
  // than their quotas, the two sizes say whose turn it is.
  Wins& entry(const State& state) {
    const PointSet first = sets_.representative(state.first);
    std::size_t rank = 0;
    int size = 0;
    for (const int point : points_of(state.second)) {
      rank += binomials[point - orbits::set_size(first & (singleton(point) - 1))][++size];
    }
    const int phase = phases_ == 1 ? 0 : 2 * state.taken + static_cast<int>(state.player);
    std::vector<Wins>& table = known_[(std::size_t{state.first} * (points_ + 1) + size) * phases_ + phase];
    if (table.empty()) table.resize(binomials[points_ - orbits::set_size(first)][size], {unvisited, unvisited});
    return table[rank];
  }

  Wins wins_from(const State& state) {
    Wins& wins = entry(state);
    if (wins[0] != unvisited) return wins;
    if (++states_ % 4096 == 0) limits_.check();
    const PointSet free = orbits::full_set(points_) & ~sets_.representative(state.first) & ~state.second;
    const bool may_end = state.taken == quota(state.player);
    const bool may_go_on = !may_end || rules_.of(state.player).monotone;
    const Player chooser = may_go_on ? state.player : opponent(state.player);
    std::array<Wins, most_circuit_points + 1> options;
    std::size_t count = 0;
    for (const int point : points_of(free)) options[count++] = wins_from(after(state, chooser, point));
    if (free == 0) {
      options[count++] = {rules_.full_board == Outcome::first ? always : never,
                          rules_.full_board == Outcome::second ? always : never};
    } else if (may_end && may_go_on) {
      options[count++] = wins_from({state.first, state.second, opponent(state.player), 0});
    }
    for (const Player winner : {Player::first, Player::second}) {
      const int index = static_cast<int>(winner);
      wins[index] = wanted_[index] ? join(state, chooser, winner, {options.data(), count}) : never;
    }
    return wins;
  }

  // An OR is an AND with its inputs and its output negated.
  Literal join(const State& state, Player chooser, Player winner, std::span<const Wins> options) {
    const Literal is_or = chooser == winner ? 1 : 0;
    std::array<Literal, most_circuit_points + 2> inputs;
    std::size_t count = 0;
    for (const Wins& option : options) inputs[count++] = option[static_cast<int>(winner)] ^ is_or;
    const std::optional<Outcome> on_line = rules_.on_line(state.player);
    if (state.taken == 0 || !on_line) return maker_.conjunction({inputs.data(), count}) ^ is_or;
    const Literal safe = safe_[state.player == Player::first ? state.first : sets_.index_of(state.second)];
    const Literal line_wins = on_line == win_for(winner) ? 1 : 0;
    if (line_wins != is_or) {
      inputs[0] = negation(maker_.conjunction({inputs.data(), count}));
      count = 1;
    }
    inputs[count++] = safe;
    return maker_.conjunction({inputs.data(), count}) ^ line_wins;
  }

  Rules rules_;
  std::array<bool, 2> wanted_;
  const Limits& limits_;
  int points_;
  int phases_;
  orbits::SetOrbits sets_;
  Circuit circuit_;
  GateMaker maker_;
  std::vector<Literal> safe_;               // by orbit
  std::vector<std::vector<Claim>> claims_;  // by orbit and point
  std::vector<std::vector<Wins>> known_;    // by orbit, size of the second set and phase; then by rank
  std::uint64_t states_ = 0;
};

// The sizes of the two sets after each claim, if no turn is longer than it must be.
std::vector<std::array<int, 2>> shortest_turns(Rules rules, int points) {
  std::vector<std::array<int, 2>> sizes{{0, 0}};
  for (Player mover = rules.starter; std::ssize(sizes) <= points; mover = opponent(mover)) {
    for (int taken = 0; taken < rules.of(mover).quota && std::ssize(sizes) <= points; ++taken) {
      sizes.push_back(sizes.back());
      ++sizes.back()[static_cast<int>(mover)];
    }
  }
  return sizes;
}

}  // namespace

int most_points_owned(Rules rules, Player player, int points) {
  return rules.of(player).monotone ? points : shortest_turns(rules, points).back()[static_cast<int>(player)];
}

// Under avoidance, he has won or failed to by his opponent's last move.
int longest_useful_line(Rules rules, Player winner, int points) {
  if (rules == Rules::avoid && winner == Player::first) return points / 2;
  int longest = 0;
  for (const Player player : {Player::first, Player::second}) {
    if (rules.on_line(player)) longest = std::max(longest, most_points_owned(rules, player, points));
  }
  return longest;
}

// Under a large group, each size of the first set still has one orbit, with every second set beside it.
double estimated_gates(Rules rules, int points, const Integer& group_order) {
  if (points > most_circuit_points) return std::numeric_limits<double>::infinity();
  const double order = group_order.get_d();
  if (any_monotone(rules)) {
    const int phases = std::min(rules.first.quota, points) + std::min(rules.second.quota, points) + 2;
    return phases * (std::pow(3.0, points) / order + std::ldexp(2.0, points));
  }
  double gates = 0;
  for (const auto [first, second] : shortest_turns(rules, points)) {
    gates += (static_cast<double>(binomials[points][first]) / order + 1) *
             static_cast<double>(binomials[points - first][second]);
  }
  return gates;
}

// For both players, with the builder's tables and the slack of growing vectors.
double estimated_circuit_bytes(Rules rules, int points, const Integer& group_order) {
  return estimated_gates(rules, points, group_order) * (70 + 5.0 * points) + 5 * std::ldexp(1.0, points);
}

Circuit outcome_circuit(const orbits::SetOrbits& line_orbits, Rules rules, Winners winners, const Limits& limits) {
  constexpr double most_gates = 2e8;  // so that 32 bits number the wires
  const int points = line_orbits.degree();
  const bool can_be_numbered = estimated_gates(rules, points, line_orbits.group_order()) <= most_gates;
  limits.require_memory(can_be_numbered ? estimated_circuit_bytes(rules, points, line_orbits.group_order()) : 1e18,
                        "the circuit of outcomes");
  return CircuitBuilder(line_orbits, rules, winners, limits).build();
}

}  // namespace avoidance::families
