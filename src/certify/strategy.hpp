// A strategy as a graph of positions reduced by symmetry. doc/certificates.md gives the meaning of every part.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "solve/solver.hpp"

namespace avoidance::certify {

// How play goes on from a position with the opponent to move.
struct Link {
  enum class Kind : std::uint8_t {
    end,      // the game is over
    node,     // the symmetry takes the position to that of the node
    reserve,  // the owner plays within the reserve, first taking the points that are now safe for the opponent
  };

  Kind kind = Kind::end;
  std::uint32_t node = 0;      // from 1
  std::uint32_t symmetry = 0;  // from 1; 0 is the identity
  PointSet reserve = 0;

  // Of a link that ends its branch.
  Link image_under(const Permutation& by) const { return {.kind = kind, .reserve = by.image(reserve)}; }
};

// The owner's turn. The reply is empty if there is none to make.
struct Turn {
  PointSet reply = 0;
  Link next;
};

struct Step {
  int move = 0;
  Turn answer;
  Link going_on;  // under the plus rules: if the opponent claims more in the same turn
};

// A position with the opponent to move, and a step for each move that does not lose at once.
struct Node {
  PointSet first = 0;
  PointSet second = 0;
  std::vector<Step> steps;
};

struct StrategyRequest {
  Rules rules = Rules::avoid;
  Position start;
  Player owner = Player::first;
  Goal goal = Goal::win;
};

struct StrategyGraph {
  StrategyRequest request;
  std::vector<Permutation> symmetries;  // symmetry k is at k - 1
  std::vector<Node> nodes;              // node k is at k - 1, and links only to earlier ones
  Turn start;                           // with no reply if the opponent moves first
};

// Numbers symmetries from 1, and passes each on when it first appears.
class SymmetryNumbers {
 public:
  explicit SymmetryNumbers(std::function<void(const Permutation&)> on_new) : on_new_(std::move(on_new)) {}
  std::uint32_t operator()(const Permutation& symmetry);

 private:
  std::function<void(const Permutation&)> on_new_;
  std::map<Permutation, std::uint32_t> numbers_;
};

// Passes on the nodes in order, keeps only their positions, and returns the start. `symmetry` is any group of
// automorphisms, and the solver is for the same game and rules. Throws InputError if the owner cannot reach the goal,
// and LimitReached.
Turn extract_strategy(const Game& game, const Group& symmetry, Solver& solver, const StrategyRequest& request,
                      SymmetryNumbers& numbers, const std::function<void(Node)>& on_node, const Limits& limits);

// The whole graph under the game's full group, for boards of up to 64 points.
StrategyGraph strategy_graph(const Game& game, const StrategyRequest& request, const Limits& limits = {});

}  // namespace avoidance::certify
