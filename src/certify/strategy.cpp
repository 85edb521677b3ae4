// The graph is built depth first. To keep it small, the owner prefers a reply that ends the game, then one that leads
// to a leaf, then one that leads to a node already made. Only otherwise is the solver asked.
#include "certify/strategy.hpp"

#include <fmt/core.h>

#include "certify/maker_breaker.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::certify {
namespace {

using orbits::points_of;
using orbits::singleton;

class Extractor {
 public:
  Extractor(const Leaves& leaves, NodeTable& nodes, Solver& solver, const StrategyRequest& request)
      : leaves_(leaves),
        nodes_(nodes),
        solver_(solver),
        request_(request),
        owner_(request.rules.of(request.owner)),
        opponent_(request.rules.of(opponent(request.owner))) {}

  Turn start() {
    const Position& start = request_.start;
    const Hands hands = leaves_.hands(start.owned_by(request_.owner), start.owned_by(opponent(request_.owner)));
    return start.to_move == request_.owner ? answer(hands) : Turn{0, link(hands, opponent_.quota)};
  }

 private:
  static SetPair owned(const Hands& hands) { return {hands.owner.owned, hands.opponent.owned}; }

  Link link(const Hands& hands, int owed) {
    if (const auto found = leaves_.find(hands, owed)) return *found;
    if (const auto found = nodes_.find(owned(hands), owed)) return *found;
    std::vector<Step> steps;
    for (const int move : points_of(leaves_.moves_to_answer(hands, owed))) {
      const Hands next = leaves_.after_move(hands, move);
      if (owed > 1) {
        steps.push_back({move, {0, link(next, owed - 1)}, {}});
      } else {
        steps.push_back({move, answer(next), opponent_.monotone ? link(next, 1) : Link{}});
      }
    }
    if (request_.shortcuts == Shortcuts::all && owner_.line == LineEffect::wins && request_.rules.single_points() &&
        hands.owner.safe != hands.free) {
      if (const auto threats = Link::threats_before(steps.front().answer)) return *threats;
    }
    return nodes_.add(owned(hands), owed, std::move(steps));
  }

  // A reply of one point that needs no new node.
  std::optional<Turn> cheap_answer(const Hands& hands) {
    if (auto found = leaves_.find_last_turn(hands)) return found;
    for (const int point : points_of(hands.owner.safe)) {
      const auto found = nodes_.find({hands.owner.owned | singleton(point), hands.opponent.owned}, opponent_.quota);
      if (found) return Turn{singleton(point), *found};
    }
    return std::nullopt;
  }

  Turn answer(const Hands& hands) {
    if (hands.free == 0) return {};
    if (const auto found = owner_.quota == 1 ? cheap_answer(hands) : std::nullopt) return *found;
    Position position{hands.owner.owned, hands.opponent.owned, request_.owner};
    if (request_.owner == Player::second) std::swap(position.first, position.second);
    const PointSet reply = solver_.move_reaching(position, request_.goal).value();
    if (owner_.line == LineEffect::wins && solver_.holds_line(hands.owner.owned | reply)) return {reply, {}};
    return {reply, link(leaves_.hands(hands.owner.owned | reply, hands.opponent.owned), opponent_.quota)};
  }

  const Leaves& leaves_;
  NodeTable& nodes_;
  Solver& solver_;
  const StrategyRequest& request_;
  Role owner_;
  Role opponent_;
};

}  // namespace

bool owner_reaches_goal(Solver& solver, const StrategyRequest& request) {
  if (request.start.to_move == request.owner) return solver.can_reach(request.start, request.goal);
  return !solver.can_reach(request.start, request.goal == Goal::win ? Goal::draw : Goal::win);
}

Link Link::image_under(const Permutation& by) const {
  if (!details) return {.kind = kind, .reserve = by.image(reserve)};
  PointList points = details->points;
  for (int& point : points) point = by[point];
  return with(kind, {std::move(points), {}});
}

std::optional<Link> Link::threats_before(const Turn& turn) {
  if (turn.next.kind != Kind::threats) return std::nullopt;
  PointList moves = turn.next.details->points;
  moves.insert(moves.begin(), orbits::least_point(turn.reply));
  return with(Kind::threats, {std::move(moves), {}});
}

std::uint32_t SymmetryNumbers::operator()(const Permutation& symmetry) {
  const auto [entry, fresh] = numbers_.try_emplace(symmetry, numbers_.size() + 1);
  if (fresh) on_new_(symmetry);
  return entry->second;
}

Turn extract_strategy(const Game& game, const Group& symmetry, Solver& solver, const StrategyRequest& request,
                      SymmetryNumbers& numbers, const std::function<void(Node)>& on_node, const Limits& limits) {
  check_position(game, request.start, request.rules);
  if (!owner_reaches_goal(solver, request)) {
    throw InputError(fmt::format("the {} player cannot {}", to_string(request.owner),
                                 request.goal == Goal::win ? "force a win" : "avoid losing"));
  }
  const Leaves leaves(game, request);
  NodeTable nodes(symmetry, request.owner, numbers, on_node, limits);
  if (request.shortcuts != Shortcuts::all || request.rules.started_by(Player::first) != Rules::maker_breaker) {
    return Extractor(leaves, nodes, solver, request).start();
  }
  return (request.owner == Player::first ? extract_for_maker : extract_for_breaker)(leaves, nodes, solver, request);
}

StrategyGraph strategy_graph(const Game& game, const StrategyRequest& request, const Limits& limits) {
  const Group symmetry = orbits::find_symmetry(game.points(), game.lines(), {}, limits).group;
  Solver solver(game, request.rules, limits, symmetry);
  StrategyGraph graph{request};
  SymmetryNumbers numbers([&](const Permutation& fresh) { graph.symmetries.push_back(fresh); });
  std::size_t bytes = 0;
  const auto keep = [&](Node node) {
    bytes += sizeof(Node) + node.steps.capacity() * sizeof(Step);
    limits.require_memory(static_cast<double>(bytes), "the strategy");
    graph.nodes.push_back(std::move(node));
  };
  graph.start = extract_strategy(game, symmetry, solver, request, numbers, keep, limits);
  return graph;
}

}  // namespace avoidance::certify
