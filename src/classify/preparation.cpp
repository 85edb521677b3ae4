#include "classify/preparation.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "classify/estimate.hpp"
#include "orbits/involution.hpp"

namespace avoidance::classify {
namespace {

constexpr double day = 86400;

[[noreturn]] void refuse(const Question& question, const Admission& admission, const Estimate& estimate) {
  const std::string time = estimate.seconds ? "about " + duration_text(*estimate.seconds) : "far more than a day";
  throw InputError(fmt::format(
      "degree {} is refused: it would take {}. {} Try one small line size, a larger group, or a search for a "
      "first-player win alone; or share the work among many shards. {} runs it all the same",
      question.degree, time, lower_bound_text(question, estimate.least), admission.force_hint));
}

void refuse_if_hopeless(const Question& question, const std::vector<NamedGroup>& roots, const Admission& admission) {
  if (const LowerBound least = lower_bound(question, roots); !admission.force && least.hopeless()) {
    refuse(question, admission, {.least = least});
  }
}

}  // namespace

bool uses_lattice(const Question& question, const std::vector<NamedGroup>& roots, const Limits& limits) {
  const bool identified = question.degree <= 30 && (!question.group || question.group->number > 0);
  if (question.isomorphs == Isomorphs::lattice && !identified) {
    throw InputError("the lattice needs a transitive group of degree at most 30 that the library has");
  }
  if (question.isomorphs != Isomorphs::automatic) return question.isomorphs == Isomorphs::lattice;
  if (!identified) return false;
  // GAP finds the lattice in seconds up to degree 11, within three minutes up to 15, and from 16 on far more slowly.
  if (question.degree <= 11 && !question.group) return true;
  const double few = question.degree <= 15 ? 2e4 : 2e6;
  return lower_bound(question, roots).hopeless() || estimated_classes(question, roots, limits) > few;
}

Need next_need(const Question& question, const GroupData& data, const Admission& admission, const Limits& limits) {
  if (question.degree > orbits::max_set_points) {
    throw InputError(
        fmt::format("a classification has at most {} points, not {}", orbits::max_set_points, question.degree));
  }
  if (data.lattice) return Need::nothing;
  if (data.roots.empty()) {
    // The cyclic group is always minimal, so it can refuse a degree before GAP lists the others.
    NamedGroup cyclic{"the cyclic group", orbits::cyclic_group(question.degree), question.degree};
    if (question.degree % 2 == 0) cyclic.involution = orbits::find_fixed_point_free_involution(cyclic.group);
    refuse_if_hopeless(question, {cyclic}, admission);
    return Need::roots;
  }
  if (std::all_of(data.roots.begin(), data.roots.end(), [&](const auto& root) { return question.skips(root); })) {
    return Need::nothing;
  }
  refuse_if_hopeless(question, data.roots, admission);
  if (!data.roots.front().normaliser) return Need::roots_with_normalisers;
  if (!admission.force && !surely_quick(question, data.roots, limits)) {
    Estimate estimate = estimate_by_sample(question, data.roots, limits);
    *estimate.seconds /= admission.machines;
    if (*estimate.seconds > day) refuse(question, admission, estimate);
  }
  return uses_lattice(question, data.roots, limits) ? Need::lattice : Need::nothing;
}

}  // namespace avoidance::classify
