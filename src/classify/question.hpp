#pragma once

#include <optional>
#include <string_view>

#include "game/rules.hpp"
#include "groups/named_group.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::classify {

// How games are solved.
enum class Method { automatic, sweep, search };
// How each class comes to be counted once.
enum class Isomorphs {
  automatic,
  lattice,  // under its full automorphism group, storing nothing
  table,    // by a table of canonical forms
};

struct Question {
  int degree = 1;
  SizeRange sizes;
  std::optional<NamedGroup> group;  // with its normaliser; none means every transitive game
  std::optional<Outcome> outcome;   // the outcome of interest
  bool count_only = false;
  bool theorems = true;
  Method method = Method::automatic;
  Isomorphs isomorphs = Isomorphs::automatic;
  orbits::Engine engine = orbits::Engine::nauty;

  // Whether a theorem rules out the outcome of interest for every game that this group preserves.
  bool skips(const NamedGroup& named) const {
    return theorems && !count_only && outcome == Outcome::first && named.involution;
  }
};

std::string_view to_string(Method method);
std::string_view to_string(Isomorphs isomorphs);
std::string_view to_string(orbits::Engine engine);
// These throw InputError, naming what is allowed.
Method parse_method(std::string_view text);
Isomorphs parse_isomorphs(std::string_view text);
orbits::Engine parse_engine(std::string_view text);

Json question_json(const Question& question);
Question question_from_json(const Json& json);

}  // namespace avoidance::classify
