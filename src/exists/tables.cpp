#include "exists/tables.hpp"

#include "exists/costs.hpp"
#include "families/outcome_circuit.hpp"

namespace avoidance::exists {

std::shared_ptr<Tables::Entry> Tables::entry(const Key& key) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<Entry>& found = entries_[key];
  if (!found) found = std::make_shared<Entry>();
  found->last_use = ++uses_;
  return found;
}

std::shared_ptr<const SetOrbits> Tables::orbits(const NamedGroup& group, SizeRange sizes, const Limits& limits) {
  const std::shared_ptr<Entry> found = entry({&group, sizes.min, sizes.max, sizes.gaps});
  const std::scoped_lock lock(found->building);
  if (!found->table) {
    found->table = std::make_shared<const SetOrbits>(group.group, sizes, limits);
    found->bytes = orbit_table_cost(group, sizes).bytes;
  }
  return {found, static_cast<const SetOrbits*>(found->table.get())};
}

std::shared_ptr<const PositionGraph> Tables::graph(const NamedGroup& group, const Limits& limits) {
  const std::shared_ptr<Entry> found = entry({&group, 0, 0, 0});
  const std::scoped_lock lock(found->building);
  if (!found->table) {
    Limits wide = limits;
    wide.threads = threads_;
    found->table = std::make_shared<const PositionGraph>(group.group, wide);
    found->bytes = graph_cost(group).bytes;
  }
  return {found, static_cast<const PositionGraph*>(found->table.get())};
}

std::shared_ptr<const families::Circuit> Tables::circuit(const NamedGroup& group, SizeRange sizes,
                                                         const Limits& limits) {
  const std::shared_ptr<Entry> found = entry({&group, -sizes.min, -sizes.max, sizes.gaps});
  const std::scoped_lock lock(found->building);
  if (!found->table) {
    const auto built = std::make_shared<const families::Circuit>(
        families::outcome_circuit(*orbits(group, sizes, limits), Rules::avoid, {.second = false}, limits));
    found->bytes = 8.0 * static_cast<double>(built->wires());
    found->table = built;
  }
  return {found, static_cast<const families::Circuit*>(found->table.get())};
}

// Every pointer to a table shares ownership of its entry, so an entry with one owner is idle.
void Tables::trim(double bytes, const NamedGroup* keep) {
  const std::scoped_lock lock(mutex_);
  std::map<std::uint64_t, Key, std::greater<>> idle;
  for (const auto& [key, held] : entries_) {
    if (held.use_count() == 1 && std::get<0>(key) != keep) idle.emplace(held->last_use, key);
  }
  for (const auto& [use, key] : idle) {
    bytes -= entries_.at(key)->bytes;
    if (bytes < 0) entries_.erase(key);
  }
}

}  // namespace avoidance::exists
