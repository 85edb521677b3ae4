#include "classify/self_check.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace avoidance::classify {

SelfCheck check(const Classification& classification) {
  std::vector<Integer> classes(classification.rows.size());
  for (const auto& [key, count] : classification.tally.counts) classes.at(key.row) += count;

  SelfCheck result;
  for (const Root& root : classification.roots) result.copies.push_back(root.copies_in_table);
  if (!classification.rows.empty()) result.mobius_classes = 0;
  for (std::size_t index = 0; index < classes.size(); ++index) {
    const Row& row = classification.rows[index];
    for (std::size_t root = 0; root < row.copies.size(); ++root)
      result.copies.at(root) += classes[index] * row.copies[root];
    if (!row.mobius_classes) result.mobius_classes.reset();
    if (result.mobius_classes) *result.mobius_classes += *row.mobius_classes;
    if (classification.complete && row.mobius_classes && *row.mobius_classes != classes[index]) {
      result.failures.push_back(fmt::format("{} classes were counted for {}, but Möbius inversion gives {}",
                                            with_commas(classes[index]), row.name, with_commas(*row.mobius_classes)));
    }
    if (classification.complete && row.listed_classes && *row.listed_classes != classes[index]) {
      result.failures.push_back(fmt::format("{} classes with {} automorphisms were counted, but {} were listed",
                                            with_commas(classes[index]), with_commas(row.order),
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

void conclude(Classification& classification) { require_sound(classification); }

}  // namespace avoidance::classify
