#include "atlas/gadgets/circuit.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_map>
#include <utility>

namespace avoidance::gadgets {
namespace {

class CircuitBuilder {
 public:
  CircuitBuilder(const Pairing& pairing, Breaker breaker, const std::function<Membership(Mask)>& membership)
      : pairing_(pairing), breaker_(breaker), membership_(membership) {
    for (const Mask set : pairing.transversals()) {
      if (membership(set) != Membership::always) doubtful_.push_back(set);
    }
  }

  Circuit build() {
    const Mask opening = Mask{1} << pairing_.opening();
    circuit_.output = waiting(opening, ((Mask{1} << pairing_.points()) - 1) ^ opening);
    return std::move(circuit_);
  }

 private:
  // Breaker is to move. At the end he will have as many points as Maker, and at most one will be free.
  int waiting(Mask maker, Mask free) {
    const int moves_left = (std::popcount(free) - 1) / 2;
    if (moves_left == 1) return at_least(2, free, [&](Mask point) { return member(maker | point); });
    const std::uint64_t key = std::uint64_t{maker} << 32 | free;
    if (const auto known = positions_.find(key); known != positions_.end()) return known->second;
    Mask towards_doubt = 0;  // after any other paired reply, he wins by keeping to the pairs
    for (const Mask set : doubtful_) towards_doubt |= (set & maker) == maker ? set : 0;
    const Mask untouched = untouched_pairs(free);
    const Mask moves = breaker_ == Breaker::keeps_to_pairs && moves_left > 2 ? untouched : free;
    return positions_[key] = at_least(std::popcount(moves), moves, [&](Mask taken) {
             const Mask paired =
                 (untouched & taken) != 0 ? Mask{1} << pairing_.mate[std::countr_zero(taken)] : untouched;
             if ((paired & ~towards_doubt) != 0) return Circuit::always;
             return at_least(1, moves_left == 2 ? free ^ taken : paired,
                             [&](Mask reply) { return waiting(maker | reply, free ^ taken ^ reply); });
           });
  }

  Mask untouched_pairs(Mask free) const {
    Mask untouched = 0;
    for (int point = 0; point < pairing_.points(); ++point) {
      const int mate = pairing_.mate[point];
      if (mate >= 0 && (free >> point & free >> mate & 1) != 0) untouched |= Mask{1} << point;
    }
    return untouched;
  }

  int member(Mask set) {
    const auto [place, fresh] = members_.try_emplace(set);
    if (fresh) {
      const Membership membership = membership_(set);
      place->second = membership == Membership::open     ? add({.set = set})
                      : membership == Membership::always ? Circuit::always
                                                         : Circuit::never;
    }
    return place->second;
  }

  // The gate that holds if `needed` of the points have an input that holds. Constants are folded, and equal gates
  // shared.
  template <class Input>
  int at_least(int needed, Mask points, const Input& input_of) {
    std::vector<int> inputs;
    for (;; points &= points - 1) {
      if (needed == 0) return Circuit::always;
      if (std::ssize(inputs) + std::popcount(points) < needed) return Circuit::never;
      if (points == 0) break;
      const int input = input_of(points & -points);
      if (input == Circuit::always) --needed;
      if (input > Circuit::always) inputs.push_back(input);
    }
    if (inputs.size() == 1) return inputs.front();
    std::ranges::sort(inputs);
    const auto [place, fresh] = shared_.try_emplace({needed, inputs});
    if (fresh) place->second = add({needed, std::move(inputs)});
    return place->second;
  }

  int add(Gate gate) {
    const int index = static_cast<int>(circuit_.gates.size());
    for (const int input : gate.inputs) circuit_.gates[input].users.push_back(index);
    circuit_.gates.push_back(std::move(gate));
    return index;
  }

  const Pairing& pairing_;
  Breaker breaker_;
  const std::function<Membership(Mask)>& membership_;
  std::vector<Mask> doubtful_;  // the transversals that the family may lack
  Circuit circuit_;
  std::unordered_map<std::uint64_t, int> positions_;
  std::unordered_map<Mask, int> members_;
  std::map<std::pair<int, std::vector<int>>, int> shared_;
};

}  // namespace

Circuit maker_circuit(const Pairing& pairing, Breaker breaker, const std::function<Membership(Mask)>& membership) {
  return CircuitBuilder(pairing, breaker, membership).build();
}

// Each gate counts the inputs that it can spare, and holds unless that is negative.
std::vector<int> needed_gates(const Circuit& circuit, const std::vector<int>& chosen) {
  std::vector<int> to_spare;
  to_spare.reserve(circuit.gates.size());
  for (const Gate& gate : circuit.gates) to_spare.push_back(-gate.needed);
  const auto flip = [&](int first, int change) {
    for (std::vector<int> flipped{first}; !flipped.empty();) {
      const Gate& gate = circuit.gates[flipped.back()];
      flipped.pop_back();
      for (const int user : gate.users) {
        to_spare[user] += change;
        if (to_spare[user] == std::min(change, 0)) flipped.push_back(user);
      }
    }
  };
  for (const int gate : chosen) flip(gate, 1);
  std::vector<int> needed;
  for (const int gate : chosen) {
    flip(gate, -1);
    if (to_spare[circuit.output] >= 0) continue;
    flip(gate, 1);
    needed.push_back(gate);
  }
  return needed;
}

}  // namespace avoidance::gadgets
