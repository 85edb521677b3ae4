// The tree of partial choices of lines. Its leaves are the antichains, one from each orbit of a normaliser, that no
// excluded overgroup preserves. The orbit to decide next is free, as far as symmetry allows.
//
// Symmetry is broken a block at a time. Let S be the symmetries that fix all that is decided. A block is an orbit of S
// on the open orbits. It is decided in increasing order, only the greatest of each class of choices under S is kept,
// and S shrinks to that choice's stabiliser. Soon S is trivial and no overgroup can preserve a completion. The node is
// then untied, and its completions are simply the antichains of its open orbits.
#pragma once

#include <optional>

#include "families/mask.hpp"
#include "orbits/antichains.hpp"

namespace avoidance::families {

struct TreeNode {
  struct Overgroup {
    std::uint32_t number = 0;
    Mask closure;  // of the lines under it
  };

  Mask lines;
  Mask open;  // undecided, and comparable with no line
  Mask block;
  std::vector<std::uint32_t> symmetries;  // those whose image is not yet known to be smaller on the block
  std::vector<Overgroup> overgroups;      // those that may preserve a completion

  bool tied() const { return !symmetries.empty() || !overgroups.empty(); }
};

// A share of the tree: some nodes, none below another.
using Bundle = std::vector<TreeNode>;

// An orbit poset of at most Mask::capacity orbits.
class Poset {
 public:
  explicit Poset(const orbits::OrbitPoset& poset);

  int size() const { return static_cast<int>(sizes_.size()); }
  int size_of(int orbit) const { return sizes_[orbit]; }
  // The orbits above or below this one.
  const Mask& neighbours(int orbit) const { return neighbours_[orbit]; }
  // The one with the most neighbours among them.
  int busiest(const Mask& orbits) const;
  // Roughly, the antichains among these orbits. The same on every machine.
  double weight(const Mask& orbits) const;

 private:
  std::vector<int> sizes_;
  std::vector<Mask> levels_;  // the orbits of each size
  std::vector<Mask> neighbours_;
};

class Tree : public Poset {
 public:
  // `antichains` must outlive this.
  explicit Tree(const orbits::Antichains& antichains);

  const orbits::Antichains& antichains() const { return antichains_; }
  // The orbits that an overgroup joins with others, and those that it joins with one, itself included.
  const Mask& joined(std::uint32_t overgroup) const { return joined_[overgroup]; }
  const Mask& joined_with(std::uint32_t overgroup, int orbit) const { return classes_[overgroup][orbit]; }

  // Nothing if the tree has no leaves.
  std::optional<TreeNode> root() const;
  // The orbit that must be decided next if `wanted`, which is open, is to be decided soon.
  int towards(const TreeNode& node, int wanted) const;
  // `orbit` must come from `towards`. False if the child has no leaves.
  bool decide(const TreeNode& parent, int orbit, bool line, TreeNode& child) const;
  // Whether a completion of the node is one of its leaves, if the least open orbit is always the one that is wanted.
  bool has_leaf(TreeNode node, const Mask& lines) const;

  // An open orbit on which the size of the shortest or the longest line still depends.
  std::optional<int> size_decider(const TreeNode& node) const;
  // An open orbit whose choice can rule out an overgroup.
  std::optional<int> overgroup_decider(const TreeNode& node) const;

  // Cuts the tree into bundles that have about `families` antichains of the orbits in `weighed`, or fewer. The result
  // depends only on the arguments, and its order is scrambled, so that any run of bundles is a fair sample.
  std::vector<Bundle> cut(const Mask& weighed, double families, const orbits::Limits& limits) const;

 private:
  Mask block_of(const TreeNode& node, int orbit) const;
  bool keep_symmetries(const TreeNode& parent, TreeNode& child) const;
  bool keep_overgroups(const TreeNode& parent, int orbit, bool line, TreeNode& child) const;

  const orbits::Antichains& antichains_;
  std::vector<Mask> joined_;
  std::vector<std::vector<Mask>> classes_;
};

}  // namespace avoidance::families
