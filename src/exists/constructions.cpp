#include "exists/constructions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "constructions/combinations.hpp"
#include "constructions/families.hpp"
#include "constructions/isbell.hpp"
#include "constructions/maker_form.hpp"
#include "constructions/names.hpp"
#include "constructions/strategy.hpp"
#include "constructions/win_proof.hpp"
#include "constructions/wins.hpp"
#include "exists/candidates.hpp"
#include "exists/witness.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::exists {
namespace {

// By point, a name for its block in the finest invariant partition that joins 0 and `other`.
std::vector<int> block_names(const Group& group, int other) {
  std::vector<int> names(group.degree);
  std::iota(names.begin(), names.end(), 0);
  for (std::vector<std::pair<int, int>> pending{{0, other}}; !pending.empty();) {
    const auto [first, second] = pending.back();
    pending.pop_back();
    if (names[first] == names[second]) continue;
    std::ranges::replace(names, int{names[second]}, int{names[first]});
    for (const Permutation& generator : group.generators) pending.emplace_back(generator[first], generator[second]);
  }
  return names;
}

bool has_few_orbits(const Game& game, int most, const Limits& limits) {
  const Group full = orbits::find_symmetry(game.points(), game.lines(), {}, limits).group;
  return std::ssize(orbits::orbit_representatives(full, game.lines(), limits)) <= most;
}

constexpr int seeded_plays = 20;

// Plays the strategy of the construction's proof, and returns the names of the theorems in it.
std::vector<std::string_view> confirm_by_structure(const AnyGame& win, std::uint64_t seed, const Limits& limits) {
  constexpr std::array<std::string_view, proof_names.size()> theorems{
      "",         "odd boards", "even boards", "Isbell families", "the torus", "unions",
      "products", "lifts",      "gadgets",     "the Maker form",  "shadows"};
  const std::optional<WinProof> proof = prove_win(win, limits);
  if (!proof || try_random_replies(win, winning_strategy(*proof).value(), seeded_plays, seed, limits).refutation) {
    throw std::logic_error("internal error: no strategy wins " + win.construction()->name);
  }
  std::vector<std::string_view> names;
  for (const WinProof* step : proof->steps()) {
    if (step->kind != WinProof::Kind::search) names.push_back(theorems.at(static_cast<std::size_t>(step->kind)));
  }
  return names;
}

// Nothing if the game has too many orbits of lines, or too many lines to count those. `subject` words it.
std::optional<Answer> answer_by(const AnyGame& win, const std::string& subject, const Conditions& conditions,
                                const SearchOptions& options, const Limits& limits) {
  const auto allowed = [&](int size) { return conditions.sizes.contains(size); };
  if ((conditions.orbits && !win.listable()) || !std::ranges::all_of(win.construction()->line_sizes, allowed))
    return std::nullopt;
  Answer answer{.question = {.degree = win.points(), .conditions = conditions}, .theorems = options.theorems};
  std::string reason = subject + " is a win";
  try {
    if (conditions.orbits && !has_few_orbits(win.listed(limits), *conditions.orbits, limits)) return std::nullopt;
    if (options.theorems && win.points() > points_quickly_searched) {
      const std::vector<std::string_view> names = confirm_by_structure(win, options.seed, limits);
      answer.witness = construction_witness(win, conditions.orbits.has_value(), limits);
      reason += fmt::format(" by the theorem{} for {}, and its strategy won {} seeded plays",
                            names.size() > 1 ? "s" : "", fmt::join(names, " and for "), seeded_plays);
    } else if (win.listable() && win.points() <= orbits::max_set_points) {
      answer.witness = confirmed_witness(win.listed(limits), limits);
      answer.witness->construction = win.construction()->name;
    } else {
      answer.reason = reason + " by the theorems, but it is too large for the solver to confirm";
      return answer;
    }
  } catch (const LimitReached& error) {
    answer.reason =
        conditions.orbits ? error.what() : fmt::format("{}, but it was not confirmed: {}", reason, error.what());
    answer.stop = error.reason;
    return answer;
  }
  answer.verdict = Verdict::yes;
  answer.method = Method::construction;
  answer.reason = reason;
  return answer;
}

}  // namespace

std::optional<Answer> construct_for_degree(int degree, const Conditions& conditions, const SearchOptions& options,
                                           const Limits& limits) {
  for (const std::string& name : first_player_wins(degree, conditions.sizes)) {
    // These have nearly every set of their size as a line. On a small board, a search soon finds far fewer.
    const bool in_paper = !name.starts_with("maker:") && name.find("gadget:") == std::string::npos &&
                          name.find("shadow:") == std::string::npos;
    if (!in_paper && (conditions.orbits || (degree <= points_quickly_searched && !options.method))) continue;
    const std::string subject = (in_paper ? "the paper's game " : "the game ") + name;
    if (auto answer = answer_by(construction_named(name), subject, conditions, options, limits)) return answer;
  }
  return std::nullopt;
}

std::vector<SizeRange> sizes_for_divisor(int divisor, int degree, SizeRange wanted) {
  std::vector<SizeRange> runs;
  for (int size = 3; size <= std::min(wanted.max, divisor / 2); ++size) {
    if (size < wanted.min && !lift_keeps_win(wanted.min, degree, size, degree / divisor, divisor)) continue;
    if (runs.empty() || runs.back().max != size - 1) runs.push_back({size, size});
    runs.back().max = size;
  }
  return runs;
}

std::optional<Answer> construct_from_divisor(const Witness& part, int degree, const Conditions& conditions,
                                             const SearchOptions& options, const Limits& limits) {
  const int divisor = part.group.group.degree;
  const int copies = degree / divisor;
  const SizeRange sizes = part.line_sizes();
  const auto game = [&] {
    return part.unlisted ? construction_named(part.construction, limits)
                         : orbits_game(part.group.group, part.base_lines, limits);
  };
  const std::string subject = fmt::format("{} copies of a win on {} points", copies, divisor);
  if (conditions.cover({sizes})) {
    return answer_by(disjoint_union(copies, game()), "the union of " + subject, conditions, options, limits);
  }
  if (const int size = std::max(conditions.sizes.min, sizes.max);
      conditions.sizes.contains(size) && lift_keeps_win(size, degree, sizes.min, copies, divisor)) {
    return answer_by(lift(size, disjoint_union(copies, game()), limits),
                     fmt::format("the union of {}, lifted to size {},", subject, size), conditions, options, limits);
  }
  const std::optional<int> size = least_maker_size(sizes.max, odd_factors(copies), degree, conditions.sizes);
  if (!size || part.unlisted || sizes.min != sizes.max || !other_sets_intersect(part.game(), limits))
    return std::nullopt;
  return answer_by(maker_game(*size, odd_factors(copies), game(), limits), "the Maker form of a majority of " + subject,
                   conditions, options, limits);
}

// Larger groups come first, as their games have fewer base lines.
Cost ConstructionTask::setup() const {
  const int half = subject_.points() / 2;
  const Cost table = orbit_table_cost(subject_.group, {half, half});
  return {10 * table.work + 20 * estimated_positions(subject_.group), table.bytes};
}

Slice ConstructionTask::run(double /*budget*/, const Limits& limits) {
  return subject_.points() % 2 == 0 ? isbell_win(limits) : majority_win(limits);
}

Slice ConstructionTask::isbell_win(const Limits& limits) const {
  const int half = subject_.points() / 2;
  if (!subject_.conditions.sizes.contains(half) || binomial(2 * half, half) > max_lines) return {Slice::End::given_up};
  const std::optional<Game> family = invariant_isbell_family(subject_.group.group, limits);
  if (!family) return {Slice::End::given_up};
  return checked(isbell_family_game(*family, limits), "the group preserves an Isbell family", "", limits);
}

// The majority game is preserved by every permutation that keeps its buckets together.
Slice ConstructionTask::majority_win(const Limits& limits) const {
  const int points = subject_.points();
  for (int other = 1; other < points; ++other) {
    const std::vector<int> names = block_names(subject_.group.group, other);
    const auto bucket = static_cast<int>(std::ranges::count(names, names.front()));
    if (bucket == points) continue;
    const Construction majority = majority_game({bucket, points / bucket});
    if (!subject_.conditions.sizes.contains(majority.line_sizes.front()) || !majority.listable()) continue;
    std::vector<int> by_block = Permutation::identity(points).images();
    std::ranges::stable_sort(by_block, {}, [&](int point) { return names[point]; });
    const Game game(points, Permutation(by_block).image(majority.game(limits).lines()));
    return checked(game, "the group's blocks are the buckets of " + majority.name, majority.name, limits);
  }
  return {Slice::End::given_up};
}

Slice ConstructionTask::checked(const Game& game, std::string reason, std::string name, const Limits& limits) const {
  const int size = static_cast<int>(game.lines().front().size());
  const auto sets = subject_.tables.orbits(subject_.group, {size, size}, limits);
  OrbitList lines;
  for (const PointList& line : game.lines()) lines.push_back(sets->index_of(orbits::to_set(line)));
  lines = minimal_orbits(*sets, lines);
  if (!subject_.accepts(*sets, lines, limits)) return {Slice::End::given_up};
  return {Slice::End::found, 0, std::move(reason), base_lines_of(*sets, lines), std::move(name)};
}

}  // namespace avoidance::exists
