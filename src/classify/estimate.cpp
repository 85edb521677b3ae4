#include "classify/estimate.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/text.hpp"
#include "classify/part_worker.hpp"
#include "classify/preparation.hpp"
#include "json/values.hpp"
#include "orbits/antichain_count.hpp"

namespace avoidance::classify {
namespace {

struct RootSample {
  const NamedGroup* root = nullptr;
  orbits::AntichainSample antichains;
  double classes = 0;
};

// The largest first.
std::vector<RootSample> sample_roots(const Question& question, const std::vector<NamedGroup>& roots,
                                     std::size_t sample_size, const Limits& limits) {
  std::vector<RootSample> samples;
  for (const NamedGroup& root : roots) {
    if (question.skips(root)) continue;
    const orbits::OrbitPoset poset(root.group, question.sizes, limits);
    RootSample& sample = samples.emplace_back(RootSample{&root, orbits::sample_antichains(poset, sample_size)});
    const orbits::Antichains antichains(poset, root.normaliser.value());
    sample.classes = sample.antichains.count / static_cast<double>(antichains.symmetry_count());
  }
  std::stable_sort(samples.begin(), samples.end(), [](const auto& a, const auto& b) { return a.classes > b.classes; });
  return samples;
}

double seconds_since(Limits::Clock::time_point start) {
  return std::chrono::duration<double>(Limits::Clock::now() - start).count();
}

struct Cost {
  double setup_seconds = 0;
  double seconds_a_class = 0;
  double bytes = 0;
};

// Each piece lies around a random family, so it stands for as many classes as any other, and the pieces' rates are
// averaged. If time runs out within the first piece, the rate so far is a lower bound.
Cost time_root(const Question& question, const RootSample& sample, bool by_table, const Limits& limits) {
  constexpr double seconds_wanted = 0.7;
  constexpr double seconds_allowed = 3;
  const Part part = make_part(question, *sample.root, sample.classes);
  const auto start = Limits::Clock::now();
  const OpenPart open(question, part, limits);
  Cost cost{.bytes = open.bytes(limits.threads)};
  const Limits brief = limits.within(seconds_allowed);
  PartWorker worker(question, open, brief);
  cost.setup_seconds = seconds_since(start);
  const auto visit = [&](const orbits::Antichain& antichain) {
    if (by_table) orbits::canonical_form(question.degree, open.lines(antichain.orbits), question.engine, brief);
    worker.add(antichain, 0);
  };
  int pieces = 0;
  for (const orbits::OrbitMask& family : sample.antichains.antichains) {
    const auto piece_start = Limits::Clock::now();
    const std::uint64_t finished_before = worker.finished();
    try {
      open.antichains().walk_near(family, by_table ? 64 : std::min(part.unit_size, 4096 * open.symmetries()), visit,
                                  brief);
      worker.finish_unit();
    } catch (const LimitReached& reached) {
      if (reached.reason != StopReason::time || limits.stopped()) throw;
    }
    const auto classes = static_cast<double>(worker.finished() - finished_before);
    cost.seconds_a_class += (seconds_since(piece_start) / std::max(1.0, classes) - cost.seconds_a_class) / ++pieces;
    if (seconds_since(start) > cost.setup_seconds + seconds_wanted) break;
  }
  return cost;
}

// 2^exponent, which may be far beyond a double.
std::string power_of_two_text(double exponent) {
  const double digits = exponent * std::log10(2.0);
  if (digits < 9) return with_commas(Integer(std::exp2(exponent)));
  return fmt::format("10^{:.0f}", std::floor(digits));
}

}  // namespace

LowerBound lower_bound(const Question& question, const std::vector<NamedGroup>& roots) {
  LowerBound best;
  for (const NamedGroup& root : roots) {
    if (question.skips(root)) continue;
    for (int size = question.sizes.min; size <= std::min(question.sizes.max, question.degree); ++size) {
      const Integer count = orbits::least_orbit_count(question.degree, size, root.order);
      if (count > best.orbits) best = {root.name, root.order, size, count};
    }
  }
  return best;
}

// A class has at most n! / |G| labelled copies, and there are at least 2^(orbits - 1) non-empty families.
std::string lower_bound_text(const Question& question, const LowerBound& least) {
  if (least.orbits == 0) return "No line can have these sizes.";
  const double log_copies = std::lgamma(question.degree + 1.0) / std::log(2.0) - std::log2(least.group_order.get_d());
  return fmt::format("Under {} alone there are at least 2^{} - 1 families of {}-sets, in at least {} classes.",
                     least.group, least.orbits.get_str(), least.size,
                     power_of_two_text(std::max(0.0, least.orbits.get_d() - 1 - log_copies)));
}

double estimated_classes(const Question& question, const std::vector<NamedGroup>& roots, const Limits& limits) {
  constexpr std::size_t sample_size = 64;
  double classes = 0;
  for (const RootSample& sample : sample_roots(question, roots, sample_size, limits)) classes += sample.classes;
  return classes;
}

bool surely_quick(const Question& question, const std::vector<NamedGroup>& roots, const Limits& limits) {
  const double most_classes = question.degree <= 13 ? 1e6 : question.degree <= 20 ? 1e4 : 0;
  return estimated_classes(question, roots, limits) <= most_classes;
}

Estimate estimate_by_sample(const Question& question, const std::vector<NamedGroup>& roots, const Limits& limits) {
  constexpr std::size_t sample_size = 4096;
  constexpr std::size_t roots_timed = 2;
  constexpr std::uint64_t counting_steps = 100'000;
  constexpr double program_bytes = 20e6;
  constexpr double table_bytes_a_class = 1000;
  Estimate estimate{lower_bound(question, roots)};
  if (estimate.least.hopeless()) return estimate;
  const bool by_table = !uses_lattice(question, roots, limits);
  const std::vector<RootSample> samples = sample_roots(question, roots, sample_size, limits);
  estimate = {estimate.least, 0, 0, 0, program_bytes, true};
  Cost cost;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const RootSample& sample = samples[index];
    limits.report("timing a sample");
    if (index < roots_timed) cost = time_root(question, sample, by_table, limits);
    const auto exact = orbits::count_antichains({sample.root->group, question.sizes, limits}, counting_steps, limits);
    const double families = exact ? exact->get_d() : sample.antichains.count;
    const double classes = sample.classes * families / sample.antichains.count;
    estimate.families_exact = estimate.families_exact && exact;
    *estimate.families += families;
    *estimate.classes += classes;
    *estimate.seconds += cost.setup_seconds + classes * cost.seconds_a_class / (by_table ? 1 : limits.threads);
    estimate.bytes = std::max(*estimate.bytes, program_bytes + cost.bytes);
  }
  if (by_table) *estimate.bytes += table_bytes_a_class * *estimate.classes;
  return estimate;
}

Json estimate_json(const Question& question, const Estimate& estimate) {
  Json json = {
      {"degree", question.degree}, {"complete", false}, {"least_line_orbits", estimate.least.orbits.get_str()}};
  if (!estimate.seconds) return json;
  json["families"] = Integer(*estimate.families).get_str();
  json["families_exact"] = estimate.families_exact && *estimate.families < 0x1p53;
  json["estimated_classes"] = Integer(*estimate.classes).get_str();
  json["estimated_seconds"] = *estimate.seconds;
  json["estimated_bytes"] = std::round(*estimate.bytes);
  return json;
}

std::string estimate_text(const Question& question, const Estimate& estimate, int threads) {
  const std::string heading = fmt::format("Estimate for degree {} (line sizes: {})\n", question.degree,
                                          sizes_text(question.sizes, question.degree));
  if (!estimate.seconds) return heading + lower_bound_text(question, estimate.least) + " That is out of reach.\n";
  const bool exact = estimate.families_exact && *estimate.families < 0x1p53;
  return heading +
         fmt::format(
             "  invariant families  {}\n  classes             about {:.2g}\n"
             "  time                about {} with {}\n  memory              about {:.0f} MB\n",
             exact ? with_commas(Integer(*estimate.families)) : fmt::format("about {:.2g}", *estimate.families),
             *estimate.classes, duration_text(*estimate.seconds), counted(threads, "thread"), *estimate.bytes / 1e6);
}

}  // namespace avoidance::classify
