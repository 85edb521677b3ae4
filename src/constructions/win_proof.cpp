#include "constructions/win_proof.hpp"

#include "constructions/families.hpp"
#include "constructions/gadget.hpp"
#include "constructions/maker_form.hpp"
#include "constructions/names.hpp"
#include "constructions/wins.hpp"
#include "orbits/symmetry.hpp"
#include "solve/solve.hpp"

namespace avoidance {
namespace {

using Kind = WinProof::Kind;

// Whether a construction has the same lines as its one part.
bool is_its_part(const Construction& built) {
  return (built.family == Family::disjoint_union && built.numbers[0] == 1) ||
         (built.family == Family::lift && built.line_sizes == built.parts[0].line_sizes);
}

std::optional<WinProof> prove_construction(const AnyGame& game, const Limits& limits) {
  const Construction& built = *game.construction();
  if (is_its_part(built)) return prove_win_without_group(built.parts[0], limits);
  switch (built.family) {
    case Family::majority:
      return WinProof{Kind::majority, game, Permutation::identity(game.points()), built.numbers};
    case Family::even:
      return WinProof{Kind::even, game, Permutation::identity(game.points())};
    case Family::isbell:
      return game.points() > points_quickly_searched ? std::optional(WinProof{Kind::isbell, game}) : std::nullopt;
    case Family::torus:
      if (built.numbers[0] != 3 || built.numbers[1] < 2) return std::nullopt;
      return WinProof{Kind::mirror, game, built.involution.value()};
    case Family::disjoint_union:
      return prove_union(game, limits);
    case Family::product:
      return prove_product(game, limits);
    case Family::lift:
      return prove_lift(game, limits);
    case Family::gadget:
      return WinProof{Kind::gadget, game};
    case Family::shadow:
      return WinProof{Kind::shadow, game};
    case Family::maker:
      return resting_on(built.parts[0], {Kind::maker, game, {}, {built.numbers.begin() + 1, built.numbers.end()}},
                        limits);
    default:
      return std::nullopt;
  }
}

std::optional<WinProof> recognise_majority_or_even(const AnyGame& any, const Limits& limits) {
  const Game& game = any.listed();
  constexpr int most_points_listable = 36;
  if (game.points() > most_points_listable || !has_one_line_size(game)) return std::nullopt;
  const int size = static_cast<int>(game.lines().front().size());
  for (const std::string& name : first_player_wins(game.points(), {size, size})) {
    if (!name.starts_with("majority:") && !name.starts_with("even:")) continue;
    const Construction win = construction_named(name);
    if (win.line_count != game.lines().size()) continue;
    const Game original = win.game(limits);
    std::optional<Permutation> map = Permutation::identity(game.points());
    if (original != game) {
      map = win.family == Family::majority
                ? orbits::find_isomorphism(game.points(), sets_beside_the_lines(original), sets_beside_the_lines(game),
                                           limits)
                : orbits::find_isomorphism(game.points(), original.lines(), game.lines(), limits);
    }
    if (map) return WinProof{win.family == Family::even ? Kind::even : Kind::majority, any, *map, win.numbers};
  }
  return std::nullopt;
}

std::optional<WinProof> prove_listed(const AnyGame& game, const Limits& limits) {
  if (game.listed().lines().empty()) return std::nullopt;
  for (const auto prove : {prove_union, recognise_majority_or_even, prove_lift}) {
    if (auto proof = prove(game, limits)) return proof;
  }
  return std::nullopt;
}

// For a first-player win that has no strategy in the paper.
Strategy searched_strategy(const Game& game) {
  const auto solver = std::make_shared<Solver>(game, Rules::avoid);
  const auto move = [solver](const PlayedBoard& board, Memory&) {
    Position position;
    for (const int point : board.moves()) position = position.after(orbits::singleton(point));
    for (int point = 0; point < board.points(); ++point) {  // the least, so that a play can be repeated
      if (board.is_free(point) && solver->outcome_after(position, orbits::singleton(point)) == Outcome::first)
        return point;
    }
    throw InputError("the game is over");
  };
  return {"search", Player::first, true, move};
}

}  // namespace

std::string_view WinProof::name() const { return proof_names.at(static_cast<std::size_t>(kind)); }

std::vector<const WinProof*> WinProof::steps() const {
  std::vector<const WinProof*> all;
  for (const WinProof* step = this; step != nullptr; step = step->part.get()) all.push_back(step);
  return all;
}

std::optional<WinProof> prove_win_without_group(const AnyGame& game, const Limits& limits) {
  if (game.construction() == nullptr) return prove_listed(game, limits);
  std::optional<WinProof> proof = prove_construction(game, limits);
  if (proof || !game.quick_to_list()) return proof;
  proof = prove_listed(game.listed(limits), limits);
  if (proof) proof->game = game;
  return proof;
}

std::optional<WinProof> resting_on(const AnyGame& part, WinProof step, const Limits& limits) {
  std::optional<WinProof> proof = prove_win(part, limits);
  if (!proof && part.points() <= orbits::max_set_points && part.listable()) {
    const Solution solution = solve(part.listed(limits), {}, limits);
    if (!solution.outcome()) throw LimitReached(solution.stopped);
    if (solution.outcome() == Outcome::first) proof = WinProof{Kind::search, part};
  }
  if (!proof) return std::nullopt;
  step.part = std::make_shared<const WinProof>(std::move(*proof));
  return step;
}

std::optional<WinProof> prove_win(const AnyGame& game, const Limits& limits) {
  if (auto proof = prove_win_without_group(game, limits); proof || !game.quick_to_list()) return proof;
  const Group group = orbits::find_symmetry(game.points(), game.listed(limits).lines(), {}, limits).group;
  return prove_win_by_involution(game, group, limits);
}

std::optional<Strategy> winning_strategy(const WinProof& proof) {
  const std::optional<Strategy> in_part = proof.part ? winning_strategy(*proof.part) : std::nullopt;
  if (proof.part && !in_part) return std::nullopt;
  switch (proof.kind) {
    case Kind::search:
      return searched_strategy(proof.game.listed());
    case Kind::majority:
      return relabelled_strategy(bucket_strategy(proof.sizes), proof.permutation);
    case Kind::even:
      return relabelled_strategy(even_strategy(), proof.permutation);
    case Kind::mirror: {
      Strategy mirror = mirror_strategy(proof.permutation);
      mirror.wins = true;
      return mirror;
    }
    case Kind::copies:
    case Kind::product:
      return core_strategy(std::string(proof.name()), in_part.value(), proof.permutation);
    case Kind::lift:
      return lifted_strategy(in_part.value(), proof.part->game, proof.blocks);
    case Kind::gadget:
    case Kind::shadow:
      return gadget_strategy(gadget_of(*proof.game.construction()));
    case Kind::maker:
      return maker_strategy(in_part.value(), proof.part->game.points(), proof.part->game.shortest_line(), proof.sizes);
    case Kind::isbell:
      break;
  }
  return std::nullopt;
}

}  // namespace avoidance
