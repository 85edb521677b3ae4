// The nodes of one strategy that are already made, found again up to symmetry.
#pragma once

#include <unordered_map>

#include "certify/canonical_image.hpp"
#include "certify/strategy.hpp"

namespace avoidance::certify {

// A position is the owner's points and then the opponent's, who owes some points of his turn.
class NodeTable {
 public:
  NodeTable(const Group& symmetry, Player owner, SymmetryNumbers& numbers, const std::function<void(Node)>& on_node,
            const Limits& limits);

  bool knows(SetPair position, int owed = 1) { return made_[owed].contains(images_.find(position)); }
  // Also sets `zone` to that of the node, taken back to this position.
  std::optional<Link> find(SetPair position, int owed = 1, PointSet* zone = nullptr);
  // Passes the node on. With a zone, the node written gives the opponent all the other free points.
  Link add(SetPair position, int owed, std::vector<Step> steps, std::optional<PointSet> zone = {});

 private:
  struct Made {
    std::uint32_t number;
    SetPair position;
    PointSet zone;
  };

  PointSet board_;
  CanonicalImage images_;
  Player owner_;
  SymmetryNumbers& numbers_;
  const std::function<void(Node)>& on_node_;
  const Limits& limits_;
  std::map<int, std::unordered_map<SetPair, Made, SetPairHash>> made_;  // by points owed, and canonical image
  std::uint32_t count_ = 0;
};

}  // namespace avoidance::certify
