#include "classify/plan.hpp"

#include <fmt/core.h>

#include "classify/self_check.hpp"
#include "orbits/antichain_count.hpp"
#include "orbits/antichains.hpp"
#include "orbits/isomorphs.hpp"
#include "sweep/position_graph.hpp"

namespace avoidance::classify {
namespace {

// Enough for every job that can be enumerated in a few years; past it, the report says that a count is missing.
constexpr std::uint64_t most_counting_steps = 20'000'000;

// A game's full group H is conjugate to one group of the lattice, and its copies with exactly the group H form one
// orbit of N(H), on which N(H)/H acts freely.
class LatticePlanner {
 public:
  LatticePlanner(Plan& plan, const GroupData& data, const Limits& limits)
      : plan_(plan), question_(plan.outline.question), lattice_(*data.lattice), limits_(limits) {
    for (const Root& root : plan.outline.roots) {
      if (root.skipped) continue;
      for (const int index : lattice_.indices_above(root.group.number - 1)) rows_[index] = 0;
    }
    for (auto& [index, row] : rows_) {
      const NamedGroup& named = lattice_.groups()[index];
      row = static_cast<int>(plan.outline.rows.size());
      plan.outline.rows.push_back(
          {named.name, named.order, named.involution.has_value(), std::vector<Integer>(plan.outline.roots.size())});
      placements_[index] = Permutation::identity(question_.degree);
    }
    // Games are to be invariant under the user's own copy of the group, so each part is a conjugate that holds it.
    if (!question_.group) return;
    for (const Conjugate& above : lattice_.overgroups(question_.group->number - 1, limits)) {
      placements_[above.index] = above.by * data.from_library.value();
    }
  }

  // Larger groups come first, as Möbius inversion needs.
  void plan() {
    std::vector<std::pair<int, int>> order(rows_.rbegin(), rows_.rend());
    std::stable_sort(order.begin(), order.end(), [&](const auto& a, const auto& b) {
      return lattice_.groups()[a.first].order > lattice_.groups()[b.first].order;
    });
    for (const auto& [index, row] : order) {
      limits_.report("counting invariant families");
      add_part(index, row);
    }
  }

 private:
  Integer normaliser_index(int index) const {
    return lattice_.normaliser_order(index) / lattice_.groups()[index].order;
  }

  // Every invariant family has exactly one full group, among the overgroups.
  std::optional<Integer> classes_by_inversion(int index, std::optional<Integer> families,
                                              const std::map<int, std::uint64_t>& overgroups) const {
    for (const auto& [above, count] : overgroups) {
      if (above == index || !families) continue;
      const std::optional<Integer>& classes = plan_.outline.rows[rows_.at(above)].mobius_classes;
      families =
          classes ? std::optional<Integer>(*families - *classes * normaliser_index(above) * count) : std::nullopt;
    }
    if (!families) return std::nullopt;
    if (*families % normaliser_index(index) != 0) {
      throw CheckFailed("Möbius inversion gives a fraction for " + lattice_.groups()[index].name);
    }
    return *families / normaliser_index(index);
  }

  void add_part(int index, int row) {
    const orbits::OrbitPoset poset(lattice_.groups()[index].group, question_.sizes, limits_);
    const double bound = poset.antichain_bound(poset.everything());
    const auto families = orbits::count_antichains(poset, most_counting_steps, limits_);
    std::map<int, std::uint64_t> overgroups;
    for (const Conjugate& above : lattice_.overgroups(index, limits_)) ++overgroups[above.index];
    const std::optional<Integer> classes = classes_by_inversion(index, families, overgroups);
    plan_.outline.rows[row].mobius_classes = classes;

    // If m conjugates of A hold the root G, a class with group A has m |N(A)| / |A| copies invariant under G. That is
    // |N(G)| c / |A|, where c conjugates of G lie in A.
    for (std::size_t place = 0; place < plan_.outline.roots.size(); ++place) {
      Root& root = plan_.outline.roots[place];
      if (root.skipped || root.group.number != index + 1) continue;
      root.set_orbits = poset.size();
      root.families = families;
      for (const auto& [above, count] : overgroups) {
        plan_.outline.rows[rows_.at(above)].copies[place] = normaliser_index(above) * count;
      }
    }

    const double expected = classes ? classes->get_d() : bound / normaliser_index(index).get_d();
    const Permutation& placement = placements_.at(index);
    NamedGroup placed = lattice_.groups()[index];
    placed.group = lattice_.group({index, placement});
    for (Permutation& generator : placed.normaliser->generators) generator = generator.conjugate(placement);
    if (placed.involution) placed.involution = placed.involution->conjugate(placement);
    Part& part = plan_.parts.emplace_back(make_part(question_, placed, expected));
    part.row = row;
    for (const Conjugate& cover : lattice_.minimal_overgroups(index)) {
      part.overgroups.push_back(lattice_.group({cover.index, cover.by * placement}));
    }
    plan_.expected_classes += expected;
  }

  Plan& plan_;
  const Question& question_;
  const Lattice& lattice_;
  const Limits& limits_;
  std::map<int, int> rows_;  // by index in the lattice
  std::map<int, Permutation> placements_;
};

// A class with group A has |N(G)| c / |A| copies invariant under G, where c conjugates of G lie in A. So c must come
// out whole, which it seldom would if the table split a class or underestimated its group.
Integer checked_copies(const NamedGroup& root, const std::vector<orbits::IsomorphTable::Met>& classes) {
  const Integer normaliser_order = orbits::StabiliserChain(root.normaliser.value()).order();
  Integer total;
  for (const auto& [automorphisms, copies] : classes) {
    if (automorphisms * copies % normaliser_order != 0) {
      throw CheckFailed(fmt::format("a class with {} automorphisms cannot have {} copies invariant under {}",
                                    automorphisms.get_str(), copies, root.name));
    }
    total += copies;
  }
  return total;
}

void add_table_part(Plan& plan, Root& root, orbits::IsomorphTable& table, const Limits& limits) {
  const Question& question = plan.outline.question;
  const orbits::OrbitPoset poset(root.group.group, question.sizes, limits);
  root.set_orbits = poset.size();
  root.families = orbits::count_antichains(poset, most_counting_steps, limits);
  std::vector<StoredClass> classes;
  std::map<Integer, int> rows;
  Integer walked;
  const auto visit = [&](const orbits::Antichain& antichain) {
    walked += antichain.images;
    const auto symmetry = table.add(poset.orbits().family(orbits::orbits_in(antichain.orbits)), antichain.images);
    if (!symmetry) return;
    const auto [row, fresh] = rows.try_emplace(symmetry->order, plan.outline.rows.size());
    if (fresh) plan.outline.rows.push_back({"", symmetry->order, root.group.involution.has_value()});
    classes.push_back({{antichain.orbits.begin(), antichain.orbits.end()}, antichain.sizes, row->second});
    std::optional<Integer>& listed = plan.outline.rows[row->second].listed_classes;
    listed = listed.value_or(0) + 1;
    if (root.families)
      limits.report("listing the classes of " + root.group.name, walked.get_d() / root.families->get_d());
  };
  orbits::Antichains(poset, root.group.normaliser.value()).walk(visit, {}, limits);
  root.copies_in_table = checked_copies(root.group, table.take_copies());
  plan.expected_classes += static_cast<double>(classes.size());
  Part& part = plan.parts.emplace_back(make_part(question, root.group, static_cast<double>(classes.size())));
  part.unit_size = part.by_sweep ? 2048 : 4;
  part.stored = std::move(classes);
}

}  // namespace

Part make_part(const Question& question, const NamedGroup& group, double classes) {
  constexpr double positions_worth_one_search = 3000;
  constexpr double most_positions = 3e7;
  constexpr double position_visits_in_a_unit = 0x1p33;
  constexpr double units_wanted = 256;
  const double positions = PositionGraph::estimated_positions(question.degree, group.order);
  // Games with lines of size 2 end early, which makes them much quicker to search.
  const double sweep_up_to = positions_worth_one_search * (question.sizes.max <= 2 ? classes / 30 : classes + 10);
  const bool sweep_pays = question.degree <= 23 && positions <= std::min(most_positions, sweep_up_to);
  Part part{group, !question.count_only && !question.skips(group)};
  part.by_sweep = question.method == Method::automatic ? sweep_pays : question.method == Method::sweep;
  const Integer index = orbits::StabiliserChain(group.normaliser.value()).order() / group.order;
  const double longest = std::clamp(position_visits_in_a_unit / positions, 512.0, 0x1p21);
  const double balanced = std::max(classes * index.get_d() / units_wanted, 8192.0);
  part.unit_size = part.by_sweep || !part.solved ? std::min(longest, balanced) : question.degree <= 14 ? 256 : 4;
  return part;
}

std::string Plan::fingerprint() const {
  std::string text = "1";  // the version of the cut into units
  for (const Part& part : parts) {
    const orbits::StabiliserChain chain(part.group.group);
    std::uint64_t hash = 0;
    // The least element of a few fixed cosets identifies the group, whatever its generators are.
    orbits::RandomElements cosets(orbits::symmetric_group(part.group.group.degree), 1);
    for (int count = 0; count < 4; ++count) {
      const Permutation least = chain.least_in_coset(cosets.next());
      for (const int image : least.images()) hash = hash * 1'000'003 + image;
    }
    text += fmt::format(" {:08x}/{:.0f}", static_cast<std::uint32_t>(hash), part.unit_size);
  }
  return text;
}

Plan make_plan(const Question& question, const GroupData& data, const Limits& limits) {
  Plan plan{{question, data.lattice ? Isomorphs::lattice : Isomorphs::table}};
  for (const NamedGroup& group : data.roots) plan.outline.roots.push_back({group, question.skips(group)});
  if (data.lattice) {
    LatticePlanner(plan, data, limits).plan();
    return plan;
  }
  orbits::IsomorphTable table(question.degree, question.engine, limits);
  for (Root& root : plan.outline.roots) {
    if (!root.skipped) add_table_part(plan, root, table, limits);
  }
  return plan;
}

}  // namespace avoidance::classify
