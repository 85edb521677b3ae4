// The search under the avoidance and plus rules.
#include <cassert>

#include "solve/moves.hpp"
#include "solve/race.hpp"
#include "solve/worker.hpp"

namespace avoidance {
namespace {

class RaceWorker final : public Worker {
 public:
  explicit RaceWorker(SharedWork& work) : Worker(work), sides_(work.board), plus_(!work.rules.single_points()) {
    assert(work.rules == Rules::avoid || work.rules == Rules::plus);
  }

  MoveList moves(const Moment& moment) override {
    return avoiding_moves(sides_.start(shared().lines, shared().rules, moment, {}));
  }
  std::size_t bytes() const override { return sides_.bytes(); }

 private:
  // With fewer usable points than these, searching again is cheaper than the table, or than a standard image.
  static constexpr int least_points_for_table = 6;
  static constexpr int least_points_for_image = 10;

  static int usable_points(const Remainder& left) { return orbits::set_size(left.mover.safe() | left.other.safe()); }

  Answer answer(const Moment& moment, Target target) override {
    return visit(sides_.start(shared().lines, shared().rules, moment, target), false);
  }

  Answer visit(Remainder left, bool may_defer) {
    if (must_unwind()) return Answer::open;
    if (const Answer found = race_bound(plus_, left); found != Answer::open) return found;
    const int usable = usable_points(left);
    if (usable < least_points_for_table) return try_moves(left);
    const TableKey key{usable < least_points_for_image ? left.claims() : shared().images.standard(left.claims())};
    return remembered(key, left.target, left.decisive, may_defer, [&] { return try_moves(left); });
  }

  // The winner usually has many good moves, and one that leads to a position already settled costs nothing.
  bool has_known_success(const Remainder& left, const MoveList& moves) {
    if (moves.size() < 2 || usable_points(left) < shared().points_to_look_ahead) return false;
    Target reply = left.target.after_turn();
    if (reply.turns >= orbits::set_size(left.open) - 1) reply.turns = Target::any_time;
    for (int place = 0; place < moves.size(); ++place) {
      const Claims after{left.other.side().owned, left.mover.side().owned | orbits::singleton(moves[place])};
      if (shared().table.peek({shared().images.standard(after)}, reply.threshold()) == Answer::no) return true;
    }
    return false;
  }

  // Under the plus rules a move is made a point at a time: the mover may end the turn, or face the same target again.
  Answer try_moves(const Remainder& left) {
    const MoveList moves = avoiding_moves(left);
    if (has_known_success(left, moves)) return Answer::yes;
    return any_succeeds(moves, [&](int point, bool may_defer) {
      const Remainder next = sides_.after(left, point);
      const Answer found = opposite(visit(turn_ended(next), may_defer));
      return found == Answer::no && plus_ && next.mover.safe() != 0 ? visit(next, may_defer) : found;
    });
  }

  SideStack sides_;
  bool plus_;
};

}  // namespace

std::unique_ptr<Worker> make_race_worker(SharedWork& shared) { return std::make_unique<RaceWorker>(shared); }

}  // namespace avoidance
