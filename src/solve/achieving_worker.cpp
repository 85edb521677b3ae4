// The search under the Maker-Breaker and achievement rules, with one point a turn. Both work on the live lines, and key
// the table on the points of those alone.
//
// A Maker-Breaker score counts Breaker's win as a draw, since its length is no property of the live lines. Maker's win
// comes with a zone: he needs only lines whose free points lie in it. So when a move of Breaker's fails, every move
// outside that zone fails too.
#include "solve/compiling.hpp"
#include "solve/proof_numbers.hpp"
#include "solve/worker.hpp"

namespace avoidance {
namespace {

// An equivalent target, so that more of them coincide.
template <class Set>
Target restated(Target target, Set free) {
  if (target.turns >= set_size(free)) return {target.attacking};
  return {target.attacking, target.turns - static_cast<int>((target.turns % 2 == 0) == target.attacking)};
}

int attackers_points(Target target) { return (target.turns + static_cast<int>(target.attacking)) / 2; }

template <class Set>
class AchievingWorker final : public Worker<Set> {
 public:
  AchievingWorker(SharedWork<Set>& work, std::size_t memory_for_proofs)
      : Worker<Set>(work),
        lines_(work.lines.of(Player::first).lines()),
        both_make_(work.rules == Rules::achieve),
        threats_(lines_, both_make_),
        makers_threats_(lines_, false),
        proofs_(lines_, work.images, threats_, memory_for_proofs, contacts()),
        lists_(3 * set_size(work.board) + 4) {
    assert(work.rules == Rules::achieve || work.rules == Rules::maker_breaker);
  }

  MoveList<Set> moves(const Moment<Set>& moment) override {
    const auto [mine, theirs] = start(moment);
    const Survey<Set> mover(*mine);
    const Survey<Set> other(*theirs);
    if (other.winning != 0) return MoveList<Set>(least_point(other.winning));
    return mine->empty() ? ranked_points(*theirs, other, nullptr, false) : ranked_points(*mine, mover, &other, true);
  }

  std::size_t bytes() const override {
    std::size_t total = threats_.bytes() + makers_threats_.bytes();
    for (const LiveLines<Set>& lines : lists_) total += lines.capacity() * sizeof(LiveLine<Set>);
    return total;
  }

 private:
  using State = typename ProofNumbers<Set>::State;
  using Base = Worker<Set>;
  using Base::any_succeeds, Base::free_points, Base::has_company, Base::must_unwind, Base::nodes, Base::remember,
      Base::remembered, Base::shared, Base::was_called_back;

  static constexpr int least_points_for_image = 12;
  static constexpr int effort_for_threats = 50;
  static constexpr int blocks_to_glance_at = 4;
  static constexpr std::uint64_t first_slice = 1 << 12;

  // Takes a list from the pool for as long as it lives.
  class Borrowed {
   public:
    explicit Borrowed(AchievingWorker& worker) : used_(worker.lists_used_), list_(worker.lists_.at(used_++)) {}
    Borrowed(const Borrowed&) = delete;
    ~Borrowed() { --used_; }
    LiveLines<Set>& operator*() const { return list_; }

   private:
    std::size_t& used_;
    LiveLines<Set>& list_;
  };

  std::pair<LiveLines<Set>*, LiveLines<Set>*> start(const Moment<Set>& moment) {
    const auto [mine, theirs] = moment.claims;
    mine_.clear();
    theirs_.clear();
    if (shared().rules.on_line(moment.mover)) find_live_lines(lines_, {mine, theirs}, mine_);
    if (shared().rules.on_line(opponent(moment.mover))) find_live_lines(lines_, {theirs, mine}, theirs_);
    drop_supersets(mine_);
    drop_supersets(theirs_);
    return {&mine_, &theirs_};
  }

  bool must_stop(int count = 1) { return must_unwind(count) || nodes() >= slice_end_; }

  TableKey<Set> key_of(Claims<Set> claims, std::uint16_t form, Set free) const {
    return {set_size(free) < least_points_for_image ? claims : shared().images.standard(claims), form};
  }
  TableKey<Set> key_of(Claims<Set> claims, const Survey<Set>& mover, const Survey<Set>& other) const {
    return key_of(what_matters(shared().board, claims, mover, other), TableKey<Set>::both_make,
                  mover.free | other.free);
  }

  Reached answer(const Moment<Set>& moment, Target target) override {
    slice_end_ = UINT64_MAX;
    if (both_make_) return achievement_answer(moment, target);
    const auto [mine, theirs] = start(moment);
    const bool maker_moves = moment.mover == Player::first;
    if (target.attacking != maker_moves) {  // Breaker attacks, and wins when the board is full
      if (target.turns < set_size(free_points(moment.claims))) return to_reached(maker_moves);
      target = {maker_moves};
    }
    Set zone = 0;
    return maker_moves ? maker_visit(*mine, target, false, zone) : breaker_visit(*theirs, target, false, zone);
  }

  // Depth first is the way to refute an attack, and proof numbers the way to find one. They take turns.
  Reached achievement_answer(const Moment<Set>& moment, Target target) {
    const auto [mine, theirs] = start(moment);
    const Claims<Set> claims = moment.claims;
    const State state{target.attacking ? claims : Claims<Set>{claims.theirs, claims.mine}, target.attacking};
    const bool unhurried = target.turns >= set_size(free_points(claims));
    for (std::uint64_t slice = first_slice;; slice *= 2) {
      if (unhurried && !proofs_.is_full() && (shared().proofs_first || nodes() >= first_slice)) {
        slice_end_ = nodes() + slice * (has_company() ? 32 : 1);
        const Reached wins = proofs_.attacker_wins(state);
        if (wins != Reached::open) return target.attacking ? wins : opposite(wins);
        if (was_called_back()) return Reached::open;
      }
      slice_end_ = unhurried && !proofs_.is_full() ? nodes() + slice : UINT64_MAX;
      const Reached found = visit(claims, *mine, *theirs, target, false);
      if (found != Reached::open || was_called_back()) return found;
    }
  }

  typename ProofNumbers<Set>::Contacts contacts() {
    const auto key = [this](const State& state, const Survey<Set>& attacker, const Survey<Set>& defender) {
      return state.attacker_moves ? key_of(state.claims, attacker, defender)
                                  : key_of({state.claims.theirs, state.claims.mine}, defender, attacker);
    };
    return {[this, key](const State& state, const Survey<Set>& attacker, const Survey<Set>& defender) {
              const Reached known = shared().table.peek(key(state, attacker, defender),
                                                        Target{state.attacker_moves}.template threshold<Set>());
              return state.attacker_moves ? known : opposite(known);
            },
            [this, key](const State& state, bool wins, std::uint64_t cost) {
              const Borrowed attacker(*this);
              const Borrowed defender(*this);
              find_live_lines(lines_, state.claims, *attacker);
              find_live_lines(lines_, {state.claims.theirs, state.claims.mine}, *defender);
              remember(key(state, Survey<Set>(*attacker), Survey<Set>(*defender)), {state.attacker_moves},
                       wins == state.attacker_moves, cost);
            },
            [this](int count) { return must_stop(count); }};
  }

  // Under the achievement rules.
  Reached visit(Claims<Set> claims, const LiveLines<Set>& mine, const LiveLines<Set>& theirs, Target target,
                bool may_defer) {
    if (must_stop()) return Reached::open;
    if (target.turns <= 0) return to_reached(!target.attacking);
    const Survey<Set> mover(mine, target.attacking ? attackers_points(target) : set_capacity<Set>);
    const Survey<Set> other(theirs, target.attacking ? set_capacity<Set> : attackers_points(target));
    if (mover.winning != 0) return Reached::yes;
    const Survey<Set>& attacker = target.attacking ? mover : other;
    if (attacker.can_be_blocked(target.attacking)) return to_reached(!target.attacking);
    if (set_size(other.winning) > 1) return Reached::no;
    target = restated(target, mover.free | other.free);

    const auto try_point = [&](int point, bool defer) {
      const Borrowed moved(*this);
      const Borrowed waiting(*this);
      after_own_point(mine, point, *moved);
      after_rival_point(theirs, point, *waiting);
      return opposite(
          visit({claims.theirs, claims.mine | only_point<Set>(point)}, *waiting, *moved, target.after_turn(), defer));
    };
    if (other.winning != 0) return try_point(least_point(other.winning), may_defer);
    if (mover.forks != 0 && (!target.attacking || target.turns >= 3)) return Reached::yes;
    return remembered(key_of(claims, mover, other), target, false, may_defer, [&] {
      if (!target.attacking) return any_succeeds(ranked_points(theirs, other, &mover, false), try_point);
      if (threats_.find(claims, mine, 0, target.turns, effort_for_threats)) return Reached::yes;
      // What the attacker cannot do against a mere blocker he cannot do at all.
      const Borrowed lines(*this);
      Set zone = 0;
      const Reached as_maker = maker_visit(*lines = mine, target, false, zone);
      return as_maker != Reached::yes || theirs.empty()
                 ? as_maker
                 : any_succeeds(ranked_points(mine, mover, &other, true), try_point);
    });
  }

  // Maker's points in his live lines, and all the points outside those.
  Claims<Set> makers_claims(const Survey<Set>& survey) const {
    return {survey.whole & ~survey.free, shared().board & ~survey.whole};
  }

  Reached maker_visit(LiveLines<Set>& lines, Target target, bool may_defer, Set& zone) {
    if (must_stop()) return Reached::open;
    if (target.turns <= 0) return Reached::no;
    Survey<Set> survey(lines, attackers_points(target));
    if (survey.winning != 0) {
      zone = only_point<Set>(least_point(survey.winning));
      return Reached::yes;
    }
    if (survey.can_be_blocked(true)) return Reached::no;
    drop_twins(lines, survey, attackers_points(target));
    if (survey.can_be_blocked(true)) return Reached::no;
    target = restated(target, survey.free);
    if (const Set part = first_component(lines); part != survey.free)
      return wins_a_part(lines, part, target, may_defer, zone);

    zone = survey.free;
    const Claims<Set> claims = makers_claims(survey);
    return remembered(key_of(claims, TableKey<Set>::maker_to_move, survey.free), target, false, may_defer, [&] {
      if (makers_threats_.find(claims, lines, 0, target.turns, effort_for_threats)) {
        zone = makers_threats_.found().points;
        return Reached::yes;
      }
      if (has_pairing(lines)) return Reached::no;
      return any_succeeds(makers_moves(lines, survey, target), [&](int point, bool defer) {
        const Borrowed next(*this);
        after_own_point(lines, point, *next);
        Set needed = 0;
        const Reached found = opposite(breaker_visit(*next, target.after_turn(), defer, needed));
        if (found == Reached::yes) zone = needed | only_point<Set>(point);
        return found;
      });
    });
  }

  // Let a line have two free points, of which x is in no other. If Maker claims the other, Breaker must spend his turn
  // on x. That costs Maker nothing but time.
  static MoveList<Set> makers_moves(const LiveLines<Set>& lines, const Survey<Set>& survey, Target target) {
    for (const int point : points_of(target.turns == Target::any_time ? survey.paired : 0)) {
      if (const Set other = survey.common[point] ^ only_point<Set>(point)) return MoveList<Set>(least_point(other));
    }
    return ranked_points(lines, survey, nullptr, true);
  }

  // Breaker can answer within the part where Maker has just played, so Maker must be able to win one part alone.
  Reached wins_a_part(const LiveLines<Set>& lines, Set part, Target target, bool may_defer, Set& zone) {
    const Borrowed some(*this);
    for (const bool inside : {true, false}) {
      (*some).clear();
      std::ranges::copy_if(lines, std::back_inserter(*some),
                           [&](const LiveLine<Set>& line) { return ((line.free & part) != 0) == inside; });
      if (const Reached found = maker_visit(*some, target, may_defer, zone); found != Reached::no) return found;
    }
    return Reached::no;
  }

  // Breaker usually has many good moves, and one that needs no search is best.
  bool blocks_at_once(const LiveLines<Set>& lines, int point, Target target) {
    const Borrowed next(*this);
    after_rival_point(lines, point, *next);
    Survey<Set> survey(*next, attackers_points(target));
    drop_twins(*next, survey, attackers_points(target));
    if (survey.can_be_blocked(true)) return true;
    const Reached known = shared().table.peek(key_of(makers_claims(survey), TableKey<Set>::maker_to_move, survey.free),
                                              restated(target, survey.free).template threshold<Set>());
    return known == Reached::open ? has_pairing(*next) : known == Reached::no;
  }

  Reached breaker_visit(LiveLines<Set>& lines, Target target, bool may_defer, Set& zone) {
    if (must_stop()) return Reached::open;
    if (target.turns <= 1) return Reached::yes;
    Survey<Set> survey(lines, attackers_points(target));
    if (set_size(survey.winning) > 1) {
      zone = survey.winning;
      return Reached::no;
    }
    if (survey.can_be_blocked(false)) return Reached::yes;
    Set all_zones = survey.winning;
    Set every_zone = survey.free;
    const auto try_point = [&](int point, bool defer) {
      if (!has_point(every_zone, point)) return Reached::no;
      const Borrowed next(*this);
      after_rival_point(lines, point, *next);
      Set needed = 0;
      const Reached found = opposite(maker_visit(*next, target.after_turn(), defer, needed));
      if (found == Reached::no) {
        all_zones |= needed;
        every_zone &= needed;
      }
      return found;
    };
    if (survey.winning != 0) {
      const Reached found = try_point(least_point(survey.winning), may_defer);
      zone = all_zones;
      return found;
    }
    drop_twins(lines, survey, attackers_points(target));
    if (survey.can_be_blocked(false)) return Reached::yes;
    target = restated(target, survey.free);
    zone = survey.free;
    return remembered(key_of(makers_claims(survey), TableKey<Set>::breaker_to_move, survey.free), target, false,
                      may_defer, [&] {
                        const MoveList<Set> moves = ranked_points(lines, survey, nullptr, false);
                        for (int place = 0; place < std::min(moves.size(), blocks_to_glance_at); ++place) {
                          if (blocks_at_once(lines, moves[place], target.after_turn())) return Reached::yes;
                        }
                        const Reached found = any_succeeds(moves, try_point);
                        if (found == Reached::no) zone = all_zones;
                        return found;
                      });
  }

  const std::vector<Set>& lines_;
  bool both_make_;
  ThreatFinder<Set> threats_;
  ThreatFinder<Set> makers_threats_;
  ProofNumbers<Set> proofs_;
  LiveLines<Set> mine_;  // at the root
  LiveLines<Set> theirs_;
  std::vector<LiveLines<Set>> lists_;
  std::size_t lists_used_ = 0;
  std::uint64_t slice_end_ = UINT64_MAX;
};

}  // namespace

template <class Set>
std::unique_ptr<Worker<Set>> make_achieving_worker(SharedWork<Set>& shared, std::size_t memory_for_proofs) {
  return std::make_unique<AchievingWorker<Set>>(shared, memory_for_proofs);
}

AVOIDANCE_FOR_EACH_SET(make_achieving_worker)

}  // namespace avoidance
