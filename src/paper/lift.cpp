#include <fmt/core.h>

#include <map>
#include <memory>

#include "base/text.hpp"
#include "game/up_set.hpp"
#include "orbits/components.hpp"
#include "paper/combinations.hpp"

namespace avoidance {
namespace {

// The sets that hold no line are counted, by size, by the product of the polynomials that count them in each
// component. Nothing if a component is too large for that.
std::optional<Integer> lifted_line_count(int size, const Game& game, const Limits& limits) {
  std::vector<Integer> line_free(size + 1);
  line_free[0] = 1;
  std::map<SetFamily, std::vector<Integer>> known;
  for (const orbits::Component& part : orbits::components(game.points(), game.lines())) {
    if (part.size() > UpSet::max_points) return std::nullopt;
    std::vector<Integer>& factor = known[part.sets];
    if (factor.empty()) factor = UpSet(Game(part.size(), part.sets), limits).line_free_counts();
    for (int total = size; total > 0; --total) {
      for (int here = 1; here <= std::min(total, part.size()); ++here) {
        line_free[total] += factor[here] * line_free[total - here];
      }
    }
  }
  return binomial(game.points(), size) - line_free[size];
}

// A lower bound. The lines are an antichain, so by the LYM inequality the weights 1 / C(size, k) of those of each size
// k within one set add up to at most 1.
Integer least_lifted_line_count(int size, const Game& game) {
  std::map<int, std::size_t> lines_of_size;
  for (const PointList& line : game.lines()) ++lines_of_size[static_cast<int>(line.size())];
  Integer weighted = 0;
  Integer above_one_line = 0;
  for (const auto& [k, count] : lines_of_size) {
    weighted += count * binomial(game.points() - k, size - k) / binomial(size, k);
    above_one_line = std::max(above_one_line, binomial(game.points() - k, size - k));
  }
  return std::max(weighted, above_one_line);
}

void require_few_enough(const Integer& at_least, int size, const std::string& name, const Limits& limits) {
  if (at_least > max_lines) {
    throw InputError(fmt::format("{} has at least {} lines, and at most {} can be listed", name, with_commas(at_least),
                                 with_commas(max_lines)));
  }
  require_listable(at_least, size, name, limits);
}

SetFamily lifted_lines(int size, const Game& game, const std::string& name, const Limits& limits) {
  require_few_enough(least_lifted_line_count(size, game), size, name, limits);
  SetFamily lines;
  std::ptrdiff_t distinct = 0;
  const auto drop_repeats = [&] {
    std::sort(lines.begin() + distinct, lines.end());
    std::inplace_merge(lines.begin(), lines.begin() + distinct, lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    distinct = std::ssize(lines);
    require_few_enough(distinct, size, name, limits);
  };
  for (const PointList& line : game.lines()) {
    limits.check();
    PointList others;
    for (int point = 0; point < game.points(); ++point) {
      if (!std::ranges::binary_search(line, point)) others.push_back(point);
    }
    const int missing = size - static_cast<int>(line.size());
    for_each_combination(static_cast<int>(others.size()), missing, [&](const PointList& chosen) {
      PointList& longer = lines.emplace_back(size);
      std::ranges::transform(chosen, std::ranges::copy(line, longer.begin()).out, [&](int at) { return others[at]; });
      std::sort(longer.begin(), longer.end());
    });
    if (std::ssize(lines) > distinct + distinct / 2) drop_repeats();
  }
  drop_repeats();
  return lines;
}

void check_lifted_size(int size, const Game& game, const std::string& name) {
  int least = 1;
  for (const PointList& line : game.lines()) least = std::max(least, static_cast<int>(line.size()));
  if (size < least || size > game.points()) {
    throw InputError(fmt::format("{} needs a line size from {} to {}, not {}", name, least, game.points(), size));
  }
}

}  // namespace

Game lift(int size, const Game& game, const Limits& limits) {
  const std::string name = "the lifted game";
  check_lifted_size(size, game, name);
  if (const auto count = lifted_line_count(size, game, limits)) require_listable(*count, size, name, limits);
  return {game.points(), lifted_lines(size, game, name, limits)};
}

Construction lift(int size, const Construction& game, const Limits& limits) {
  const std::string name = fmt::format("lift:{},{}", size, game.name);
  const auto base = std::make_shared<const Game>(game.game(limits));
  check_lifted_size(size, *base, name);
  const auto list_lines = [=](const Limits& listing_limits) { return lifted_lines(size, *base, name, listing_limits); };
  const std::optional<Integer> count = lifted_line_count(size, *base, limits);
  return {.name = name,
          .family = Family::lift,
          .numbers = {size},
          .parts = {game},
          .group = game.group,
          .line_sizes = {size},
          .line_count = count ? *count : Integer(list_lines(limits).size()),
          .list_lines = list_lines};
}

}  // namespace avoidance
