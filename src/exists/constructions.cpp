#include "exists/constructions.hpp"

#include <fmt/core.h>

#include <numeric>

#include "exists/candidates.hpp"
#include "exists/witness.hpp"
#include "orbits/symmetry.hpp"
#include "paper/families.hpp"
#include "paper/isbell.hpp"
#include "paper/wins.hpp"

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

}  // namespace

std::optional<Answer> construct_for_degree(int degree, const Conditions& conditions, bool theorems,
                                           const Limits& limits) {
  Answer answer{.question = {.degree = degree, .conditions = conditions}};
  for (const Construction& construction : first_player_wins(degree, conditions.sizes)) {
    if (conditions.orbits && !construction.listable()) continue;
    const std::string theorem = fmt::format("the paper proves that {} is a win", construction.name);
    try {
      if (construction.listable()) {
        const Game game = construction.game(limits);
        if (conditions.orbits && !has_few_orbits(game, *conditions.orbits, limits)) continue;
        answer.witness = confirmed_witness(game, theorems, limits);
      }
    } catch (const LimitReached& error) {
      answer.reason =
          conditions.orbits ? error.what() : fmt::format("{}, but it was not confirmed: {}", theorem, error.what());
      answer.stop = error.reason;
      return answer;
    }
    if (!answer.witness) {
      answer.reason = theorem + ", but it is too large for the solver to confirm";
      return answer;
    }
    answer.witness->construction = construction.name;
    answer.verdict = Verdict::yes;
    answer.method = Method::construction;
    answer.reason = fmt::format("the paper's game {} is a win", construction.name);
    return answer;
  }
  return std::nullopt;
}

// Larger groups come first, as their games have fewer base lines.
Cost ConstructionTask::setup() const {
  const int half = subject_.points() / 2;
  const Cost table = orbit_table_cost(subject_.group, {half, half});
  return {10 * table.work + 20 * estimated_positions(subject_.group), table.bytes};
}

Turn ConstructionTask::run(double /*budget*/, const Limits& limits) {
  return subject_.points() % 2 == 0 ? isbell_win(limits) : majority_win(limits);
}

Turn ConstructionTask::isbell_win(const Limits& limits) const {
  const int half = subject_.points() / 2;
  if (!subject_.conditions.sizes.contains(half) || binomial(2 * half, half) > max_lines) return {Turn::End::given_up};
  const std::optional<Game> family = invariant_isbell_family(subject_.group.group, limits);
  if (!family) return {Turn::End::given_up};
  return checked(isbell_family_game(*family, limits), "the group preserves an Isbell family", "", limits);
}

// The majority game is preserved by every permutation that keeps its buckets together.
Turn ConstructionTask::majority_win(const Limits& limits) const {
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
  return {Turn::End::given_up};
}

Turn ConstructionTask::checked(const Game& game, std::string reason, std::string name, const Limits& limits) const {
  const int size = static_cast<int>(game.lines().front().size());
  const auto sets = subject_.tables.orbits(subject_.group, {size, size}, limits);
  OrbitList lines;
  for (const PointList& line : game.lines()) lines.push_back(sets->index_of(orbits::to_set(line)));
  lines = minimal_orbits(*sets, lines);
  if (!subject_.accepts(*sets, lines, limits)) return {Turn::End::given_up};
  return {Turn::End::found, 0, std::move(reason), base_lines_of(*sets, lines), std::move(name)};
}

}  // namespace avoidance::exists
