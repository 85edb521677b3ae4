// One thread's depth-first search. Threads run the same search and meet only in the table: after a position's first
// move has failed, each puts off the moves that another is working on (Weill's ABDADA, 1996).
#pragma once

#include <functional>
#include <vector>

#include "solve/images.hpp"
#include "solve/journal.hpp"
#include "solve/moves.hpp"
#include "solve/table.hpp"

namespace avoidance {

// What the workers have in common. Only the table changes while they run.
struct SearchContext {
  Rules rules;
  PointSet board;
  LineIndex lines;
  Table table;
  PositionImages images;
  int points_to_look_ahead = 0;
  decltype(SolverJournal::on_scored) on_scored;
  std::uint64_t least_scored_nodes = UINT64_MAX;
};

class alignas(64) Worker {
 public:
  // Called now and then with the nodes searched and the slots filled since the last call. False ends the run.
  using Checkpoint = std::function<bool(std::uint64_t nodes, std::size_t filled)>;

  explicit Worker(SearchContext& context);

  // `open` if the checkpoint ended the run.
  Answer run(Claims claims, Question question, bool has_company, const Checkpoint& checkpoint);
  // The order in which a run would try points. Under the achievement rules the mover must have no winning point.
  MoveList moves(Claims claims);
  std::size_t bytes() const;

 private:
  // A position that is being searched and has an entry in the table.
  struct Visit {
    Claims key;
    int threshold;
  };

  Node root(Claims claims, Question question);
  Answer search(Node node, bool may_defer);
  Answer search_with_table(const Node& node, Claims key, bool may_defer);
  bool has_known_success(const Node& node, const MoveList& moves);
  Answer try_moves(const Node& node);
  Answer try_point(const Node& node, int point, bool may_defer);
  bool report();
  bool should_unwind();

  SearchContext& context_;
  std::vector<Side> sides_;  // by the number of free points; the last two are the root's
  std::vector<Visit> path_;
  const Checkpoint* checkpoint_ = nullptr;
  bool has_company_ = false;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_nodes_ = 0;
  std::size_t filled_ = 0;
  // While `open` is passed up: the place in the path that another thread has answered, if any, and its answer.
  std::optional<std::pair<std::size_t, Answer>> overtaken_;
};

}  // namespace avoidance
