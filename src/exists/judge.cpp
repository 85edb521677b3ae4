#include "exists/judge.hpp"

#include "solve/solver.hpp"

namespace avoidance::exists {

Judge::Judge(const Case& subject, const JudgePlan& plan, OnWin on_win, const Limits& limits)
    : on_win_(std::move(on_win)),
      limits_(limits),
      orbits_(subject.line_orbits(limits)),
      words_((orbits_->count() + 63) / 64) {
  if (!plan.by_graph) {
    limits_.memory = std::min(limits.memory, static_cast<std::size_t>(plan.setup.bytes));
    return;
  }
  graph_ = subject.tables.graph(subject.group, limits);
  limits.require_memory(graph_cost(subject.group).bytes + Sweep::estimated_bytes(graph_->size()), "a sweep");
  batch_.emplace(*graph_, *orbits_);
}

void Judge::add(orbits::OrbitMaskView lines) {
  constexpr std::size_t most_waiting = 64 * lane_count;  // games that differ only in long lines share a lane
  if (!batch_) return search_game(orbits::orbits_in(lines));
  for (const std::uint64_t word : lines) waiting_.push_back(word);
  lanes_.push_back(batch_->add(lines));
  if (batch_->full() || lanes_.size() == most_waiting) flush();
}

void Judge::add(const OrbitList& lines) {
  orbits::OrbitMask mask(words_);
  for (const OrbitIndex line : lines) orbits::add_orbit(mask, line);
  add(orbits::OrbitMaskView(mask));
}

void Judge::flush() {
  if (lanes_.empty()) return;
  limits_.check();
  Sweep& sweep = batch_->load();
  const Lanes wins = sweep.wins(Player::first);
  work_ += static_cast<double>(2 * (sweep.loads() - loads_) + 20 * (waiting_.size() + graph_->set_orbits().count()));
  loads_ = sweep.loads();
  for (std::size_t game = 0; game < lanes_.size(); ++game) {
    if (wins[lanes_[game]]) on_win_(orbits::orbits_in({&waiting_[game * words_], words_}));
  }
  waiting_.clear();
  lanes_.clear();
}

void Judge::search_game(const OrbitList& lines) {
  limits_.check();
  const Game game = game_of(*orbits_, lines, limits_);
  Solver solver(game, Rules::avoid, limits_, orbits_->group());
  const bool first_wins = solver.can_reach({}, Goal::win);
  work_ += 1e5 + static_cast<double>(200 * solver.nodes() + 500 * game.lines().size());
  if (first_wins) on_win_(lines);
}

}  // namespace avoidance::exists
