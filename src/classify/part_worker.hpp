#pragma once

#include <array>
#include <functional>
#include <memory>

#include "classify/plan.hpp"
#include "orbits/antichains.hpp"
#include "sweep/batch.hpp"

namespace avoidance::classify {

// What the threads that work on a part share. The part must outlive it.
class OpenPart {
 public:
  OpenPart(const Question& question, const Part& part, const Limits& limits);
  OpenPart(const OpenPart&) = delete;
  OpenPart& operator=(const OpenPart&) = delete;

  const Part& part() const { return part_; }
  const orbits::OrbitPoset& poset() const { return poset_; }
  const orbits::Antichains& antichains() const { return antichains_; }
  double symmetries() const { return static_cast<double>(antichains_.symmetry_count()); }
  // Nothing if the games are searched one by one, or not solved.
  const std::optional<PositionGraph>& graph() const { return graph_; }
  SetFamily lines(orbits::OrbitMaskView orbits) const { return poset_.orbits().family(orbits::orbits_in(orbits)); }
  double bytes(int threads) const;

 private:
  const Part& part_;
  orbits::OrbitPoset poset_;
  orbits::Antichains antichains_;
  std::optional<PositionGraph> graph_;
};

struct ListedClass {
  Game game;
  std::optional<Outcome> outcome;  // none under count_only
  Integer automorphisms;
  std::string group_name;  // nTk, or empty
};
using ClassListener = std::function<void(const ListedClass&)>;

// Solves and counts the classes that one thread is given from one part.
class PartWorker {
 public:
  // With rows, the worker confirms every win, every listed class and a sample of the others by a second method, and
  // throws CheckFailed on a difference. All arguments must outlive it.
  PartWorker(const Question& question, const OpenPart& open, const Limits& limits,
             const std::vector<Row>* rows = nullptr, const ClassListener* listener = nullptr);

  // Chooses the unit's sample. Samples depend on the units alone, and so not on threads or shards.
  void begin_unit(std::uint64_t unit);
  void add(const orbits::Antichain& antichain, int row);
  Tally finish_unit();
  std::uint64_t finished() const { return finished_; }

 private:
  struct Waiting {
    PointSet sizes = 0;
    int row = 0;
    int lane = 0;
  };
  using Counters = std::array<std::uint64_t, 4>;  // second, draw, first, not solved

  bool theorem_excludes_first(PointSet sizes) const;
  Outcome search(orbits::OrbitMaskView lines, bool theorems) const;
  void solve_waiting();
  void record(const Waiting& waiting, orbits::OrbitMaskView lines, std::optional<Outcome> outcome);
  void examine(int row, orbits::OrbitMaskView lines, std::optional<Outcome> outcome, bool sampled, bool listed);

  const Question& question_;
  const OpenPart& open_;
  const Limits& limits_;
  const std::vector<Row>* rows_;
  const ClassListener* listener_;

  std::unique_ptr<SweepBatch> batch_;
  std::vector<Waiting> waiting_;
  std::vector<std::uint64_t> waiting_lines_;
  bool first_may_win_ = false;

  std::map<std::pair<int, PointSet>, Counters> counters_;
  // The counters last used, by a hash of their key: the map is too slow to ask for every class.
  std::array<decltype(counters_)::value_type*, 256> recent_{};
  Tally tally_;
  std::uint64_t finished_ = 0;
  std::uint64_t next_sample_ = 0;
  bool sample_outcome_ = false;
};

}  // namespace avoidance::classify
