#include "atlas/gadgets/family.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "atlas/gadgets/circuit.hpp"
#include "base/sat.hpp"

namespace avoidance::gadgets {
namespace {

std::vector<int> set_gates(const Circuit& circuit) {
  std::vector<int> gates;
  for (int index = 0; index < std::ssize(circuit.gates); ++index) {
    if (circuit.gates[index].set != 0) gates.push_back(index);
  }
  return gates;
}

// Gate i is the negation of variable i. The solver tries true first, and so asks for no gate without need.
void require_output(Sat& sat, const Circuit& circuit) {
  std::vector<bool> used(circuit.gates.size());
  used[circuit.output] = true;
  sat.add({-circuit.output});
  for (int index = circuit.output; index > Circuit::always; --index) {
    const Gate& gate = circuit.gates[index];
    if (!used[index] || gate.set != 0) continue;
    std::vector<int> clause{index};
    for (const int input : gate.inputs) {
      used[input] = true;
      clause.push_back(-input);
    }
    if (gate.needed == std::ssize(gate.inputs)) {
      for (const int input : gate.inputs) sat.add({index, -input});
    } else if (gate.needed == 1) {
      sat.add(clause);
    } else {  // two are needed: one remains when any is left out
      for (int left_out = 1; left_out < std::ssize(clause); ++left_out) {
        std::vector<int> rest = clause;
        rest.erase(rest.begin() + left_out);
        sat.add(rest);
      }
    }
  }
}

// Sets with the same crossings clash with the same others, so they share a variable.
void forbid_clashes(Sat& sat, const Circuit& circuit, const Matching& matching) {
  std::array<std::map<Mask, int>, 2> absent;
  for (const int index : set_gates(circuit)) {
    for (const int side : {0, 1}) {
      const Mask touched = crossings(matching, side == 1, circuit.gates[index].set);
      if (touched == blocked) continue;
      int& variable = absent[side][touched];
      if (variable == 0) variable = sat.new_variable();
      sat.add({index, -variable});
    }
  }
  const std::vector<std::pair<Mask, int>> moved(absent[1].begin(), absent[1].end());
  for (const auto& [touched, variable] : absent[0]) {
    for (const auto& [other, other_variable] : moved) {
      if ((touched & other) == 0) sat.add({variable, other_variable});
    }
  }
}

// A set without a gate is of no use to Maker, and so is not in the family.
void meet_objections(Sat& sat, const Circuit& circuit, const std::vector<Objection>& objections) {
  std::map<Mask, int> gates;
  for (const int gate : set_gates(circuit)) gates[circuit.gates[gate].set] = gate;
  for (const Objection& objection : objections) {
    if (!std::ranges::all_of(objection, [&](Mask set) { return gates.contains(set); })) continue;
    std::vector<int> clause;
    for (const Mask set : objection) clause.push_back(gates[set]);
    sat.add(clause);
  }
}

// The set gates of a solution.
std::optional<std::vector<int>> satisfy(const Circuit& circuit, const std::vector<Matching>& matchings,
                                        const std::vector<Objection>& objections) {
  constexpr double most_conflicts = 5000;
  if (circuit.output == Circuit::never) return std::nullopt;
  const Limits limits;
  Sat sat(static_cast<int>(circuit.gates.size()), limits);
  require_output(sat, circuit);
  for (const Matching& matching : matchings) forbid_clashes(sat, circuit, matching);
  meet_objections(sat, circuit, objections);
  if (sat.solve(most_conflicts) != true) return std::nullopt;
  std::vector<int> chosen = set_gates(circuit);
  std::erase_if(chosen, [&](int gate) { return sat.value(gate); });
  return chosen;
}

// Each round adds, in a random order, every set that clashes with none so far, and then drops the needless sets.
std::vector<int> shrink(const Circuit& circuit, const std::vector<Matching>& matchings, std::vector<int> chosen,
                        int rounds, std::mt19937& random) {
  std::vector<int> candidates = set_gates(circuit);
  for (int round = 0; round < rounds; ++round) {
    std::vector<int> larger = chosen;
    Clashes clashes(matchings);
    for (const int gate : chosen) clashes.choose(circuit.gates[gate].set);
    std::ranges::shuffle(candidates, random);
    for (const int gate : candidates) {
      if (std::ranges::count(chosen, gate) > 0 || clashes.with(circuit.gates[gate].set)) continue;
      clashes.choose(circuit.gates[gate].set);
      larger.push_back(gate);
    }
    // A random quarter of the old sets get the first chance to go, then the new ones, and last the other old ones.
    std::shuffle(larger.begin(), larger.begin() + std::ssize(chosen), random);
    std::rotate(larger.begin() + std::ssize(chosen) / 4, larger.begin() + std::ssize(chosen), larger.end());
    std::vector<int> needed = needed_gates(circuit, larger);
    if (needed.size() <= chosen.size()) chosen = std::move(needed);
  }
  return chosen;
}

// The settled sets decide most of the circuit.
std::optional<std::vector<Mask>> complete_family(const Pairing& pairing, const std::vector<Matching>& matchings,
                                                 const std::vector<Mask>& settled,
                                                 const std::vector<Objection>& objections, int rounds,
                                                 std::mt19937& random) {
  Clashes taken(matchings);
  for (const Mask set : settled) taken.choose(set);
  std::set<Mask> family(settled.begin(), settled.end());
  const auto membership = [&](Mask set) {
    return family.contains(set) ? Membership::always : taken.with(set) ? Membership::never : Membership::open;
  };
  if (!satisfy(maker_circuit(pairing, Breaker::keeps_to_pairs, membership), matchings, objections)) return std::nullopt;
  const Circuit circuit = maker_circuit(pairing, Breaker::plays_anywhere, membership);
  const std::optional<std::vector<int>> chosen = satisfy(circuit, matchings, objections);
  if (!chosen) return std::nullopt;
  for (const int gate :
       rounds == 0 ? needed_gates(circuit, *chosen) : shrink(circuit, matchings, *chosen, rounds, random))
    family.insert(circuit.gates[gate].set);
  return std::vector(family.begin(), family.end());
}

}  // namespace

// The transversals that clash with no transversal are taken into the family at once, until there is an objection.
std::optional<std::vector<Mask>> find_family(const Pairing& pairing, const std::vector<Matching>& matchings, int rounds,
                                             std::mt19937& random, const Critic& critic) {
  constexpr int most_attempts = 40;
  Clashes transversals(matchings);
  std::vector<Mask> settled = pairing.transversals();
  for (const Mask set : settled) transversals.choose(set);
  std::erase_if(settled, [&](Mask set) { return transversals.with(set); });
  std::vector<Objection> objections;
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    auto family = complete_family(pairing, matchings, settled, objections, rounds, random);
    if (!family) break;
    const std::vector<Objection> fresh = critic(*family, settled);
    if (fresh.empty()) return family;
    for (const Objection& objection : fresh) std::erase(settled, objections.emplace_back(objection).front());
  }
  return std::nullopt;
}

}  // namespace avoidance::gadgets
