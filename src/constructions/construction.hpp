#pragma once

#include <functional>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "base/json_forward.hpp"
#include "game/game.hpp"

namespace avoidance {

enum class Family {
  majority,
  even,
  isbell,
  prime,
  torus,
  sim_like,
  disjoint_union,
  lift,
  product,
  orbits,
  gadget,
  maker,
  shadow
};

using RandomBits = std::mt19937_64;
inline constexpr int no_point = -1;

// Unless it is exact, it is only a lower bound, which is above max_lines and is never shown.
struct LineCount : Integer {
  LineCount(Integer count = 0, bool is_exact = true)  // NOLINT(google-explicit-constructor)
      : Integer(std::move(count)), exact(is_exact) {}

  bool exact = true;
};
// "too many lines to count", and null, unless it is exact.
std::string counted(const LineCount& count, std::string_view noun);
Json count_json(const LineCount& count);

// Sets of one size, any two of which meet. See maker_form.hpp.
struct MakerFamily {
  int points = 0;
  int size = 0;
  std::function<std::optional<PointList>(const PointList& set)> member_within;
  std::vector<Integer> holding;  // by size, the numbers of sets that hold a member; it may stop at `size`
};

// A transitive game, given by a rule in place of a list of its lines.
struct Construction {
  std::string name;  // as `construction_named` reads it
  Family family = Family::even;
  std::vector<int> numbers;         // the family's parameters
  std::vector<Construction> parts;  // the games that it is made from
  Group group;                      // a transitive group of automorphisms, often not the full one
  std::vector<int> line_sizes;      // increasing
  LineCount line_count;
  std::function<SetFamily(const Limits&)> list_lines;
  // A line within an increasing list of points. `newest` is no_point, or saves work: it is one of the points, without
  // which the others hold no line.
  std::function<std::optional<PointList>(const PointList& set, int newest)> line_within;
  // Every line is equally likely, except in a lift.
  std::function<PointList(RandomBits&)> random_line;
  std::vector<Integer> counts_by_size;  // beside line_sizes; may be empty if there is one size
  // By size up to `most`, the numbers of sets that hold no line. Empty where no formula is known.
  std::function<std::vector<Integer>(int most)> line_free_counts;
  // An automorphism of order 2 that fixes no point, or on an odd board is a mirror.
  std::optional<Permutation> involution;
  bool counting_forbids_draws = false;        // every two-colouring has a line in one colour
  std::function<MakerFamily()> maker_family;  // the sets that its strategy builds; may be empty

  std::map<int, Integer> lines_of_size() const;
  void set_line_counts(const std::map<int, Integer>& of_size);
  int points() const { return group.degree; }
  bool listable() const { return line_count <= max_lines; }
  // Throws InputError, with the number of lines, if the game is too large to list.
  Game game(const Limits& limits = {}) const;
};

// For a game that has its group and its one line size, and many of the sets of that size as lines: sets `list_lines`
// and `random_line`.
void list_and_sample_by(Construction& game, const std::function<bool(const PointList&)>& is_line);

// False if it has no line.
bool has_one_line_size(const Game& game);
// The sets of that size that are no lines.
SetFamily sets_beside_the_lines(const Game& game);
std::optional<PointList> listed_line_within(const Game& game, const PointList& set);

Integer binomial(int n, int k);
// Throws InputError if the board of the game `name` is too large, and otherwise returns its size.
int checked_points(const Integer& points, const std::string& name);
// Throws InputError if there are too many lines, and LimitReached if they do not fit in memory.
void require_listable(const Integer& lines, int line_size, const std::string& name, const Limits& limits);
// The permutation that takes each point x to image(x).
Permutation permutation_by(int degree, const std::function<int(int)>& image);
// Calls visit(chosen) for each increasing list of `size` numbers below `count`, in lexicographic order.
void for_each_combination(int count, int size, const std::function<void(const PointList&)>& visit);

int random_below(int count, RandomBits& random);
// `size` of the points, increasing.
PointList random_subset(PointList points, int size, RandomBits& random);
// An index, with a probability in proportion to its weight.
std::size_t random_by_weight(const std::vector<Integer>& weights, RandomBits& random);
PointList all_points(int count);
std::vector<bool> membership(int points, const PointList& members);

}  // namespace avoidance
