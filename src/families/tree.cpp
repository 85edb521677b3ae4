#include "families/tree.hpp"

#include <random>

namespace avoidance::families {

Poset::Poset(const orbits::OrbitPoset& poset) {
  assert(poset.size() <= Mask::capacity);
  for (orbits::OrbitIndex orbit = 0; orbit < poset.size(); ++orbit) {
    sizes_.push_back(orbits::set_size(poset.orbits().representative(orbit)));
    if (orbit == 0 || sizes_[orbit] != sizes_[orbit - 1]) levels_.emplace_back();
    levels_.back().add(orbit);
    neighbours_.push_back(Mask::of(poset.comparable(orbit)));
    neighbours_.back().drop(orbit);
  }
}

// Most antichains lie nearly within the widest size. An orbit with d neighbours in wider sizes fits about one in 2^d.
double Poset::weight(const Mask& orbits) const {
  double count = 1;
  for (Mask rest = orbits; rest.any();) {
    const Mask widest = rest & std::ranges::max(levels_, {}, [&](const Mask& level) { return (level & rest).count(); });
    const Mask wider = orbits - rest;
    widest.for_each([&](int orbit) {
      count += count / static_cast<double>(orbits::singleton(std::min(60, (neighbours_[orbit] & wider).count())));
    });
    rest = rest - widest;
  }
  return count;
}

int Poset::busiest(const Mask& orbits) const {
  int best = 0;
  int most = -1;
  orbits.for_each([&](int orbit) {
    if (const int count = (neighbours_[orbit] & orbits).count(); count > most) {
      best = orbit;
      most = count;
    }
  });
  return best;
}

Tree::Tree(const orbits::Antichains& antichains) : Poset(antichains.poset()), antichains_(antichains) {
  for (const std::vector<orbits::OrbitMask>& fused : antichains.fusions()) {
    joined_.emplace_back();
    classes_.emplace_back();
    for (int orbit = 0; orbit < size(); ++orbit) {
      classes_.back().push_back(Mask::of(fused[orbit]));
      if (classes_.back().back().count() > 1) joined_.back().add(orbit);
    }
  }
}

std::optional<TreeNode> Tree::root() const {
  TreeNode node{.open = Mask::range(0, size())};
  for (std::uint32_t number = 0; number + 1 < antichains_.symmetry_count(); ++number) node.symmetries.push_back(number);
  for (std::uint32_t number = 0; number < joined_.size(); ++number) {
    if (!joined_[number].any()) return std::nullopt;
    node.overgroups.push_back({number});
  }
  return node;
}

// Between blocks, the symmetries are a group without its identity.
Mask Tree::block_of(const TreeNode& node, int orbit) const {
  if ((node.block & node.open).any()) return node.block;
  Mask block;
  block.add(orbit);
  for (const std::uint32_t symmetry : node.symmetries) block.add(antichains_.symmetry(symmetry)[orbit]);
  return block;
}

int Tree::towards(const TreeNode& node, int wanted) const {
  return node.symmetries.empty() ? wanted : (block_of(node, wanted) & node.open).least();
}

bool Tree::keep_symmetries(const TreeNode& parent, TreeNode& child) const {
  std::array<std::uint8_t, Mask::capacity> decided;
  std::size_t count = 0;
  (child.block - child.open).for_each([&](int orbit) { decided[count++] = static_cast<std::uint8_t>(orbit); });
  for (const std::uint32_t symmetry : parent.symmetries) {
    const std::span<const std::uint16_t> image = antichains_.symmetry(symmetry);
    int difference = 0;
    for (std::size_t place = 0; place < count && difference == 0 && !child.open.has(image[decided[place]]); ++place) {
      difference = int{child.lines.has(decided[place])} - int{child.lines.has(image[decided[place]])};
    }
    if (difference < 0) return false;
    if (difference == 0) child.symmetries.push_back(symmetry);
  }
  return true;
}

// An overgroup preserves a family exactly if the family is its own closure.
bool Tree::keep_overgroups(const TreeNode& parent, int orbit, bool line, TreeNode& child) const {
  for (const auto& [number, closure] : parent.overgroups) {
    const Mask larger = line ? closure | classes_[number][orbit] : closure;
    if ((larger - child.lines - child.open).any()) continue;
    if (!(child.open & joined_[number]).any()) return false;
    child.overgroups.push_back({number, larger});
  }
  return true;
}

bool Tree::decide(const TreeNode& parent, int orbit, bool line, TreeNode& child) const {
  assert(parent.open.has(orbit));
  child.lines = parent.lines;
  child.open = line ? parent.open - neighbours(orbit) : parent.open;
  child.open.drop(orbit);
  if (line) child.lines.add(orbit);
  child.symmetries.clear();
  child.overgroups.clear();
  if (!parent.symmetries.empty()) {
    child.block = block_of(parent, orbit);
    if (!keep_symmetries(parent, child)) return false;
  }
  return keep_overgroups(parent, orbit, line, child);
}

bool Tree::has_leaf(TreeNode node, const Mask& lines) const {
  for (TreeNode child; node.tied() && node.open.any(); std::swap(node, child)) {
    const int orbit = towards(node, node.open.least());
    if (!decide(node, orbit, lines.has(orbit), child)) return false;
  }
  return true;
}

std::optional<int> Tree::size_decider(const TreeNode& node) const {
  if (!node.open.any()) return std::nullopt;
  if (!node.lines.any() || size_of(node.open.least()) < size_of(node.lines.least())) return node.open.least();
  if (size_of(node.open.greatest()) > size_of(node.lines.greatest())) return node.open.greatest();
  return std::nullopt;
}

std::optional<int> Tree::overgroup_decider(const TreeNode& node) const {
  if (node.overgroups.empty()) return std::nullopt;
  const auto& [number, closure] = node.overgroups.front();
  return ((closure & node.open).any() ? closure & node.open : joined_[number] & node.open).least();
}

std::vector<Bundle> Tree::cut(const Mask& weighed, double families, const orbits::Limits& limits) const {
  constexpr std::size_t most_in_a_bundle = 16;
  std::vector<Bundle> bundles;
  std::vector<TreeNode> pending;
  if (std::optional<TreeNode> top = root()) pending.push_back(*std::move(top));
  for (double filled = 0; !pending.empty();) {
    TreeNode node = std::move(pending.back());
    pending.pop_back();
    const double own = weight(node.open & weighed);
    if (own > std::max(1.0, families)) {
      const int orbit = towards(node, busiest(node.open & weighed));
      for (const bool line : {false, true}) {
        if (!decide(node, orbit, line, pending.emplace_back())) pending.pop_back();
      }
      continue;
    }
    if (bundles.empty() || filled + own > families || bundles.back().size() == most_in_a_bundle) {
      limits.check();
      bundles.emplace_back();
      filled = 0;
    }
    bundles.back().push_back(std::move(node));
    filled += own;
  }
  std::mt19937_64 random(1);  // std::shuffle differs between libraries
  for (std::size_t left = bundles.size(); left > 1; --left) std::swap(bundles[left - 1], bundles[random() % left]);
  return bundles;
}

}  // namespace avoidance::families
