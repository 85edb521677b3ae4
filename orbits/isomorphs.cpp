#include "orbits/isomorphs.hpp"

namespace orbits {

std::optional<Symmetry> IsomorphTable::add(const SetFamily& family) {
  constexpr double bytes_beside_a_form = 400;  // the table's node, and what a caller is likely to keep
  Symmetry symmetry = find_symmetry(points_, family, {.engine = engine_, .canonical = true}, limits_);
  std::vector<PointSet> form;
  form.reserve(family.size());
  for (const PointList& set : family) form.push_back(symmetry.labelling.image(to_set(set)));
  std::sort(form.begin(), form.end());
  if (!forms_.insert(std::move(form)).second) return std::nullopt;
  bytes_ += bytes_beside_a_form + static_cast<double>(sizeof(PointSet) * family.size());
  limits_.require_memory(bytes_, "the table of canonical forms");
  return symmetry;
}

}  // namespace orbits
