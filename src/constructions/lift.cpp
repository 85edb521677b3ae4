#include <fmt/core.h>

#include <map>
#include <memory>

#include "base/text.hpp"
#include "constructions/combinations.hpp"
#include "constructions/win_proof.hpp"
#include "orbits/components.hpp"

namespace avoidance {
namespace {

using Counts = std::vector<Integer>;  // by size, of the sets that hold no line

// Those of games side by side are the product of their polynomials.
void multiply(Counts& counts, const Counts& factor) {
  for (std::size_t total = counts.size() - 1; total > 0; --total) {
    for (std::size_t here = 1; here <= total && here < factor.size(); ++here) {
      counts[total] += factor[here] * counts[total - here];
    }
  }
}

Counts empty_board_counts(int most) {
  Counts counts(most + 1);
  counts[0] = 1;
  return counts;
}

// Nothing if a component is too large.
std::optional<Counts> line_free_counts(int most, const Game& game, const Limits& limits) {
  Counts counts = empty_board_counts(most);
  std::map<SetFamily, Counts> known;
  for (const orbits::Component& part : orbits::components(game.points(), game.lines())) {
    if (part.size() > UpSet::max_points) return std::nullopt;
    Counts& factor = known[part.sets];
    if (factor.empty()) factor = UpSet(Game(part.size(), part.sets), limits).line_free_counts();
    multiply(counts, factor);
  }
  return counts;
}

std::optional<Counts> line_free_counts(int most, const Construction& game, const Limits& limits) {
  if (!game.line_count.exact) return std::nullopt;
  if (game.line_free_counts) return game.line_free_counts(most);
  if (game.family == Family::disjoint_union) {
    const auto factor = line_free_counts(std::min(most, game.parts[0].points()), game.parts[0], limits);
    if (!factor) return std::nullopt;
    Counts counts = empty_board_counts(most);
    for (int copy = 0; copy < game.numbers[0]; ++copy) {
      limits.check();
      multiply(counts, *factor);
    }
    return counts;
  }
  const int shortest = game.line_sizes.front();
  if (most > shortest && game.family != Family::lift) {
    // In those two, most sets of the size are lines.
    const bool worth_listing = game.listable() && game.family != Family::gadget && game.family != Family::shadow;
    return worth_listing ? line_free_counts(most, game.game(limits), limits) : std::nullopt;
  }
  auto counts = most > shortest ? line_free_counts(most, game.parts[0], limits) : Counts(most + 1);
  for (int size = 0; counts && size <= std::min(most, shortest); ++size) {
    (*counts)[size] = binomial(game.points(), size) - game.lines_of_size()[size];
  }
  return counts;
}

// A lower bound. The lines are an antichain, so by the LYM inequality the weights 1 / C(size, k) of those of each size
// k within one set add up to at most 1.
Integer least_lifted_line_count(int size, int points, const std::map<int, Integer>& lines_of_size) {
  Integer weighted = 0;
  Integer above_one_line = 0;
  for (const auto& [k, count] : lines_of_size) {
    weighted += count * binomial(points - k, size - k) / binomial(size, k);
    above_one_line = std::max(above_one_line, binomial(points - k, size - k));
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
  std::map<int, Integer> lines_of_size;
  for (const PointList& line : game.lines()) ++lines_of_size[static_cast<int>(line.size())];
  require_few_enough(least_lifted_line_count(size, game.points(), lines_of_size), size, name, limits);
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

void check_lifted_size(int size, int longest_line, int points, const std::string& name) {
  if (size < longest_line || size > points) {
    throw InputError(fmt::format("{} needs a line size from {} to {}, not {}", name, longest_line, points, size));
  }
}

PointList points_outside(const PointList& line, const PointList& set) {
  PointList others;
  std::ranges::set_difference(set, line, std::back_inserter(others));
  return others;
}

PointList joined(PointList line, const PointList& others) {
  line.insert(line.end(), others.begin(), others.end());
  std::sort(line.begin(), line.end());
  return line;
}

// Whether each way to add a point to the set gives a member of the sorted family.
bool every_extension_is_in(const SetFamily& family, const PointList& set, int points) {
  PointList larger;
  for (int point = 0; point < points; ++point) {
    const auto place = std::ranges::lower_bound(set, point);
    if (place != set.end() && *place == point) continue;
    larger = set;
    larger.insert(larger.begin() + (place - set.begin()), point);
    if (!std::ranges::binary_search(family, larger)) return false;
  }
  return true;
}

// The sets with one point fewer of which that holds. Each is reached from its extension by the least point it lacks.
SetFamily forced_below(const SetFamily& family, int points, const Limits& limits) {
  SetFamily below;
  for (const PointList& set : family) {
    if (set.front() != 0) break;
    limits.check();
    for (int at = 0; at < std::ssize(set) && set[at] == at; ++at) {
      PointList smaller = set;
      smaller.erase(smaller.begin() + at);
      if (every_extension_is_in(family, smaller, points)) below.push_back(std::move(smaller));
    }
  }
  std::sort(below.begin(), below.end());
  return below;
}

// If all lines have one size, the game with the shortest lines that lifts to this one. Nothing if that is this one.
std::optional<Game> game_before_lift(const Game& game, const Limits& limits) {
  if (!has_one_line_size(game)) return std::nullopt;
  SetFamily all;
  for (SetFamily level = forced_below(game.lines(), game.points(), limits); !level.empty();
       level = forced_below(level, game.points(), limits)) {
    if (level.front().empty()) return std::nullopt;  // every set of the size is a line
    all.insert(all.end(), level.begin(), level.end());
  }
  if (all.empty() || all.size() + game.lines().size() > max_lines) return std::nullopt;
  all.insert(all.end(), game.lines().begin(), game.lines().end());
  return Game(game.points(), std::move(all), {}, limits);
}

// The copies of a union, or the components of a listed game that have a line.
SetFamily blocks_of(const AnyGame& game) {
  SetFamily blocks;
  if (const Construction* part = game.construction()) {
    while (part->family == Family::disjoint_union) part = part->parts.data();
    blocks.resize(game.points() / part->points());
    for (int point = 0; point < game.points(); ++point) blocks[point / part->points()].push_back(point);
    return blocks;
  }
  for (orbits::Component& part : orbits::components(game.points(), game.listed().lines())) {
    if (!part.sets.empty()) blocks.push_back(std::move(part.points));
  }
  return blocks;
}

}  // namespace

Game lift(int size, const Game& game, const Limits& limits) {
  const std::string name = "the lifted game";
  int longest = 1;
  for (const PointList& line : game.lines()) longest = std::max(longest, static_cast<int>(line.size()));
  check_lifted_size(size, longest, game.points(), name);
  if (const auto counts = line_free_counts(size, game, limits)) {
    require_listable(binomial(game.points(), size) - counts->back(), size, name, limits);
  }
  return {game.points(), lifted_lines(size, game, name, limits)};
}

Construction lift(int size, const Construction& game, const Limits& limits) {
  const std::string name = fmt::format("lift:{},{}", size, game.name);
  check_lifted_size(size, game.line_sizes.back(), game.points(), name);
  const auto base = std::make_shared<const Construction>(game);
  const auto list_lines = [=](const Limits& listing) { return lifted_lines(size, base->game(listing), name, listing); };
  const auto line_within = [=](const PointList& set, int newest) -> std::optional<PointList> {
    if (std::ssize(set) < size) return std::nullopt;
    const auto line = base->line_within(set, std::ssize(set) > size ? newest : no_point);
    if (!line) return std::nullopt;
    PointList others = points_outside(*line, set);
    others.resize(size - line->size());
    return joined(*line, others);
  };
  const auto random_line = [=](RandomBits& random) {
    const PointList line = base->random_line(random);
    const int missing = size - static_cast<int>(line.size());
    return joined(line, random_subset(points_outside(line, all_points(base->points())), missing, random));
  };
  LineCount count(least_lifted_line_count(size, game.points(), game.lines_of_size()), false);
  if (const auto counts = line_free_counts(size, game, limits)) {
    count = Integer(binomial(game.points(), size) - counts->back());
  } else if (count <= max_lines) {
    count = Integer(list_lines(limits).size());
  }
  return {.name = name,
          .family = Family::lift,
          .numbers = {size},
          .parts = {game},
          .group = game.group,
          .line_sizes = {size},
          .line_count = count,
          .list_lines = list_lines,
          .line_within = line_within,
          .random_line = random_line,
          .involution = game.points() % 2 == 0 ? game.involution : std::nullopt};
}

// The first player follows his strategy. Should the second own an old line before he has `size` points, the first
// goes on in blocks where he has fewer than shortest - 1 points, which is safe. Before his last move each player has at
// most size - 1 points. A block is closed to him only if he has shortest - 1 points in it, or if it is full and the
// opponent has all but shortest - 2 of them.
bool lift_keeps_win(int size, int points, int shortest, int blocks, int block_size) {
  if (shortest < 2 || block_size < shortest || 2 * size > points) return false;
  return blocks > (size - 1) / (shortest - 1) + (size - 1) / (block_size - shortest + 2);
}

std::optional<WinProof> prove_lift(const AnyGame& game, const Limits& limits) {
  const Construction* const built = game.construction();
  const std::optional<AnyGame> base =
      built != nullptr ? std::optional<AnyGame>(built->parts[0]) : game_before_lift(game.listed(), limits);
  if (!base) return std::nullopt;
  SetFamily blocks = blocks_of(*base);
  const auto smallest = static_cast<int>(std::ranges::min(blocks, {}, &PointList::size).size());
  const auto count = static_cast<int>(blocks.size());
  if (!lift_keeps_win(game.shortest_line(), game.points(), base->shortest_line(), count, smallest)) return std::nullopt;
  return resting_on(*base, {.kind = WinProof::Kind::lift, .game = game, .blocks = std::move(blocks)}, limits);
}

Strategy lifted_strategy(Strategy for_base, const AnyGame& base, SetFamily blocks) {
  constexpr int waiting = INT32_MIN;
  const auto move = [inner = std::move(for_base), referee = std::make_shared<const Referee>(base),
                     shortest = base.shortest_line(),
                     blocks = std::move(blocks)](const PlayedBoard& board, Memory& memory) {
    if (memory.note != waiting && !referee->completed_line(board)) return inner.move(board, memory);
    memory.note = waiting;
    for (const PointList& block : blocks) {
      const auto own = std::ranges::count_if(block, [&](int point) { return board.owns(Player::first, point); });
      const auto free = std::ranges::find_if(block, [&](int point) { return board.is_free(point); });
      if (own + 1 < shortest && free != block.end()) return *free;
    }
    throw InputError("the game is over");
  };
  return {"lift", Player::first, true, move};
}

}  // namespace avoidance
