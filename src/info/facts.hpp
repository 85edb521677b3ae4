// What `avoid info` says about a game.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "game/theorems.hpp"
#include "info/transitivity.hpp"

namespace avoidance {

struct GameFacts {
  std::map<int, std::size_t> lines_of_size;
  orbits::Symmetry symmetry;
  int point_orbits = 0;
  bool primitive = false;
  LineOrbits line_orbits;
  DrawFinding draws;                  // under the avoidance rules
  std::optional<bool> isbell_family;  // whether the lines generate one; undecided along with the draws

  // The library of groups has the last word on these.
  InvolutionFinding involution;  // fixed-point-free
  std::string group_name;
  std::string usual_group_name;
  std::string name;  // the canonical one, if the game has one

  bool transitive() const { return point_orbits <= 1; }
  // Whether the library could name the group, or must settle the involution.
  bool needs_library() const;
};

// Without a deadline in the limits, the question of a draw gets a few seconds. Throws LimitReached.
GameFacts find_facts(const Game& game, const Limits& limits = {});

}  // namespace avoidance
