// Proofs that the first player wins under the avoidance rules, from how a game is built. A construction says that
// itself. In a list of lines it is looked for, whatever the labels. Finding no proof proves nothing.
#pragma once

#include "constructions/strategy.hpp"

namespace avoidance {

// Up to here a search takes no time, and is preferred to a proof.
inline constexpr int points_quickly_searched = 20;

// The points that an involutory automorphism fixes are a *core* if every line that has points both inside and outside
// holds two that are swapped. The first player replies by the involution outside the core, so he never owns a swapped
// pair, and owns a line outside only after the opponent. So if he wins the game of the lines within the core, he wins.
struct WinProof {
  enum class Kind {
    search,    // the solver says so; only for a part
    majority,  // the paper's game with these sizes, which `permutation` takes to this one
    even,      // likewise
    isbell,    // the game of an Isbell family, which has no explicit strategy
    mirror,    // `permutation` is a mirror, and counting forbids a draw
    copies,    // `permutation` swaps whole components, and `part` is for its core
    product,   // any other core
    lift,      // `part` is for the game that was lifted, and `blocks` are as in lift_keeps_win
    gadget,    // the gadget game
    maker,     // the Maker form, of majorities of `sizes` copies of the sets that the strategy of `part` builds
    shadow,    // a shadow game
  };

  Kind kind = Kind::search;
  AnyGame game;
  Permutation permutation;
  std::vector<int> sizes;
  SetFamily blocks;
  std::shared_ptr<const WinProof> part;

  // One of proof_names.
  std::string_view name() const;
  // This proof, that of its part, and so on.
  std::vector<const WinProof*> steps() const;
};

inline constexpr std::array<std::string_view, 11> proof_names{
    "search", "majority", "even", "isbell", "mirror", "union", "product", "lift", "gadget", "maker", "shadow"};

// These throw LimitReached. The first tries all that the other two do.
std::optional<WinProof> prove_win(const AnyGame& game, const Limits& limits = {});
std::optional<WinProof> prove_win_without_group(const AnyGame& game, const Limits& limits);
std::optional<WinProof> prove_win_by_involution(const AnyGame& game, const Group& automorphisms, const Limits& limits);

// Nothing if the proof rests on an Isbell family. It needs the games of only a gadget or a shadow, and of the parts
// that are searched or below a lift or the Maker form.
std::optional<Strategy> winning_strategy(const WinProof& proof);

// The single steps, each in its construction's file. A union and a lift are such a construction, or a list of lines.
std::optional<WinProof> prove_union(const AnyGame& game, const Limits& limits);
std::optional<WinProof> prove_product(const AnyGame& game, const Limits& limits);
std::optional<WinProof> prove_lift(const AnyGame& game, const Limits& limits);
// The step with a proof for its part, if the part is a win.
std::optional<WinProof> resting_on(const AnyGame& part, WinProof step, const Limits& limits);

// Follows a winning strategy of the first player on the points that an involution fixes, which it numbers in order,
// and elsewhere replies by the involution.
Strategy core_strategy(std::string name, Strategy in_core, const Permutation& involution);
// For a lift of `base`, whose board holds `blocks`, as in lift_keeps_win. Follows the strategy for `base` until the
// opponent owns one of its lines.
Strategy lifted_strategy(Strategy for_base, const AnyGame& base, SetFamily blocks);

}  // namespace avoidance
