// Whether Maker owns one of a family's sets after m moves on 2m or 2m + 1 points, as a monotone circuit in the family.
//
// He plays the pairing's opening. Up to his last two moves, which are free, he answers a point of an untouched pair
// with its mate, and any other point with a point of an untouched pair.
#pragma once

#include <functional>
#include <vector>

#include "atlas/gadgets/pairing.hpp"

namespace avoidance::gadgets {

struct Gate {
  int needed = 0;           // so many of the inputs must hold
  std::vector<int> inputs;  // earlier gates
  std::vector<int> users;   // later gates
  Mask set = 0;             // if not empty, the gate says instead that the family has this set
};

struct Circuit {
  static constexpr int never = 0;
  static constexpr int always = 1;
  std::vector<Gate> gates{{.needed = 1}, {.needed = 0}};
  int output = never;
};

enum class Membership { never, always, open };
// A Breaker who keeps to the pairs, until Maker's moves are free, gives a far smaller circuit that holds more often.
enum class Breaker { keeps_to_pairs, plays_anywhere };
Circuit maker_circuit(const Pairing& pairing, Breaker breaker, const std::function<Membership(Mask)>& membership);

// Leaves out each of some set gates in turn, if the output still holds without it. It must hold with all of them.
std::vector<int> needed_gates(const Circuit& circuit, const std::vector<int>& chosen);

}  // namespace avoidance::gadgets
