#include "solve/worker.hpp"

#include <utility>

namespace avoidance {
namespace {

using orbits::set_size;
using orbits::singleton;

constexpr std::uint64_t nodes_between_reports = 512;
// With fewer usable points than these, searching again is cheaper than the table, or than a standard image.
constexpr int least_points_for_table = 6;
constexpr int least_points_for_image = 10;

}  // namespace

Worker::Worker(SearchContext& context) : context_(context), sides_(set_size(context.board) + 2) {}

Node Worker::root(Claims claims, Question question) {
  const PointSet open = context_.board & ~(claims.mine | claims.theirs);
  Side& mover = sides_[sides_.size() - 2];
  Side& other = sides_.back();
  context_.lines.start(claims.mine, open, mover);
  context_.lines.start(claims.theirs, open, other);
  return {{mover, open}, {other, open}, open, question};
}

Answer Worker::run(Claims claims, Question question, bool has_company, const Checkpoint& checkpoint) {
  checkpoint_ = &checkpoint;
  has_company_ = has_company;
  path_.clear();
  overtaken_.reset();
  const Answer answer = search(root(claims, question), false);
  report();
  return answer;
}

MoveList Worker::moves(Claims claims) { return {context_.rules, root(claims, {})}; }

Answer Worker::search(Node node, bool may_defer) {
  if (++nodes_ - reported_nodes_ >= nodes_between_reports && should_unwind()) return Answer::open;
  if (const Answer answer = bound(context_.rules, node); answer != Answer::open) return answer;
  const int usable = set_size(node.mover.safe() | node.other.safe());
  if (usable < least_points_for_table) return try_moves(node);
  const Claims claims{node.mover.side().owned, node.other.side().owned};
  return search_with_table(node, usable < least_points_for_image ? claims : context_.images.standard(claims),
                           may_defer);
}

Answer Worker::search_with_table(const Node& node, Claims key, bool may_defer) {
  const int threshold = node.question.threshold();
  if (const Answer known = context_.table.enter(key, threshold, may_defer, filled_); known != Answer::open)
    return known;
  const std::uint64_t nodes_before = nodes_;
  path_.push_back({key, threshold});
  Answer answer = try_moves(node);
  path_.pop_back();
  if (overtaken_ && overtaken_->first == path_.size()) answer = std::exchange(overtaken_, std::nullopt)->second;

  Table::Finding finding{.nodes = nodes_ - nodes_before};
  if (answer == Answer::yes) finding.at_least = threshold;
  if (answer == Answer::no) finding.at_most = node.decisive ? -1 : threshold - 1;
  // An answer may come cheaply only because an earlier search of the position filled the table.
  const std::uint64_t cost = context_.table.leave(key, finding);
  if (cost >= context_.least_scored_nodes && answer != Answer::open) {
    context_.on_scored({key.mine, key.theirs, finding.at_least, finding.at_most, cost});
  }
  return answer;
}

// The winner usually has many good moves, and one that leads to a position already settled costs nothing.
bool Worker::has_known_success(const Node& node, const MoveList& moves) {
  if (moves.size() < 2 || set_size(node.mover.safe() | node.other.safe()) < context_.points_to_look_ahead) return false;
  Question reply = node.question.after_turn();
  if (reply.turns >= set_size(node.open) - 1) reply.turns = Question::any_time;
  for (int place = 0; place < moves.size(); ++place) {
    const Claims after{node.other.side().owned, node.mover.side().owned | singleton(moves[place])};
    if (context_.table.peek(context_.images.standard(after), reply.threshold()) == Answer::no) return true;
  }
  return false;
}

Answer Worker::try_moves(const Node& node) {
  const MoveList moves(context_.rules, node);
  if (has_known_success(node, moves)) return Answer::yes;
  PointSet deferred = 0;
  for (int place = 0; place < moves.size(); ++place) {
    const Answer answer = try_point(node, moves[place], has_company_ && place > 0);
    if (answer == Answer::yes || answer == Answer::open) return answer;
    if (answer == Answer::deferred) deferred |= singleton(place);
  }
  for (const int place : orbits::points_of(deferred)) {
    if (const Answer answer = try_point(node, moves[place], false); answer != Answer::no) return answer;
  }
  return Answer::no;
}

// Under the plus rules a move is made a point at a time: the mover may end the turn, or face the same question again.
Answer Worker::try_point(const Node& node, int point, bool may_defer) {
  const PointSet open = node.open ^ singleton(point);
  Side& moved = sides_[set_size(open)];
  node.mover.claim(point, moved);
  const Prospects mover(moved, open);
  const Prospects other(node.other.side(), open);
  const Answer reply = search({other, mover, open, node.question.after_turn()}, may_defer);
  if (reply != Answer::yes) return reply == Answer::no ? Answer::yes : reply;
  if (context_.rules != Rules::plus || mover.safe() == 0) return Answer::no;
  return search({mover, other, open, node.question}, may_defer);
}

bool Worker::report() {
  const std::uint64_t nodes = nodes_ - std::exchange(reported_nodes_, nodes_);
  return (*checkpoint_)(nodes, std::exchange(filled_, 0));
}

bool Worker::should_unwind() {
  if (!report()) return true;
  for (std::size_t place = 0; has_company_ && place < path_.size() && !overtaken_; ++place) {
    const Answer answer = context_.table.peek(path_[place].key, path_[place].threshold);
    if (answer != Answer::open) overtaken_ = {place, answer};
  }
  return overtaken_.has_value();
}

std::size_t Worker::bytes() const {
  std::size_t total = 0;
  for (const Side& side : sides_) total += sizeof side + side.long_lines.capacity() * sizeof(PointSet);
  return total;
}

}  // namespace avoidance
