// The graph is built depth first. To keep it small, the owner prefers a reply that ends the game, then one that leads
// to a reserve, then one that leads to a node already made. Only otherwise is the solver asked.
#include "certify/strategy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "certify/canonical_image.hpp"
#include "certify/safe_points.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::certify {
namespace {

using orbits::points_of;
using orbits::set_size;
using orbits::singleton;

constexpr std::size_t ties_followed = 32;
constexpr double bytes_per_node = 80;
constexpr std::uint32_t nodes_between_checks = 1024;

struct Table {
  Hand owner;
  Hand opponent;
  PointSet free = 0;

  SetPair owned() const { return {owner.owned, opponent.owned}; }
};

class Extractor {
 public:
  Extractor(const Game& game, const Group& symmetry, Solver& solver, const StrategyRequest& request,
            SymmetryNumbers& numbers, const std::function<void(Node)>& on_node, const Limits& limits)
      : board_(orbits::full_set(game.points())),
        points_(game),
        images_(symmetry, ties_followed),
        solver_(solver),
        request_(request),
        numbers_(numbers),
        on_node_(on_node),
        limits_(limits) {}

  Turn start() {
    const Position& start = request_.start;
    const Table table = table_of(start.owned_by(request_.owner), start.owned_by(opponent(request_.owner)));
    return start.to_move == request_.owner ? answer(table) : Turn{0, link(table)};
  }

 private:
  struct Made {
    std::uint32_t number;
    SetPair owned;
  };

  Table table_of(PointSet mine, PointSet his) const {
    const PointSet free = board_ & ~(mine | his);
    return {points_.hand(mine, free), points_.hand(his, free), free};
  }

  Table after_reply(const Table& table, int point) const {
    return {points_.after(table.owner, point), table.opponent.losing(singleton(point)), table.free ^ singleton(point)};
  }

  Table after_move(const Table& table, int point) const {
    return {table.owner.losing(singleton(point)), points_.after(table.opponent, point), table.free ^ singleton(point)};
  }

  Position position(const Table& table, Player to_move) const {
    return request_.owner == Player::first ? Position{table.owner.owned, table.opponent.owned, to_move}
                                           : Position{table.opponent.owned, table.owner.owned, to_move};
  }

  std::optional<Link> leaf(const Table& table) const {
    const bool must_win = request_.goal == Goal::win;
    if (table.free == 0) return must_win ? std::nullopt : std::optional(Link{});
    if (request_.rules != Rules::avoid) return std::nullopt;
    const auto reserve = points_.find_reserve(table.owner, table.opponent.safe, set_size(table.free), must_win);
    if (!reserve) return std::nullopt;
    return Link{.kind = Link::Kind::reserve, .reserve = *reserve};
  }

  std::optional<Link> known_node(const Table& table) {
    const auto found = made_.find(images_.find(table.owned()));
    if (found == made_.end()) return std::nullopt;
    Link link{.kind = Link::Kind::node, .node = found->second.number};
    if (found->second.owned == table.owned()) return link;
    const Permutation to_image = images_.last_element();
    images_.find(found->second.owned);
    link.symmetry = numbers_(to_image * images_.last_element().inverse());
    return link;
  }

  Link link(const Table& table) {
    if (const auto found = leaf(table)) return *found;
    if (const auto found = known_node(table)) return *found;
    return new_node(table);
  }

  Link new_node(const Table& table) {
    const Position here = position(table, opponent(request_.owner));
    Node node{here.first, here.second, {}};
    for (const int move : points_of(table.opponent.safe)) {
      const Table next = after_move(table, move);
      node.steps.push_back({move, answer(next), request_.rules == Rules::plus ? link(next) : Link{}});
    }
    on_node_(std::move(node));
    made_.emplace(images_.find(table.owned()), Made{++count_, table.owned()});
    if (count_ % nodes_between_checks == 0) {
      limits_.check();
      limits_.require_memory(count_ * bytes_per_node, "the strategy");
      limits_.report("extracting a strategy: " + counted(count_, "position"));
    }
    return {.kind = Link::Kind::node, .node = count_};
  }

  Turn answer(const Table& table) {
    if (table.free == 0) return {};
    const PointSet completing = table.free & ~table.owner.safe;
    if (request_.rules == Rules::achieve && completing != 0) return {singleton(orbits::least_point(completing)), {}};
    std::vector<std::pair<PointSet, Table>> replies;
    replies.reserve(set_size(table.owner.safe));
    for (const int point : points_of(table.owner.safe)) {
      replies.emplace_back(singleton(point), after_reply(table, point));
      if (const auto found = leaf(replies.back().second)) return {singleton(point), *found};
    }
    for (const auto& [reply, next] : replies) {
      if (const auto found = known_node(next)) return {reply, *found};
    }
    const PointSet reply = solver_.move_reaching(position(table, request_.owner), request_.goal).value();
    return {reply, link(table_of(table.owner.owned | reply, table.opponent.owned))};
  }

  PointSet board_;
  SafePoints points_;
  CanonicalImage images_;
  Solver& solver_;
  const StrategyRequest& request_;
  SymmetryNumbers& numbers_;
  const std::function<void(Node)>& on_node_;
  const Limits& limits_;
  std::unordered_map<SetPair, Made, SetPairHash> made_;  // by canonical image
  std::uint32_t count_ = 0;
};

bool owner_reaches_goal(Solver& solver, const StrategyRequest& request) {
  if (request.start.to_move == request.owner) return solver.can_reach(request.start, request.goal);
  return !solver.can_reach(request.start, request.goal == Goal::win ? Goal::draw : Goal::win);
}

}  // namespace

std::uint32_t SymmetryNumbers::operator()(const Permutation& symmetry) {
  const auto [entry, fresh] = numbers_.try_emplace(symmetry, numbers_.size() + 1);
  if (fresh) on_new_(symmetry);
  return entry->second;
}

Turn extract_strategy(const Game& game, const Group& symmetry, Solver& solver, const StrategyRequest& request,
                      SymmetryNumbers& numbers, const std::function<void(Node)>& on_node, const Limits& limits) {
  check_position(game, request.start);
  if (!owner_reaches_goal(solver, request)) {
    throw InputError(fmt::format("the {} player cannot {}", to_string(request.owner),
                                 request.goal == Goal::win ? "force a win" : "avoid losing"));
  }
  return Extractor(game, symmetry, solver, request, numbers, on_node, limits).start();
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
