#include "game/graphs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <map>
#include <set>

#include "base/text.hpp"
#include "orbits/components.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance {
namespace {

constexpr std::size_t most_host_edges = 100'000;

// Numbers from 1 to max_points; none if a piece is anything else.
std::vector<int> vertex_numbers(std::string_view text, char separator) {
  std::vector<int> numbers;
  for (const std::string_view piece : split_at(text, separator)) {
    int number = 0;
    const char* const end = piece.data() + piece.size();
    if (std::from_chars(piece.data(), end, number).ptr != end || number < 1 || number > max_points) return {};
    numbers.push_back(number);
  }
  return numbers;
}

[[noreturn]] void refuse_large_graph(std::string_view text) {
  throw InputError(fmt::format("the graph '{}' is too large: it may have at most {} vertices and {} edges", text,
                               max_points, most_host_edges));
}

template <class Joined>
Host graph_where(std::string_view term, int vertices, Joined joined) {
  if (vertices > max_points) refuse_large_graph(term);
  Host host{vertices, {}, {}};
  for (int u = 0; u < vertices; ++u) {
    for (int v = u + 1; v < vertices; ++v) {
      if (joined(u, v)) host.edges.emplace_back(u, v);
    }
    if (host.edges.size() > most_host_edges) refuse_large_graph(term);
  }
  return host;
}

// These two return no vertices for text that they cannot read.
Host named_graph(std::string_view term) {
  const auto graph = [&](int vertices, auto joined) { return graph_where(term, vertices, joined); };
  if (term == "Petersen") {  // a pentagon, its spokes, and a pentagram
    return graph(10, [](int u, int v) {
      return v < 5 ? v - u == 1 || v - u == 4 : u < 5 ? v == u + 5 : v - u == 2 || v - u == 3;
    });
  }
  const std::vector<int> sizes = vertex_numbers(term.substr(1), 'x');
  const char kind = term.front();
  const int m = sizes.empty() ? 0 : sizes[0];
  if (sizes.size() == 2 && kind == 'K') return graph(m + sizes[1], [=](int u, int v) { return u < m && v >= m; });
  if (sizes.size() == 2 && kind == 'G')
    return graph(m * sizes[1], [=](int u, int v) { return v == u + m || (v == u + 1 && v % m != 0); });
  if (sizes.size() != 1) return {};
  if (kind == 'K') return graph(m, [](int, int) { return true; });
  if (kind == 'C' && m >= 3) return graph(m, [=](int u, int v) { return v == u + 1 || v - u == m - 1; });
  if (kind == 'P') return graph(m, [](int u, int v) { return v == u + 1; });
  if (kind == 'S') return graph(m + 1, [](int u, int) { return u == 0; });
  if (kind != 'Q') return {};
  return graph(1 << std::min(m, 30), [](int u, int v) { return std::has_single_bit(static_cast<unsigned>(u ^ v)); });
}

Graph walked_graph(std::string_view term) {
  const std::vector<int> walk = vertex_numbers(term, '-');
  Graph graph;
  for (std::size_t at = 1; at < walk.size(); ++at) {
    if (walk[at - 1] == walk[at]) return {};
    graph.emplace_back(walk[at - 1] - 1, walk[at] - 1);
  }
  return graph;
}

std::optional<std::string> name_of_component(const orbits::Component& component) {
  const int count = component.size();
  std::vector<std::string> names{fmt::format("K{}", count), fmt::format("C{}", count), fmt::format("P{}", count),
                                 fmt::format("S{}", count - 1)};
  for (int side = 2; 2 * side <= count; ++side) names.push_back(fmt::format("K{}x{}", side, count - side));
  for (const std::string& name : names) {
    if (orbits::find_isomorphism(count, edge_sets(named_graph(name).edges), component.sets)) return name;
  }
  return std::nullopt;
}

// Covers the edges by walks, each going on for as long as it can.
void append_walks(SetFamily edges, int first_number, std::vector<std::string>& terms) {
  while (!edges.empty()) {
    int at = edges.front().front();
    std::string& walk = terms.emplace_back(std::to_string(at + first_number));
    const auto leaves = [&](const PointList& edge) { return edge[0] == at || edge[1] == at; };
    for (auto next = edges.begin(); next != edges.end(); next = std::ranges::find_if(edges, leaves)) {
      at = (*next)[0] + (*next)[1] - at;
      walk += fmt::format("-{}", at + first_number);
      edges.erase(next);
    }
  }
}

}  // namespace

// A hyphen in the label of a vertex could make two edges look alike, so then the numbers are used.
std::vector<std::string> Host::edge_labels() const {
  const auto hyphenated = [](const std::string& label) { return label.find('-') != std::string::npos; };
  const bool numbered = labels.empty() || std::ranges::any_of(labels, hyphenated);
  std::vector<std::string> texts;
  texts.reserve(edges.size());
  for (const auto& [u, v] : edges) texts.push_back(numbered ? edges_text({{u, v}}) : labels[u] + "-" + labels[v]);
  return texts;
}

std::vector<std::vector<Incidence>> incidences_at(int vertices, const Graph& graph) {
  std::vector<std::vector<Incidence>> around(vertices);
  for (int edge = 0; edge < std::ssize(graph); ++edge) {
    const auto [u, v] = graph[edge];
    around[u].push_back({v, edge});
    around[v].push_back({u, edge});
  }
  return around;
}

SetFamily edge_sets(const Graph& graph) {
  SetFamily sets;
  for (const auto& [u, v] : graph) sets.push_back({u, v});
  return sets;
}

Group group_on_edges(const Group& of_vertices, const Graph& graph) {
  Group group{static_cast<int>(graph.size()), {}};
  for (const Permutation& generator : of_vertices.generators) {
    std::vector<int> images;
    for (const auto& [u, v] : graph) {
      const Edge image = std::minmax({generator[u], generator[v]});
      images.push_back(static_cast<int>(std::ranges::lower_bound(graph, image) - graph.begin()));
    }
    group.generators.emplace_back(std::move(images));
  }
  return group;
}

Host complete_graph(int vertices) {
  return graph_where("K", vertices, [](int, int) { return true; });
}

std::optional<int> vertices_for_points(int points) {
  for (int vertices = 2; vertices <= max_vertices; ++vertices) {
    if (vertices * (vertices - 1) / 2 == points) return vertices;
  }
  return std::nullopt;
}

int point_of_edge(int vertices, Edge edge) {
  const auto [u, v] = std::minmax(edge.first, edge.second);
  return u * (2 * vertices - u - 1) / 2 + v - u - 1;
}

Edge edge_of_point(int vertices, int point) {
  int u = 0;
  for (; point >= vertices - 1 - u; ++u) point -= vertices - 1 - u;
  return {u, u + 1 + point};
}

PointList points_of_graph(int vertices, const Graph& graph) {
  PointList points;
  points.reserve(graph.size());
  for (const Edge& edge : graph) points.push_back(point_of_edge(vertices, edge));
  std::sort(points.begin(), points.end());
  return points;
}

Graph graph_of_points(int vertices, const PointList& points) {
  Graph graph;
  for (const int point : points) graph.push_back(edge_of_point(vertices, point));
  return graph;
}

Group edge_group(int vertices) {
  return group_on_edges(orbits::symmetric_group(vertices), complete_graph(vertices).edges);
}

std::optional<int> vertices_if_sim_like(const Game& game) {
  const std::optional<int> vertices = vertices_for_points(game.points());
  if (!vertices || *vertices < 4 ||
      (!game.labels().empty() && game.labels() != complete_graph(*vertices).edge_labels()))
    return std::nullopt;
  const auto preserves = [&](const Permutation& generator) { return game.is_automorphism(generator); };
  return std::ranges::all_of(edge_group(*vertices).generators, preserves) ? vertices : std::nullopt;
}

std::optional<int> point_named(const Game& game, const std::string& word) {
  if (const auto point = game.point_with_label(word)) return point;
  if (const std::vector<int> number = vertex_numbers(word, ' '); number.size() == 1 && number[0] <= game.points()) {
    const auto numeral = [](const std::string& label) {
      return label.find_first_not_of("0123456789") == std::string::npos;
    };
    return std::ranges::any_of(game.labels(), numeral) ? std::nullopt : std::optional(number[0] - 1);
  }
  const std::vector<std::string_view> ends = split_at(word, '-');
  if (ends.size() != 2) return std::nullopt;
  const std::optional<int> vertices = vertices_if_sim_like(game);
  const std::vector<std::string> labels = vertices ? complete_graph(*vertices).edge_labels() : game.labels();
  auto found = std::ranges::find(labels, word);
  if (found == labels.end()) found = std::ranges::find(labels, fmt::format("{}-{}", ends[1], ends[0]));
  return found == labels.end() ? std::nullopt : std::optional(static_cast<int>(found - labels.begin()));
}

Graph compact_graph(const Graph& graph) {
  std::map<int, int> numbers;
  for (const auto& [u, v] : graph) numbers[u] = numbers[v] = 0;
  int next = 0;
  for (auto& [vertex, number] : numbers) number = next++;
  Graph compact;
  for (const auto& [u, v] : graph) compact.emplace_back(std::minmax(numbers[u], numbers[v]));
  std::sort(compact.begin(), compact.end());
  compact.erase(std::unique(compact.begin(), compact.end()), compact.end());
  return compact;
}

int vertex_count(const Graph& graph) {
  int count = 0;
  for (const auto& [u, v] : graph) count = std::max({count, u + 1, v + 1});
  return count;
}

// The vertices of walks keep their numbers, and those of named graphs take the next ones.
Host parse_host(std::string_view text) {
  Graph edges;
  std::vector<Host> parts;
  std::size_t size = 0;
  for (const std::string_view term : split_at(text, '+')) {
    const bool named = !term.empty() && term.front() >= 'A';
    const Graph walk = named ? Graph() : walked_graph(term);
    if (named ? parts.emplace_back(named_graph(term)).vertices == 0 : walk.empty()) {
      throw InputError(
          fmt::format("'{}' is not a graph: write K4, C5, P4, S3, K2x3, G3x5, Q4, Petersen, a walk such as 1-2-3-1, a "
                      "sum of these such as S3+K2, or @FILE; numbers are from 1, or 3 for a cycle, to {}",
                      term, max_points));
    }
    edges.insert(edges.end(), walk.begin(), walk.end());
    size += named ? parts.back().edges.size() : walk.size();
    if (size > most_host_edges) refuse_large_graph(text);
  }
  std::set<int> numbers;
  for (const auto& [u, v] : edges) numbers.insert({u, v});
  Host host{static_cast<int>(numbers.size()), compact_graph(edges), {}};
  for (const Host& part : parts) {
    for (const auto& [u, v] : part.edges) host.edges.emplace_back(u + host.vertices, v + host.vertices);
    host.vertices += part.vertices;
    if (host.vertices > max_points) refuse_large_graph(text);
  }
  if (vertex_count(edges) == std::ssize(numbers)) return host;
  while (std::ssize(numbers) < host.vertices) numbers.insert(*numbers.rbegin() + 1);
  for (const int number : numbers) host.labels.push_back(std::to_string(number + 1));
  return host;
}

Host host_of_lines(const Game& game, std::string_view file) {
  if (game.lines().size() > most_host_edges) refuse_large_graph(file);
  const auto is_edge = [](const PointList& line) { return line.size() == 2; };
  if (!std::ranges::all_of(game.lines(), is_edge) || game.reduction().holding_another > 0)
    throw InputError(fmt::format("{} is not a graph: each of its lines must be an edge, with two ends", file));
  if (game.reduction().repeated > 0)
    throw InputError(fmt::format("{} repeats an edge, and a graph must be simple: list each edge once", file));
  Host host{game.points(), {}, game.labels()};
  for (const PointList& line : game.lines()) host.edges.emplace_back(line[0], line[1]);
  return host;
}

Graph small_graph(const Host& host) {
  Graph graph = compact_graph(host.edges);
  if (graph.empty() || vertex_count(graph) < host.vertices)
    throw InputError("a graph to be copied needs an edge at every vertex");
  if (host.vertices > max_vertices) throw InputError(fmt::format("a graph has at most {} vertices", max_vertices));
  return graph;
}

std::string graph_text(const Graph& graph) {
  const Graph compact = compact_graph(graph);
  auto parts = orbits::components(vertex_count(compact), edge_sets(compact));
  std::ranges::stable_sort(parts, std::greater{}, [](const orbits::Component& part) { return part.sets.size(); });
  std::vector<std::string> terms;
  int next_number = 1;
  for (const orbits::Component& part : parts) {
    if (const auto name = name_of_component(part)) {
      terms.push_back(*name);
    } else {
      append_walks(part.sets, next_number, terms);
      next_number += part.size();
    }
  }
  return fmt::format("{}", fmt::join(terms, "+"));
}

std::string edges_text(const Graph& graph) {
  std::string text;
  for (const auto& [u, v] : graph) text += fmt::format("{}{}-{}", text.empty() ? "" : " ", u + 1, v + 1);
  return text;
}

}  // namespace avoidance
