#include "constructions/wins.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "constructions/combinations.hpp"
#include "constructions/families.hpp"
#include "constructions/gadget.hpp"
#include "constructions/maker_form.hpp"
#include "constructions/names.hpp"
#include "constructions/shadow.hpp"

namespace avoidance {
namespace {

using Visit = std::function<void(const Construction&)>;

// Every way to go on from `sizes` with odd factors of `rest`.
void for_each_majority_game(int rest, std::vector<int>& sizes, const Visit& visit) {
  if (rest == 1 && sizes.size() >= 2) visit(majority_game(sizes));
  for (int size = 3; size <= rest; size += 2) {
    if (rest % size != 0) continue;
    sizes.push_back(size);
    for_each_majority_game(rest / size, sizes, visit);
    sizes.pop_back();
  }
}

void for_each_connected_win(int points, const Visit& visit) {
  for (int dimension = 1, power = 3; power <= points; ++dimension, power *= 3) {
    if (points == power && dimension >= 2) visit(torus_game(3, dimension));
    if (points == 6 * power) visit(product(torus_game(3, dimension), even_game(6)));
  }
  if (points == 11 || points == 13) visit(prime_game(points));
  // On 17 and 19 points a search finds much smaller wins to take copies of.
  if (points >= 23 && odd_factors(points) == std::vector{points}) visit(gadget_game(points));
  if (points % 2 == 1) {
    std::vector<int> sizes;
    for_each_majority_game(points, sizes, visit);
  } else if (!std::has_single_bit(static_cast<unsigned>(points))) {
    visit(even_game(points));
  }
}

// The family is a majority game's, or else that of a win on the least divisor whose majorities are small enough.
std::optional<std::string> maker_form_win(int points, SizeRange sizes) {
  for (int part = 1; part <= points; ++part) {
    if (points % part != 0 || points / part % 2 == 0) continue;
    const std::vector<int> copies = odd_factors(points / part);
    const bool even = part % 2 == 0 && !std::has_single_bit<unsigned>(part);
    const bool gadget = part % 2 == 1 && part >= least_gadget_board;
    if (part != 1 && part != 11 && part != 13 && !even && !gadget) continue;
    const std::optional<int> size = least_maker_size(std::max(part / 2, 1), copies, points, sizes);
    if (!size) continue;
    if (part == 1) return fmt::format("maker:{},majority:{}", *size, fmt::join(copies, ","));
    const std::string game = fmt::format("{}:{}", even ? "even" : gadget ? "gadget" : "prime", part);
    return copies.empty() ? game : fmt::format("maker:{},{},{}", *size, fmt::join(copies, ","), game);
  }
  return std::nullopt;
}

// Copies of a shadow game, of the least size that is allowed.
std::optional<std::string> shadow_win(int points, SizeRange sizes) {
  for (int copies = 1; copies <= points; copies += 2) {
    const ShadowGadget* const stored = points % copies == 0 ? shadow_gadget_for(points / copies) : nullptr;
    if (stored == nullptr) continue;
    if (const std::optional<int> size = least_maker_size(stored->least_size, {}, points / copies, sizes)) {
      return fmt::format("{}shadow:{},{}", copies == 1 ? "" : fmt::format("union:{},", copies), points / copies, *size);
    }
  }
  return std::nullopt;
}

}  // namespace

// An odd number of copies of a win is a win: the first player follows its strategy in one copy, and pairs off the
// others.
std::vector<std::string> first_player_wins(int points, SizeRange sizes) {
  constexpr int points_quickly_counted = 20;
  std::vector<std::pair<Integer, std::string>> wins;
  std::optional<Construction> to_lift;  // the one with the most copies
  for (int copies = 1; copies <= points && points <= max_points; copies += 2) {
    if (points % copies != 0) continue;
    for_each_connected_win(points / copies, [&](const Construction& part) {
      const int size = part.line_sizes.front();  // the only one
      if (sizes.contains(size)) {
        wins.emplace_back(copies * part.line_count,
                          copies == 1 ? part.name : fmt::format("union:{},{}", copies, part.name));
      } else if (size < sizes.min && lift_keeps_win(sizes.min, points, size, copies, part.points()) &&
                 (part.line_free_counts || part.family == Family::gadget || part.points() <= points_quickly_counted) &&
                 (!to_lift || to_lift->numbers[0] < copies)) {
        to_lift = disjoint_union(copies, part);
      }
    });
  }
  if (to_lift) {
    const Construction lifted = lift(sizes.min, *to_lift);
    wins.emplace_back(lifted.line_count, lifted.name);
  }
  for (const auto last_resort : {maker_form_win, shadow_win}) {
    if (const auto name = wins.empty() && points <= max_points ? last_resort(points, sizes) : std::nullopt)
      return {*name};
  }
  std::stable_sort(wins.begin(), wins.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  std::vector<std::string> names(wins.size());
  std::ranges::transform(wins, names.begin(), [](const auto& win) { return win.second; });
  return names;
}

Construction smallest_first_player_win(int points) {
  checked_points(points, fmt::format("win:{}", points));
  const std::vector<std::string> wins = first_player_wins(points);
  if (!wins.empty()) return construction_named(wins.front());
  throw InputError(fmt::format("no transitive game on {} points is a first-player win{}", points,
                               points > 1 && points % 2 == 0 ? ", since that is a power of 2" : ""));
}

}  // namespace avoidance
