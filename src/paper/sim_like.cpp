#include "paper/sim_like.hpp"

#include <fmt/core.h>

#include <set>

#include "orbits/symmetry.hpp"

namespace avoidance {
namespace {

// Whether one compact graph is isomorphic to a subgraph of another, by placing its vertices in turn.
class SubgraphTest {
 public:
  SubgraphTest(const Graph& part, const Graph& whole, const Limits& limits)
      : part_(part), whole_(whole), limits_(limits) {}

  bool holds() { return part_.size() <= whole_.size() && vertex_count(part_) <= vertex_count(whole_) && extend(); }

 private:
  bool extend() {
    const int vertex = static_cast<int>(places_.size());
    if (vertex == vertex_count(part_)) return true;
    limits_.check();
    for (int place = 0, count = vertex_count(whole_); place < count; ++place) {
      const auto kept = [&](const Edge& edge) {
        return edge.second != vertex ||
               std::ranges::binary_search(whole_, Edge(std::minmax(places_[edge.first], place)));
      };
      if (std::ranges::count(places_, place) > 0 || !std::ranges::all_of(part_, kept)) continue;
      places_.push_back(place);
      if (extend()) return true;
      places_.pop_back();
    }
    return false;
  }

  const Graph& part_;
  const Graph& whole_;
  const Limits& limits_;
  std::vector<int> places_;
};

// Those whose copies are the minimal lines, each once.
std::vector<Graph> minimal_graphs(std::vector<Graph> graphs, const Limits& limits) {
  std::ranges::stable_sort(graphs, {}, &Graph::size);
  std::vector<Graph> minimal;
  for (const Graph& graph : graphs) {
    const auto inside = [&](const Graph& smaller) { return SubgraphTest(smaller, graph, limits).holds(); };
    if (std::ranges::none_of(minimal, inside)) minimal.push_back(graph);
  }
  return minimal;
}

Integer copy_count(int vertices, const Graph& graph, const Limits& limits) {
  SetFamily edges;
  for (const auto& [u, v] : graph) edges.push_back({u, v});
  const int count = vertex_count(graph);
  return binomial(vertices, count) * Integer::factorial(count) / orbits::find_symmetry(count, edges, {}, limits).order;
}

// Each copy is one of the graph's copies on its own vertices, placed on a set of as many vertices of the board.
void add_copies(int vertices, const Graph& graph, const Limits& limits, SetFamily& lines) {
  const int count = vertex_count(graph);
  const SetFamily spanning = orbits::orbit_union(edge_group(count), {points_of_graph(count, graph)}).value();
  std::vector<int> point_placed;
  for_each_combination(vertices, count, [&](const PointList& places) {
    limits.check();
    point_placed.clear();
    for (int u = 0; u < count; ++u) {
      for (int v = u + 1; v < count; ++v) point_placed.push_back(point_of_edge(vertices, {places[u], places[v]}));
    }
    for (const PointList& copy : spanning) {
      for (int& point : lines.emplace_back(copy)) point = point_placed[point];
    }
  });
}

}  // namespace

Construction sim_like_game(int vertices, const std::vector<Graph>& forbidden, const Limits& limits) {
  std::string name = fmt::format("sim-like:{}", vertices);
  if (vertices < 2) throw InputError(fmt::format("{} needs at least 2 vertices", name));
  checked_points(binomial(vertices, 2), name);
  if (forbidden.empty()) throw InputError(fmt::format("{} needs at least one forbidden graph", name));
  std::vector<Graph> graphs;
  for (const Graph& given : forbidden) {
    const Graph& graph = graphs.emplace_back(compact_graph(given));
    if (graph.empty()) throw InputError("a forbidden graph needs at least one edge");
    if (vertex_count(graph) > vertices) {
      throw InputError(fmt::format("a forbidden graph has {} vertices, but the board is the complete graph on {}",
                                   vertex_count(graph), vertices));
    }
    name += "," + graph_text(graph);
  }
  graphs = minimal_graphs(std::move(graphs), limits);
  std::set<int> sizes;
  Integer line_count = 0;
  for (const Graph& graph : graphs) {
    sizes.insert(static_cast<int>(graph.size()));
    line_count += copy_count(vertices, graph, limits);
  }
  const auto list_lines = [vertices, graphs](const Limits& listing_limits) {
    SetFamily lines;
    for (const Graph& graph : graphs) add_copies(vertices, graph, listing_limits, lines);
    return lines;
  };
  return {.name = name,
          .family = Family::sim_like,
          .numbers = {vertices},
          .group = edge_group(vertices),
          .line_sizes = {sizes.begin(), sizes.end()},
          .line_count = line_count,
          .list_lines = list_lines};
}

Construction ramsey_game(int vertices, int clique) {
  const std::string name = fmt::format("ramsey:{},{}", vertices, clique);
  if (clique < 2 || clique > vertices) {
    throw InputError(fmt::format("{} needs a clique size from 2 to the number of vertices, which comes first", name));
  }
  checked_points(binomial(vertices, 2), name);
  Construction game = sim_like_game(vertices, {parse_graph(fmt::format("K{}", clique))});
  game.name = name;
  return game;
}

}  // namespace avoidance
