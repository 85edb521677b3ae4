// Best-first search for a win under the achievement rules (Allis, van der Meulen and van den Herik, 1994). A position's
// proof number estimates the leaves that must still be won to win it, and its disproof number those that must be lost.
// The leaf that helps both most is expanded next. The numbers only steer: a position is settled by its children, or by
// a sequence of threats, a potential or a pairing.
#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "solve/images.hpp"
#include "solve/threat_finder.hpp"

namespace avoidance {

template <class Set>
class ProofNumbers {
 public:
  // Here `claims.mine` is always the attacker's.
  struct State {
    Claims<Set> claims;
    bool attacker_moves = true;
  };
  // How this search meets the rest. Answers say whether the attacker wins.
  struct Contacts {
    std::function<Reached(const State&, const Survey<Set>& attacker, const Survey<Set>& defender)> known;
    std::function<void(const State&, bool wins, std::uint64_t nodes)> settled;  // for costly positions only
    std::function<bool(int nodes)> must_stop;
  };

  ProofNumbers(const std::vector<Set>& lines, const PositionImages<Set>& images, ThreatFinder<Set>& threats,
               std::size_t memory, Contacts contacts);

  // `open` if it was told to stop, or its memory is full. What it has found is kept for later calls.
  Reached attacker_wins(const State& state);
  bool is_full() const { return bytes() >= memory_; }
  std::size_t bytes() const;

 private:
  static constexpr std::uint32_t never = 1U << 30;
  static constexpr std::uint32_t unmade = UINT32_MAX;

  struct Numbers {
    std::uint32_t proof = 1;
    std::uint32_t disproof = 1;

    bool settled() const { return proof == 0 || disproof == 0; }
  };
  struct Edge {
    std::uint32_t vertex = unmade;
    int point = 0;
  };
  struct Vertex {
    State state;
    Numbers numbers;
    std::uint32_t chosen = 0;  // the place of an edge
    std::uint64_t nodes = 0;   // spent below it
    std::vector<Edge> edges;   // none until it is expanded

    void set_edges(const MoveList<Set>& moves) {
      edges.resize(moves.size());
      for (int place = 0; place < moves.size(); ++place) edges[place].point = moves[place];
    }
  };

  std::uint32_t vertex_of(State state);
  // Recomputes the numbers of an expanded vertex, and chooses the edge to follow.
  void update(Vertex& vertex);
  // Settles the vertex or gives it edges.
  void expand(Vertex& vertex);
  Reached list_attacks(Vertex& vertex, const Survey<Set>& attacker, const Survey<Set>& defender);
  Set defences_that_hold(Claims<Set> claims, Set defences);
  Reached list_defences(Vertex& vertex, const Survey<Set>& attacker, const Survey<Set>& defender);
  bool wins_by_threats(Claims<Set> claims, Set urgent, int effort);

  const std::vector<Set>& lines_;
  const PositionImages<Set>& images_;
  ThreatFinder<Set>& threats_;
  std::size_t memory_;
  Contacts contacts_;
  std::vector<Vertex> vertices_;
  std::array<std::unordered_map<Claims<Set>, std::uint32_t>, 2> numbered_;  // by whether the attacker moves
  std::size_t edges_ = 0;
  LiveLines<Set> attacker_lines_;
  LiveLines<Set> defender_lines_;
  int nodes_ = 0;  // of the present expansion
};

}  // namespace avoidance
