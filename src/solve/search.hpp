// The one question that the search answers: can a player force a win within so many turns?
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "solve/position.hpp"

namespace avoidance {

class Search {
 public:
  Search(const Game& game, Rules rules, const Limits& limits, const std::optional<Group>& symmetry);

  bool wins(const Position& position, Player attacker, int turns);

  PointSet board() const { return board_; }
  Rules rules() const { return rules_; }
  bool holds_line(PointSet set) const;
  void set_limits(const Limits& limits) { limits_ = limits; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  bool succeeds(PointSet mine, PointSet theirs, bool attacking, int turns);

  Rules rules_;
  Limits limits_;
  PointSet board_;
  std::vector<PointSet> lines_;
  std::map<std::array<PointSet, 3>, bool> known_;
  std::uint64_t nodes_ = 0;
};

}  // namespace avoidance
