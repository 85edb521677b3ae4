#pragma once

#include <functional>

#include "exists/task.hpp"
#include "sweep/batch.hpp"

namespace avoidance::exists {

// Solves a stream of games, given as sets of a case's line orbits, and tells of those that the first player wins, in
// their order. For one thread.
class Judge {
 public:
  using OnWin = std::function<void(const OrbitList& lines)>;

  Judge(const Case& subject, const JudgePlan& plan, OnWin on_win, const Limits& limits);

  const SetOrbits& orbits() const { return *orbits_; }
  // The number of games that are best added between flushes.
  int batch_size() const { return batch_ ? lane_count : 1; }
  double work() const { return work_; }

  void add(orbits::OrbitMaskView lines);
  void add(const OrbitList& lines);
  // Solves the games that are still waiting.
  void flush();

 private:
  void search_game(const OrbitList& lines);

  OnWin on_win_;
  Limits limits_;
  std::shared_ptr<const SetOrbits> orbits_;
  std::shared_ptr<const PositionGraph> graph_;
  std::optional<SweepBatch> batch_;
  std::size_t words_;
  std::vector<std::uint64_t> waiting_;  // `words_` for each game
  std::vector<int> lanes_;              // by waiting game
  std::uint64_t loads_ = 0;
  double work_ = 0;
};

}  // namespace avoidance::exists
