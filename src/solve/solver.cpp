#include "solve/solver.hpp"

#include "solve/prover.hpp"

namespace avoidance {
namespace {

using orbits::set_size;
using orbits::singleton;

constexpr int any_time = Target::any_time;

PointSet unclaimed(const Prover& prover, const Position& position) { return prover.board() & ~position.claimed(); }

// The result, if the player's points hold a line that ends the game.
std::optional<Outcome> ending(const Prover& prover, Player player, PointSet owned) {
  const std::optional<Outcome> result = prover.rules().on_line(player);
  return result && prover.holds_line(owned) ? result : std::nullopt;
}

// One more point of a turn, and the moment after it, which is the opponent's if the turn ends there.
struct Step {
  int point;
  Moment next;
};

std::vector<Step> steps_from(Prover& prover, const Moment& moment) {
  const Player other = opponent(moment.mover);
  std::vector<Step> steps;
  for (const int point : prover.candidates(moment)) {
    const PointSet mine = moment.claims.mine | singleton(point);
    const PointSet theirs = moment.claims.theirs;
    const bool full = (mine | theirs) == prover.board();
    if (moment.owed == 1 || full) steps.push_back({point, {{theirs, mine}, other, prover.rules().of(other).quota}});
    if (!full && (moment.owed > 1 || prover.rules().of(moment.mover).monotone)) {
      steps.push_back({point, {{mine, theirs}, moment.mover, std::max(moment.owed - 1, 1)}});
    }
  }
  return steps;
}

// A step that keeps the mover's success. To refute a bad one can cost far more than the success did, so all are given
// the same effort, which grows.
Step successful_step(Prover& prover, const Moment& moment, Player attacker, int turns) {
  constexpr std::uint64_t first_effort = 4096;
  std::vector<Step> steps = steps_from(prover, moment);
  for (std::uint64_t effort = first_effort; !steps.empty(); effort *= 4) {
    std::vector<Step> unsettled;
    for (const Step& step : steps) {
      const auto result = ending(prover, moment.mover, moment.claims.mine | singleton(step.point));
      const std::optional<bool> wins =
          result ? std::optional(turns >= 1 && result == win_for(attacker))
                 : prover.wins(step.next, attacker, step.next.mover == moment.mover ? turns : turns - 1, effort);
      if (wins == (attacker == moment.mover)) return step;
      if (!wins) unsettled.push_back(step);
    }
    steps = std::move(unsettled);
  }
  throw std::logic_error("the search found no move to match its own answer");
}

// A move after which the attacker wins within `turns`, if the attacker is to move; otherwise one that prevents it.
std::optional<PointSet> find_move(Prover& prover, const Position& position, Player attacker, int turns) {
  const Player mover = position.to_move;
  const PointSet open = unclaimed(prover, position);
  if (open == 0 || prover.wins(position, attacker, turns) != (attacker == mover)) return std::nullopt;
  PointSet move = 0;
  for (Moment moment = prover.moment_at(position);
       moment.mover == mover && !ending(prover, mover, moment.claims.mine);) {
    const Step step = successful_step(prover, moment, attacker, turns);
    move |= singleton(step.point);
    moment = step.next;
  }
  for (const int point : orbits::points_of(open & ~move)) {  // a turn that has ended the game is still a whole turn
    if (set_size(move) < prover.rules().of(mover).quota) move |= singleton(point);
  }
  return move;
}

}  // namespace

Solver::Solver(const Game& game, Rules rules, const Limits& limits, const std::optional<Group>& symmetry)
    : prover_(std::make_unique<Prover>(game, rules, limits, symmetry)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::use_journal(const SolverJournal& journal) { prover_->use_journal(journal); }

Outcome Solver::outcome(const Position& position) {
  for (const Player player : {Player::first, Player::second}) {
    if (prover_->wins(position, player, any_time)) return win_for(player);
  }
  return Outcome::draw;
}

bool Solver::can_reach(const Position& position, Goal goal) {
  return goal == Goal::win ? prover_->wins(position, position.to_move, any_time)
                           : !prover_->wins(position, opponent(position.to_move), any_time);
}

std::optional<PointSet> Solver::move_reaching(const Position& position, Goal goal) {
  return find_move(*prover_, position, goal == Goal::win ? position.to_move : opponent(position.to_move), any_time);
}

Outcome Solver::outcome_after(const Position& position, PointSet move) {
  const auto result = ending(*prover_, position.to_move, position.owned_by(position.to_move) | move);
  return result ? *result : outcome(position.after(move));
}

int Solver::length(const Position& position) {
  const Outcome result = outcome(position);
  if (result == Outcome::draw)
    return prover_->rules().turns_to_fill(set_size(unclaimed(*prover_, position)), position.to_move);
  const Player winner = result == Outcome::first ? Player::first : Player::second;
  int turns = 0;
  while (!prover_->wins(position, winner, turns)) ++turns;
  return turns;
}

int Solver::length_after(const Position& position, PointSet move) {
  return ending(*prover_, position.to_move, position.owned_by(position.to_move) | move)
             ? 1
             : 1 + length(position.after(move));
}

PointSet Solver::best_move(const Position& position) {
  const Outcome result = outcome(position);
  if (result == Outcome::draw) return move_reaching(position, Goal::draw).value();
  if (result == win_for(position.to_move)) {
    return find_move(*prover_, position, position.to_move, length(position)).value();
  }
  return find_move(*prover_, position, opponent(position.to_move), length(position) - 1).value();
}

bool Solver::holds_line(PointSet set) const { return prover_->holds_line(set); }
void Solver::set_limits(const Limits& limits) { prover_->set_limits(limits); }
std::uint64_t Solver::nodes() const { return prover_->nodes(); }

}  // namespace avoidance
