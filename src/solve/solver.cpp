#include "solve/solver.hpp"

#include "solve/search.hpp"

namespace avoidance {
namespace {

using orbits::set_size;
using orbits::singleton;

constexpr int any_time = Question::any_time;

PointSet free_points(const Search& search, const Position& position) { return search.board() & ~position.claimed(); }

// Whether the attacker, after this move, has won or can force a win, within `turns` turns that include the move.
bool wins_after(Search& search, const Position& position, PointSet move, Player attacker, int turns) {
  if (!search.holds_line(position.owned_by(position.to_move) | move)) {
    return search.wins(position.after(move), attacker, turns - 1);
  }
  return turns >= 1 && (attacker == position.to_move) == (search.rules() == Rules::achieve);
}

// A move after which the attacker wins within `turns`, if the attacker is to move; otherwise one that prevents it.
std::optional<PointSet> find_move(Search& search, const Position& position, Player attacker, int turns) {
  const bool wanted = attacker == position.to_move;
  if (free_points(search, position) == 0 || search.wins(position, attacker, turns) != wanted) return std::nullopt;
  for (const int point : search.candidates(position)) {
    if (wins_after(search, position, singleton(point), attacker, turns) == wanted) return singleton(point);
    Position midway = position.after(singleton(point));
    midway.to_move = position.to_move;
    if (search.rules() != Rules::plus || search.holds_line(midway.owned_by(midway.to_move))) continue;
    if (const auto rest = find_move(search, midway, attacker, turns)) return *rest | singleton(point);
  }
  throw std::logic_error("the search found no move to match its own answer");
}

}  // namespace

Solver::Solver(const Game& game, Rules rules, const Limits& limits, const std::optional<Group>& symmetry)
    : search_(std::make_unique<Search>(game, rules, limits, symmetry)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::use_journal(const SolverJournal& journal) { search_->use_journal(journal); }

Outcome Solver::outcome(const Position& position) {
  for (const Player player : {Player::first, Player::second}) {
    if (search_->wins(position, player, any_time)) return win_for(player);
  }
  return Outcome::draw;
}

bool Solver::can_reach(const Position& position, Goal goal) {
  return goal == Goal::win ? search_->wins(position, position.to_move, any_time)
                           : !search_->wins(position, opponent(position.to_move), any_time);
}

std::optional<PointSet> Solver::move_reaching(const Position& position, Goal goal) {
  return find_move(*search_, position, goal == Goal::win ? position.to_move : opponent(position.to_move), any_time);
}

Outcome Solver::outcome_after(const Position& position, PointSet move) {
  if (!holds_line(position.owned_by(position.to_move) | move)) return outcome(position.after(move));
  return win_for(search_->rules() == Rules::achieve ? position.to_move : opponent(position.to_move));
}

int Solver::length(const Position& position) {
  const Outcome result = outcome(position);
  if (result == Outcome::draw) return set_size(free_points(*search_, position));
  const Player winner = result == Outcome::first ? Player::first : Player::second;
  int turns = 1;
  while (!search_->wins(position, winner, turns)) ++turns;
  return turns;
}

int Solver::length_after(const Position& position, PointSet move) {
  return holds_line(position.owned_by(position.to_move) | move) ? 1 : 1 + length(position.after(move));
}

PointSet Solver::best_move(const Position& position) {
  const Outcome result = outcome(position);
  if (result == Outcome::draw) return move_reaching(position, Goal::draw).value();
  if (result == win_for(position.to_move)) {
    return find_move(*search_, position, position.to_move, length(position)).value();
  }
  return find_move(*search_, position, opponent(position.to_move), length(position) - 1).value();
}

bool Solver::holds_line(PointSet set) const { return search_->holds_line(set); }
void Solver::set_limits(const Limits& limits) { search_->set_limits(limits); }
std::uint64_t Solver::nodes() const { return search_->nodes(); }

}  // namespace avoidance
