#include "certify/leaves.hpp"

#include <algorithm>
#include <array>

#include "game/potentials.hpp"
#include "solve/mirror.hpp"
#include "solve/pairing.hpp"

namespace avoidance::certify {
namespace {

using orbits::is_subset;
using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

constexpr int threat_positions = 2000;
// With more lines than this, a leaf that looks at all of them costs more than it saves.
constexpr std::size_t most_lines_for_leaves = 2000;

std::vector<PointSet> free_parts(const LiveLines& lines, PointSet within) {
  std::vector<PointSet> parts;
  for (const LiveLine& line : lines) {
    if (is_subset(line.free, within)) parts.push_back(line.free);
  }
  return parts;
}

}  // namespace

std::optional<PointList> find_pairs(const LiveLines& lines) {
  if (lines.size() > most_lines_to_pair) return std::nullopt;
  const std::optional<Pairing> pairing = greedy_pairing(free_parts(lines, ~PointSet{0}));
  if (!pairing) return std::nullopt;
  PointList points;
  for (int pair = 0; pair < pairing->size; ++pair) {
    for (const int point : points_of(pairing->pairs[pair])) points.push_back(point);
  }
  return points;
}

Leaves::Leaves(const Game& game, const StrategyRequest& request)
    : request_(request),
      owner_(request.rules.of(request.owner)),
      opponent_(request.rules.of(opponent(request.owner))),
      full_board_suffices_(request.goal == Goal::win ? request.rules.full_board == win_for(request.owner)
                                                     : request.rules.full_board != win_for(opponent(request.owner))),
      board_(orbits::full_set(game.points())),
      lines_(game.line_sets()),
      points_(game),
      threats_(lines_, opponent_.line == LineEffect::wins) {}

LiveLines Leaves::live_lines(PointSet owned, PointSet taken) const {
  LiveLines live;
  find_live_lines(lines_, {owned, taken}, live);
  drop_supersets(live);
  return live;
}

Hands Leaves::hands(PointSet owners, PointSet opponents) const {
  const PointSet free = board_ & ~(owners | opponents);
  const auto hand = [&](const Role& role, PointSet owned) {
    return role.line == LineEffect::nothing ? Hand{owned, free} : points_.hand(owned, free);
  };
  return {hand(owner_, owners), hand(opponent_, opponents), free};
}

Hand Leaves::after(const Role& role, Hand hand, int point) const {
  if (role.line != LineEffect::nothing) return points_.after(hand, point);
  return {hand.owned | singleton(point), hand.safe & ~singleton(point)};
}

Hands Leaves::after_reply(const Hands& hands, int point) const {
  return {after(owner_, hands.owner, point), hands.opponent.losing(singleton(point)), hands.free ^ singleton(point)};
}

Hands Leaves::after_move(const Hands& hands, int point) const {
  return {hands.owner.losing(singleton(point)), after(opponent_, hands.opponent, point), hands.free ^ singleton(point)};
}

std::optional<Link> Leaves::find(const Hands& hands, int owed) const {
  if (hands.free == 0) return full_board_suffices_ ? std::optional(Link{}) : std::nullopt;
  const bool single_points = request_.rules.single_points();
  if (owner_.line == LineEffect::loses && single_points) {
    const auto reserve =
        points_.find_reserve(hands.owner, hands.opponent.safe, set_size(hands.free), !full_board_suffices_);
    if (reserve) return Link{.kind = Link::Kind::reserve, .reserve = *reserve};
  }
  if (request_.shortcuts == Shortcuts::reserves) return std::nullopt;
  if (owner_.line == LineEffect::wins && single_points && hands.opponent.safe == hands.free &&
      set_size(hands.free & ~hands.owner.safe) > 1) {
    return Link::with(Link::Kind::threats, {});
  }
  if (!full_board_suffices_ || lines_.size() > most_lines_for_leaves) return std::nullopt;
  const std::optional<Link> found = without_lines(hands, owed);
  return found || request_.rules != Rules::avoid ? found : by_mirror(hands);
}

std::optional<Link> Leaves::by_mirror(const Hands& hands) const {
  const auto& [owner, rival, free] = hands;
  if (set_size(owner.safe) != set_size(rival.safe)) return std::nullopt;
  const auto images = find_mirror({rival.safe, free_parts(live_lines(rival.owned, owner.owned), rival.safe)},
                                  {owner.safe, free_parts(live_lines(owner.owned, rival.owned), owner.safe)});
  if (!images) return std::nullopt;
  PointList pairs;
  for (const int point : points_of(owner.safe | rival.safe)) {
    if (point < (*images)[point]) pairs.insert(pairs.end(), {point, (*images)[point]});
  }
  return Link::with(Link::Kind::mirror, {pairs, {}});
}

std::optional<Attack> Leaves::find_attack(const Hands& hands) const {
  if (request_.shortcuts == Shortcuts::reserves || owner_.line != LineEffect::wins || !request_.rules.single_points())
    return std::nullopt;
  if (!threats_.find({hands.owner.owned, hands.opponent.owned}, live_lines(hands.owner.owned, hands.opponent.owned),
                     hands.free & ~hands.opponent.safe, Target::any_time, threat_positions)) {
    return std::nullopt;
  }
  const ThreatSequence& sequence = threats_.found();
  PointList moves;
  moves.reserve(sequence.exchanges.size() + 1);
  for (const auto& [move, forced] : sequence.exchanges) moves.push_back(move);
  moves.push_back(sequence.fork);
  return Attack{{singleton(moves.front()), Link::with(Link::Kind::threats, {{moves.begin() + 1, moves.end()}, {}})},
                sequence.points};
}

// A potential or pairs, by which the player whose lines matter never gets one.
std::optional<Link> Leaves::without_lines(const Hands& hands, int owed) const {
  const bool avoiding = owner_.line == LineEffect::loses;
  if (!avoiding && opponent_.line != LineEffect::wins) return std::nullopt;
  const Link::Kind kind = avoiding ? Link::Kind::avoiding : Link::Kind::blocking;
  LiveLines rests = avoiding ? live_lines(hands.owner.owned, hands.opponent.owned)
                             : live_lines(hands.opponent.owned, hands.owner.owned);
  if (!avoiding && opponent_.monotone && !rests.empty()) return std::nullopt;
  const Player mover = opponent(request_.owner);
  const Potential potential =
      avoiding ? avoiding_potential(request_.rules, request_.owner, mover, owed, set_size(hands.free))
               : blocking_potential(request_.rules, mover, mover, owed);
  double total = 0;
  for (const LiveLine& rest : rests) total += potential.weight(set_size(rest.free));
  if (Potential::suffices(total)) return Link::with(kind, {});
  if (!request_.rules.single_points()) return std::nullopt;
  const PointSet shunned = avoiding && set_size(hands.free) % 2 == 1 ? hands.free & ~hands.owner.safe : 0;
  if (set_size(shunned) > 1) return std::nullopt;
  std::erase_if(rests, [&](const LiveLine& rest) { return (rest.free & shunned) != 0; });
  std::optional<PointList> pairs = find_pairs(rests);
  if (pairs && shunned != 0) pairs->push_back(orbits::least_point(shunned));
  return pairs ? std::optional(Link::with(kind, {*pairs, {}})) : std::nullopt;
}

std::optional<Turn> Leaves::find_last_turn(const Hands& hands) const {
  const PointSet completing = hands.free & ~hands.owner.safe;
  if (owner_.line == LineEffect::wins && completing != 0) return Turn{singleton(orbits::least_point(completing)), {}};
  if (const auto attack = find_attack(hands)) return attack->turn;
  for (const int point : points_of(hands.owner.safe)) {
    if (const auto found = find(after_reply(hands, point), opponent_.quota)) return Turn{singleton(point), *found};
  }
  return std::nullopt;
}

PointSet Leaves::moves_to_answer(const Hands& hands, int owed) const {
  if (request_.shortcuts != Shortcuts::all || owner_.line == LineEffect::loses || opponent_.line == LineEffect::loses)
    return hands.opponent.safe;
  if (const PointSet threats = hands.free & ~hands.owner.safe; threats != 0 && owed == 1 && !opponent_.monotone) {
    return set_size(threats) == 1 ? threats : 0;
  }
  std::array<PointSet, orbits::max_set_points> common;  // the free points of all the live lines through a point
  common.fill(hands.free);
  for (const PointSet line : lines_) {
    const bool live = (owner_.line == LineEffect::wins && (line & hands.opponent.owned) == 0) ||
                      (opponent_.line == LineEffect::wins && (line & hands.owner.owned) == 0);
    for (const int point : points_of(live ? line & hands.free : 0)) common[point] &= line;
  }
  PointSet moves = hands.free;
  for (const int point : points_of(hands.free)) {
    if ((common[point] & moves) != singleton(point)) moves ^= singleton(point);
  }
  return moves;
}

}  // namespace avoidance::certify
