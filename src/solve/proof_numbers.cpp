#include "solve/proof_numbers.hpp"

#include "solve/compiling.hpp"

namespace avoidance {
namespace {

// Fitted to Qubic and to four in a row. No answer depends on them.
constexpr int effort_for_a_reply = 100;
constexpr int effort_for_a_vertex = 400;
constexpr int first_guess = 6;
constexpr int places_to_double = 8;  // an attack so far down the list counts double
constexpr std::uint64_t most_potential_to_pair = 3;

constexpr std::uint64_t least_nodes_to_tell = 4096;

}  // namespace

template <class Set>
ProofNumbers<Set>::ProofNumbers(const std::vector<Set>& lines, const PositionImages<Set>& images,
                                ThreatFinder<Set>& threats, std::size_t memory, Contacts contacts)
    : lines_(lines), images_(images), threats_(threats), memory_(memory), contacts_(std::move(contacts)) {}

template <class Set>
std::size_t ProofNumbers<Set>::bytes() const {
  constexpr std::size_t bytes_per_vertex =
      3 * sizeof(Vertex) + 96;  // while the list grows, and with its place in the map
  return vertices_.size() * bytes_per_vertex + edges_ * sizeof(Edge);
}

template <class Set>
std::uint32_t ProofNumbers<Set>::vertex_of(State state) {
  state.claims = images_.standard(state.claims);
  const auto [place, is_new] =
      numbered_[state.attacker_moves].try_emplace(state.claims, static_cast<std::uint32_t>(vertices_.size()));
  if (is_new) vertices_.push_back({state});
  return place->second;
}

template <class Set>
Reached ProofNumbers<Set>::attacker_wins(const State& state) {
  if (is_full() && !numbered_[state.attacker_moves].contains(images_.standard(state.claims))) return Reached::open;
  const std::uint32_t root = vertex_of(state);
  std::vector<std::uint32_t> path;
  while (!vertices_[root].numbers.settled()) {
    if (is_full()) return Reached::open;
    nodes_ = 1;
    for (path = {root}; !vertices_[path.back()].numbers.settled() && !vertices_[path.back()].edges.empty();) {
      Vertex& vertex = vertices_[path.back()];
      const std::uint32_t child = vertex.edges[vertex.chosen].vertex;
      if (child != unmade && vertices_[child].numbers.settled()) update(vertex);  // it was reached by another path
      if (vertex.numbers.settled()) break;
      Edge& edge = vertex.edges[vertex.chosen];  // it stays where it is when the vertices move
      if (edge.vertex == unmade) {
        State next = vertex.state;
        (next.attacker_moves ? next.claims.mine : next.claims.theirs) |= only_point<Set>(edge.point);
        next.attacker_moves = !next.attacker_moves;
        edge.vertex = vertex_of(next);
      }
      path.push_back(edge.vertex);
    }
    if (!vertices_[path.back()].numbers.settled()) expand(vertices_[path.back()]);
    for (auto number = path.rbegin(); number != path.rend(); ++number) {
      Vertex& vertex = vertices_[*number];
      vertex.nodes += nodes_;
      if (!vertex.edges.empty()) update(vertex);
    }
    if (contacts_.must_stop(nodes_)) return Reached::open;
  }
  return to_reached(vertices_[root].numbers.proof == 0);
}

// The mover needs one child, and the other player all of them. The attacker's later moves count for more, which keeps
// him from trying everything a little.
template <class Set>
void ProofNumbers<Set>::update(Vertex& vertex) {
  const bool attacking = vertex.state.attacker_moves;
  std::uint32_t least = never;
  std::uint64_t total = 0;
  const auto finite = [](std::uint64_t number) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(number, never - 1));
  };
  for (std::size_t place = 0; place < vertex.edges.size(); ++place) {
    const Edge& edge = vertex.edges[place];
    const auto guess = static_cast<std::uint32_t>(first_guess * (attacking ? place + 1 : 1));
    const Numbers child = edge.vertex == unmade ? Numbers{guess, 1} : vertices_[edge.vertex].numbers;
    std::uint32_t own = attacking ? child.proof : child.disproof;
    if (attacking && own != never) own = finite(own + own * place / places_to_double);
    total += attacking ? child.disproof : child.proof;
    if (own < least) vertex.chosen = static_cast<std::uint32_t>(place);
    least = std::min(least, own);
    if (edge.vertex != unmade) continue;
    total += (vertex.edges.size() - place - 1) * (attacking ? 1 : first_guess);  // the later ones are unmade too
    break;
  }
  const std::uint32_t sum = least == 0 ? never : finite(total);
  vertex.numbers = attacking ? Numbers{least, sum} : Numbers{sum, least};
  if (vertex.numbers.settled()) {
    edges_ -= vertex.edges.size();
    vertex.edges = std::vector<Edge>();
    if (vertex.nodes >= least_nodes_to_tell) contacts_.settled(vertex.state, vertex.numbers.proof == 0, vertex.nodes);
  }
}

template <class Set>
void ProofNumbers<Set>::expand(Vertex& vertex) {
  const auto& [claims, attacker_moves] = vertex.state;
  find_live_lines(lines_, claims, attacker_lines_);
  find_live_lines(lines_, {claims.theirs, claims.mine}, defender_lines_);
  nodes_ += static_cast<int>(lines_.size() / 8);
  const Survey<Set> attacker(attacker_lines_);
  const Survey<Set> defender(defender_lines_);
  const Set threats = (attacker_moves ? defender : attacker).winning;
  Reached wins = Reached::open;
  if ((attacker_moves ? attacker : defender).winning != 0) {
    wins = to_reached(attacker_moves);
  } else if (set_size(threats) > 1) {
    wins = to_reached(!attacker_moves);
  } else if (attacker.can_be_blocked(attacker_moves) ||
             (attacker.potential < most_potential_to_pair * Survey<Set>::one && has_pairing(attacker_lines_))) {
    wins = Reached::no;
  } else if (wins = contacts_.known(vertex.state, attacker, defender); wins == Reached::open) {
    wins = attacker_moves ? list_attacks(vertex, attacker, defender) : list_defences(vertex, attacker, defender);
  }
  if (wins != Reached::open) vertex.numbers = wins == Reached::yes ? Numbers{0, never} : Numbers{never, 0};
  edges_ += vertex.edges.size();
}

template <class Set>
bool ProofNumbers<Set>::wins_by_threats(Claims<Set> claims, Set urgent, int effort) {
  const bool wins = threats_.find(claims, attacker_lines_, urgent, Target::any_time, effort);
  nodes_ += 1 + threats_.positions() / 8;
  return wins;
}

template <class Set>
Reached ProofNumbers<Set>::list_attacks(Vertex& vertex, const Survey<Set>& attacker, const Survey<Set>& defender) {
  if (wins_by_threats(vertex.state.claims, defender.winning, effort_for_a_vertex)) return Reached::yes;
  const MoveList<Set> moves = defender.winning != 0 ? MoveList<Set>(least_point(defender.winning))
                                                    : ranked_points(attacker_lines_, attacker, &defender, true);
  vertex.set_edges(moves);
  return Reached::open;
}

// If the attacker would win by threats after a pass, most defences fail to the same threats, and others to new ones.
// Threats that win against one defence also win after a pass, so they are tried against the others too.
template <class Set>
Set ProofNumbers<Set>::defences_that_hold(Claims<Set> claims, Set defences) {
  if (!wins_by_threats(claims, 0, effort_for_a_vertex)) return defences;
  Set holding = 0;
  for (Set untried = defences & ~threats_.beaten_defences(claims, defences); untried != 0;) {
    const int point = least_point(untried);
    const Claims<Set> next{claims.mine, claims.theirs | only_point<Set>(point)};
    untried = without_least(untried);
    if (wins_by_threats(next, threats_.counter_threats(next, point), effort_for_a_reply)) {
      untried &= ~threats_.beaten_defences(claims, untried);
    } else {
      add_point(holding, point);
    }
  }
  return holding;
}

template <class Set>
Reached ProofNumbers<Set>::list_defences(Vertex& vertex, const Survey<Set>& attacker, const Survey<Set>& defender) {
  const Set holding =
      attacker.winning != 0 ? attacker.winning : defences_that_hold(vertex.state.claims, attacker.free | defender.free);
  if (holding == 0) return Reached::yes;
  const MoveList<Set> moves = without_least(holding) == 0
                                  ? MoveList<Set>(least_point(holding))
                                  : ranked_points(attacker_lines_, attacker, &defender, false, holding);
  vertex.set_edges(moves);
  return vertex.edges.empty() ? Reached::yes : Reached::open;
}

AVOIDANCE_CLASS_FOR_EACH_SET(ProofNumbers)

}  // namespace avoidance
