#include "families/evaluator.hpp"

#include <cassert>
#include <utility>

#include "solve/solve.hpp"

namespace avoidance::families {

Game game_of(const orbits::SetOrbits& orbits, const std::vector<OrbitIndex>& lines, const Limits& limits) {
  double count = 0;
  for (const OrbitIndex line : lines) count += static_cast<double>(orbits.length(line));
  if (count > max_lines) throw LimitReached(StopReason::memory, "a game has too many lines to list");
  limits.require_memory(count * (48 + 2 * orbits.degree()), "the list of a game's lines");
  return {orbits.degree(), orbits.family(lines), {}, limits};
}

Evaluator::Evaluator(std::shared_ptr<const orbits::SetOrbits> orbits, Settings settings, Listener listener,
                     Limits limits)
    : orbits_(std::move(orbits)),
      settings_(std::move(settings)),
      listener_(std::move(listener)),
      limits_(std::move(limits)),
      words_(std::max<std::size_t>(1, (orbits_->count() + 63) / 64)) {
  if (settings_.graph) {
    assert(settings_.rules == Rules::avoid);
    batch_.emplace(*settings_.graph, *orbits_);
  } else if (settings_.circuit) {
    const Circuit& circuit = *settings_.circuit;
    program_.emplace(available_instructions().back()).reset(1);
    std::vector<Literal> images(circuit.nodes());
    for (std::uint32_t node = 1; node < circuit.first_gate(); ++node) images[node] = program_->add_variable(0);
    wins_ = program_->add_circuit(circuit, std::vector<double>(circuit.nodes(), 1), images);
    program_->allocate(limits_);
  }
}

void Evaluator::add(orbits::OrbitMaskView lines, bool first_may_win) {
  constexpr std::size_t most_waiting = 64 * lane_count;  // games that differ only in long lines share a lane
  assert(lines.size() >= words_);
  if (batch_size() == 1) return listener_(lines, search(lines));
  for (std::size_t word = 0; word < words_; ++word) waiting_.push_back(lines[word]);
  lanes_.push_back(batch_ ? batch_->add(lines) : static_cast<int>(lanes_.size()));
  first_may_win_ = first_may_win_ || first_may_win;
  if (batch_ ? batch_->full() || lanes_.size() == most_waiting : lanes_.size() == Column::lanes) flush();
}

void Evaluator::add(const std::vector<OrbitIndex>& lines) {
  orbits::OrbitMask mask(words_);
  for (const OrbitIndex line : lines) orbits::add_orbit(mask, line);
  add(orbits::OrbitMaskView(mask));
}

void Evaluator::flush() {
  if (lanes_.empty()) return;
  limits_.check();
  batch_ ? sweep_graph() : run_circuit();
  waiting_.clear();
  lanes_.clear();
  first_may_win_ = false;
}

void Evaluator::sweep_graph() {
  const auto [first, second] = batch_->solve(first_may_win_, !settings_.first_only);
  const std::uint64_t loads = batch_->loads() - std::exchange(loads_, batch_->loads());
  work_ += static_cast<double>(2 * loads + 20 * (waiting_.size() + settings_.graph->set_orbits().count()));
  for (std::size_t game = 0; game < lanes_.size(); ++game) {
    listener_(waiting(game), outcome_from(first[lanes_[game]], second[lanes_[game]]));
  }
}

void Evaluator::run_circuit() {
  for (OrbitIndex orbit = 0; orbit < orbits_->count(); ++orbit) program_->column(variable_literal(orbit)) = {};
  for (std::size_t game = 0; game < lanes_.size(); ++game) {
    for (const OrbitIndex orbit : orbits::orbits_in(waiting(game))) {
      program_->column(variable_literal(orbit)).words[game / 64] |= std::uint64_t{1} << (game % 64);
    }
  }
  program_->run(0);
  work_ += static_cast<double>(2 * settings_.circuit->wires() + 100 * lanes_.size());
  for (std::size_t game = 0; game < lanes_.size(); ++game) {
    const bool second = !settings_.first_only && program_->lane(wins_[1], game);
    listener_(waiting(game), outcome_from(program_->lane(wins_[0], game), second));
  }
}

Outcome Evaluator::search(orbits::OrbitMaskView lines) {
  limits_.check();
  const Game game = game_of(*orbits_, orbits::orbits_in(lines), limits_);
  const auto count_work = [&](std::uint64_t nodes) {
    work_ += 1e5 + static_cast<double>(200 * nodes + 500 * game.lines().size());
  };
  if (settings_.first_only && settings_.rules == Rules::avoid) {
    Solver solver(game, Rules::avoid, limits_, orbits_->group());
    const bool first_wins = solver.can_reach({}, Goal::win);
    count_work(solver.nodes());
    return outcome_from(first_wins, false);
  }
  const Solution solution = solve(game, {.rules = settings_.rules, .theorems = settings_.theorems}, limits_);
  if (!solution.outcome()) throw LimitReached(solution.stopped);
  count_work(solution.nodes);
  return settings_.first_only ? std::max(*solution.outcome(), Outcome::draw) : *solution.outcome();
}

}  // namespace avoidance::families
