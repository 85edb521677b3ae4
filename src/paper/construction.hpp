#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace avoidance {

enum class Family { majority, even, isbell, prime, torus, sim_like, disjoint_union, lift, product };

// A transitive game, described without listing its lines.
struct Construction {
  std::string name;  // as `construction_named` reads it
  Family family = Family::even;
  std::vector<int> numbers;         // the family's parameters
  std::vector<Construction> parts;  // the games that it is made from
  Group group;                      // a transitive group of automorphisms, often not the full one
  std::vector<int> line_sizes;      // increasing
  Integer line_count;
  std::function<SetFamily(const Limits&)> list_lines;

  int points() const { return group.degree; }
  bool listable() const { return line_count <= max_lines; }
  // Throws InputError, with the number of lines, if the game is too large to list.
  Game game(const Limits& limits = {}) const;
};

Integer binomial(int n, int k);
// Throws InputError if the board of the game `name` is too large, and otherwise returns its size.
int checked_points(const Integer& points, const std::string& name);
// Throws InputError if there are too many lines, and LimitReached if they do not fit in memory.
void require_listable(const Integer& lines, int line_size, const std::string& name, const Limits& limits);
// The permutation that takes each point x to image(x).
Permutation permutation_by(int degree, const std::function<int(int)>& image);
// Calls visit(chosen) for each increasing list of `size` numbers below `count`, in lexicographic order.
void for_each_combination(int count, int size, const std::function<void(const PointList&)>& visit);

}  // namespace avoidance
