// The strategies of Johnson, Leader and Walters, "Transitive avoidance games", for the avoidance rules.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "paper/strategies/board.hpp"

namespace avoidance {

// What a strategy notes for its next move. It is 0 at the start.
using Memory = int;

struct Strategy {
  std::string name;
  Player player = Player::first;
  bool wins = true;  // otherwise it promises only not to lose
  // For boards reached by following the strategy. It looks only at the owners, the last move and the memory.
  std::function<int(const Board&, Memory&)> move;
};

// The move after a play. Throws InputError unless the play is legal, follows the strategy and leaves it to move.
int move_after(const Strategy& strategy, int points, const std::vector<int>& moves);

// The second player replies by a fixed-point-free involution.
Strategy pairing_strategy(const Permutation& involution);
// The first player claims the involution's one fixed point, and then replies by it.
Strategy mirror_strategy(const Permutation& involution);
// For majority_game(sizes).
Strategy bucket_strategy(const std::vector<int>& sizes);
// For the even games. A move takes time exponential in the size of a bin.
Strategy even_strategy();

// For copies of a game side by side: follows a winning strategy of the first player in copy 0, and in the others
// replies at the same place of the partner copy. `partners` is an involution that fixes only 0.
Strategy copies_strategy(std::string name, Strategy in_first_copy, int copy_size, const Permutation& partners);
// For a lifted union: follows the union's strategy until the opponent owns one of its lines, and from then on moves
// in untouched copies.
Strategy lifted_strategy(Strategy for_union, const Game& whole_union, int copy_size);
// For the image of a game under `map`.
Strategy relabelled_strategy(Strategy strategy, const Permutation& map);

}  // namespace avoidance
