#include "certify/node_table.hpp"

#include "base/text.hpp"

namespace avoidance::certify {
namespace {

constexpr std::size_t ties_followed = 32;
constexpr double bytes_per_node = 88;
constexpr std::uint32_t nodes_between_checks = 1024;

}  // namespace

NodeTable::NodeTable(const Group& symmetry, Player owner, SymmetryNumbers& numbers,
                     const std::function<void(Node)>& on_node, const Limits& limits)
    : board_(orbits::full_set(symmetry.degree)),
      images_(symmetry, ties_followed),
      owner_(owner),
      numbers_(numbers),
      on_node_(on_node),
      limits_(limits) {}

std::optional<Link> NodeTable::find(SetPair position, int owed, PointSet* zone) {
  const auto& made = made_[owed];
  const auto found = made.find(images_.find(position));
  if (found == made.end()) return std::nullopt;
  Link link{.kind = Link::Kind::node, .node = found->second.number};
  if (zone != nullptr) *zone = found->second.zone;
  if (found->second.position == position) return link;
  const Permutation to_image = images_.last_element();
  images_.find(found->second.position);
  const Permutation to_node = to_image * images_.last_element().inverse();
  link.symmetry = numbers_(to_node);
  if (zone != nullptr) *zone = to_node.inverse().image(*zone);
  return link;
}

Link NodeTable::add(SetPair position, int owed, std::vector<Step> steps, std::optional<PointSet> zone) {
  Node node{position.first, zone ? board_ & ~position.first & ~*zone : position.second, std::move(steps), owed};
  if (owner_ == Player::second) std::swap(node.first, node.second);
  on_node_(std::move(node));
  made_[owed].emplace(images_.find(position), Made{++count_, position, zone.value_or(0)});
  if (count_ % nodes_between_checks == 0) {
    limits_.check();
    limits_.require_memory(count_ * bytes_per_node, "the strategy");
    limits_.report("extracting a strategy: " + counted(count_, "position"));
  }
  return {.kind = Link::Kind::node, .node = count_};
}

}  // namespace avoidance::certify
