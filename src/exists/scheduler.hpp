#pragma once

#include <condition_variable>
#include <list>

#include "exists/ledger.hpp"
#include "exists/plan.hpp"

namespace avoidance::exists {

// Gives turns to the tasks of all open groups, on all threads. The next turn goes to the task that will then have had
// the least work, weighted by its handicap, and each task's turns double in length. So cheap tasks, and large groups,
// come first, and none is starved.
class Scheduler {
 public:
  // The work ends once `done` says so. The ledger and the options must outlive this.
  Scheduler(Ledger& ledger, const SearchOptions& options, std::function<bool()> done, Limits limits);

  // Returns the limit that left work undone, if one did.
  StopReason run();

 private:
  struct Job {
    int group = 0;
    PlannedTask planned;
    Conditions useful;  // of its part
    Cost setup;
    double handicap = 1;
    double spent = 0;
    int running = 0;
    std::atomic<bool> retired = false;

    double budget() const { return std::max({1e6, setup.work, spent}); }
    double priority() const { return (spent + budget()) * handicap; }
  };

  struct Win {
    int group = 0;
    Method method = Method::sweep;
    Turn turn;
  };

  void work(const Limits& limits);
  Job* next_job();
  void take_turn(Job& job, std::unique_lock<std::mutex>& lock, const Limits& limits);
  void end_turn(Job& job, Turn turn);
  void retire_settled_jobs();
  void settle(const Win& win);

  Ledger& ledger_;
  const SearchOptions& options_;
  std::function<bool()> done_;
  Limits limits_;
  Tables tables_;
  std::list<Job> jobs_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<bool> paused_ = false;  // a win waits to be confirmed, or the work is done
  std::vector<Win> wins_;
  int running_ = 0;
  double reserved_bytes_ = 0;
  double total_work_ = 0;
  bool short_of_memory_ = false;
};

}  // namespace avoidance::exists
