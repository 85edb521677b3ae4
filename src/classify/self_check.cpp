#include "classify/self_check.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace avoidance::classify {
namespace {

// The inverted counts of a row by sizes, against those of the tally.
void compare_by_sizes(const Row& row, const BySizes& counted, std::vector<std::string>& failures) {
  if (row.classes_by_sizes.contains(sizes_untold)) return;
  BySizes surplus = counted;
  for (const auto& [sizes, classes] : row.classes_by_sizes) surplus[sizes] -= classes;
  for (const auto& [sizes, extra] : surplus) {
    if (row.visited ? extra == 0 : extra <= 0) continue;
    failures.push_back(fmt::format("the classes for {} with lines of sizes {}..{} differ from Möbius inversion by {}",
                                   row.name, shortest_of(sizes), longest_of(sizes), extra.get_str()));
  }
}

}  // namespace

// Every invariant family has exactly one full group, among the overgroups, and a class with the group H has
// |N(H)| / |H| copies with exactly that group. Isomorphic families have the same sizes, so this holds size by size.
void invert(std::vector<Row>& rows, Row& row) {
  if (!row.families) return;
  BySizes exact = *row.families;
  for (const auto& [above, conjugates] : row.overgroups) {
    const Row& larger = rows.at(above);
    if (!larger.mobius_classes) return;
    for (const auto& [sizes, classes] : larger.classes_by_sizes) {
      exact[sizes] -= classes * larger.normaliser_index * conjugates;
    }
  }
  row.mobius_classes = 0;
  for (const auto& [sizes, families] : exact) {
    if (families < 0 || row.normaliser_index <= 0 || families % row.normaliser_index != 0) {
      throw CheckFailed("Möbius inversion gives no whole number for " + row.name);
    }
    if (families > 0) *row.mobius_classes += row.classes_by_sizes[sizes] = families / row.normaliser_index;
  }
  row.families.reset();
  row.overgroups.clear();
}

void count_roots_families(Classification& classification) {
  for (std::size_t index = 0; index < classification.roots.size(); ++index) {
    Root& root = classification.roots[index];
    if (root.skipped || root.families || classification.isomorphs != Isomorphs::lattice) continue;
    root.families = 0;
    for (const Row& row : classification.rows) {
      if (row.copies.at(index) == 0 || !root.families) continue;
      if (row.mobius_classes) *root.families += *row.mobius_classes * row.copies[index];
      if (!row.mobius_classes) root.families.reset();
    }
  }
}

SelfCheck check(const Classification& classification) {
  std::vector<BySizes> counted(classification.rows.size());
  for (const auto& [key, count] : classification.tally.counts) {
    counted.at(key.row)[sizes_key({shortest_of(key.sizes), longest_of(key.sizes)})] += count;
  }

  SelfCheck result;
  for (const Root& root : classification.roots) result.copies.push_back(root.copies_in_table);
  if (!classification.rows.empty()) result.mobius_classes = 0;
  for (std::size_t index = 0; index < counted.size(); ++index) {
    const Row& row = classification.rows[index];
    Integer classes;
    for (const auto& [sizes, count] : counted[index]) classes += count;
    if (!row.visited && classification.complete) classes = row.mobius_classes.value_or(classes);
    for (std::size_t root = 0; root < row.copies.size(); ++root) result.copies.at(root) += classes * row.copies[root];
    if (!row.mobius_classes) result.mobius_classes.reset();
    if (result.mobius_classes) *result.mobius_classes += *row.mobius_classes;
    if (!classification.complete) continue;
    if (row.mobius_classes && *row.mobius_classes != classes) {
      result.failures.push_back(fmt::format("{} classes were counted for {}, but Möbius inversion gives {}",
                                            with_commas(classes), row.name, with_commas(*row.mobius_classes)));
    } else if (!row.classes_by_sizes.empty()) {
      compare_by_sizes(row, counted[index], result.failures);
    }
    if (row.listed_classes && *row.listed_classes != classes) {
      result.failures.push_back(fmt::format("{} classes with {} automorphisms were counted, but {} were listed",
                                            with_commas(classes), with_commas(row.order),
                                            with_commas(*row.listed_classes)));
    }
  }
  for (std::size_t index = 0; index < classification.roots.size(); ++index) {
    const Root& root = classification.roots[index];
    if (classification.complete && root.families && *root.families != result.copies[index]) {
      result.failures.push_back(fmt::format("the classes have {} copies invariant under {}, but it has {} families",
                                            with_commas(result.copies[index]), root.group.name,
                                            with_commas(*root.families)));
    }
  }
  return result;
}

void require_sound(const Classification& classification) {
  const SelfCheck result = check(classification);
  if (!result.failures.empty()) throw CheckFailed(result.failures.front());
}

void conclude(Classification& classification) {
  std::vector<Row>& rows = classification.rows;
  if (classification.complete) {
    for (const auto& [key, count] : classification.tally.families) {
      std::optional<BySizes>& families = rows.at(key.row).families;
      if (!families) families.emplace();
      (*families)[key.sizes] = count;
    }
    std::vector<Row*> larger_first;
    larger_first.reserve(rows.size());
    for (Row& row : rows) larger_first.push_back(&row);
    std::ranges::sort(larger_first, [](const Row* a, const Row* b) { return a->order > b->order; });
    for (Row* row : larger_first) invert(rows, *row);
    if (!classification.tally.families.empty()) count_roots_families(classification);
    classification.tally.families.clear();
  }
  require_sound(classification);
}

}  // namespace avoidance::classify
