// Graphs, as hosts whose edges or vertices are the points of a board, and as lines. In a sim-like game the points are
// the edges of the complete graph K_m in lexicographic order.
//
// In text, a graph is a sum of terms, such as "S3+K2". A term is a graph on new vertices (K4, complete; C5, a cycle;
// P4, a path on 4 vertices; S3, a star with 3 edges; K2x3, complete bipartite; G3x5, a grid; Q4, a cube; Petersen) or a
// walk on numbered vertices, such as "1-2-3-1".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/game.hpp"

namespace avoidance {

inline constexpr int max_vertices = 91;  // K_91 has 4,095 edges

using Edge = std::pair<int, int>;  // vertices count from 0, the smaller first
using Graph = std::vector<Edge>;

// A graph whose vertices have names, and may be isolated.
struct Host {
  int vertices = 0;
  Graph edges;                      // sorted and distinct
  std::vector<std::string> labels;  // of the vertices; empty if they are 1, 2, ...

  // Such as 1-4.
  std::vector<std::string> edge_labels() const;
};

// An edge, as one of its ends sees it.
struct Incidence {
  int to;
  int edge;
};
std::vector<std::vector<Incidence>> incidences_at(int vertices, const Graph& graph);
SetFamily edge_sets(const Graph& graph);
// A group of automorphisms, acting on the sorted edges.
Group group_on_edges(const Group& of_vertices, const Graph& graph);

Host complete_graph(int vertices);
// The m for which K_m has this many edges.
std::optional<int> vertices_for_points(int points);
int point_of_edge(int vertices, Edge edge);
Edge edge_of_point(int vertices, int point);
PointList points_of_graph(int vertices, const Graph& graph);
Graph graph_of_points(int vertices, const PointList& points);
// The symmetric group of the vertices, acting on the points.
Group edge_group(int vertices);
// The m >= 4 for which that group preserves the game, unless the game has labels other than those edges.
std::optional<int> vertices_if_sim_like(const Game& game);
// By its label; an edge, such as 1-4, by its ends in either order; or, if no label is a number, by its number from 1.
std::optional<int> point_named(const Game& game, const std::string& word);

// The same graph on the vertices 0, 1, ..., none isolated, with its edges sorted and distinct.
Graph compact_graph(const Graph& graph);
// One more than the largest vertex.
int vertex_count(const Graph& graph);

// These throw InputError.
Host parse_host(std::string_view text);
// The graph whose edges are the lines of the game in this file.
Host host_of_lines(const Game& game, std::string_view file);
// Compact, with at least one edge and at most max_vertices vertices.
Graph small_graph(const Host& host);
inline Graph parse_graph(std::string_view text) { return small_graph(parse_host(text)); }

// Text that parse_graph reads as an isomorphic graph, with names for the components that have one.
std::string graph_text(const Graph& graph);
// "1-2 1-3 2-3"
std::string edges_text(const Graph& graph);

}  // namespace avoidance
