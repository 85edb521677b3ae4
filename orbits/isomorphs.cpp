#include "orbits/isomorphs.hpp"

namespace orbits {

std::optional<Symmetry> IsomorphTable::add(const SetFamily& family, std::uint64_t copies) {
  constexpr double bytes_beside_a_form = 400;  // the table's node, and what a caller is likely to keep
  Symmetry symmetry = find_symmetry(points_, family, {.engine = engine_, .canonical = true}, limits_);
  std::vector<PointSet> form;
  form.reserve(family.size());
  for (const PointList& set : family) form.push_back(symmetry.labelling.image(to_set(set)));
  std::sort(form.begin(), form.end());
  const auto [entry, fresh] = forms_.try_emplace(std::move(form), Met{symmetry.order});
  entry->second.copies += copies;
  if (!fresh) return std::nullopt;
  bytes_ += bytes_beside_a_form + static_cast<double>(sizeof(PointSet) * family.size());
  limits_.require_memory(bytes_, "the table of canonical forms");
  return symmetry;
}

std::vector<IsomorphTable::Met> IsomorphTable::take_copies() {
  std::vector<Met> classes;
  for (auto& [form, met] : forms_) {
    if (met.copies > 0) classes.push_back(met);
    met.copies = 0;
  }
  return classes;
}

}  // namespace orbits
