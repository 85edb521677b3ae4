#include <fmt/core.h>

#include <numeric>

#include "base/json.hpp"
#include "base/text.hpp"
#include "constructions/any_game.hpp"
#include "game/graphs.hpp"

namespace avoidance {

std::string counted(const LineCount& count, std::string_view noun) {
  return count.exact ? counted(Integer(count), noun) : fmt::format("too many {}s to count", noun);
}

Json count_json(const LineCount& count) { return count.exact ? count_json(Integer(count)) : Json(); }

Game Construction::game(const Limits& limits) const {
  if (!line_count.exact)
    throw InputError(
        fmt::format("{} has too many lines to count, and at most {} can be listed", name, with_commas(max_lines)));
  require_listable(line_count, line_sizes.empty() ? 0 : line_sizes.back(), name, limits);
  return {points(), list_lines(limits), {}, limits};
}

std::map<int, Integer> Construction::lines_of_size() const {
  std::map<int, Integer> counts;
  for (std::size_t at = 0; at < line_sizes.size(); ++at) {
    counts[line_sizes[at]] = line_sizes.size() == 1 ? Integer(line_count) : counts_by_size[at];
  }
  return counts;
}

void Construction::set_line_counts(const std::map<int, Integer>& of_size) {
  line_sizes.clear();
  counts_by_size.clear();
  line_count = {};
  for (const auto& [size, count] : of_size) {
    line_sizes.push_back(size);
    line_count += counts_by_size.emplace_back(count);
  }
}

AnyGame::AnyGame(Game game) : shared_(std::make_shared<Shared>(Shared{std::nullopt, std::move(game), true, {}})) {}

AnyGame::AnyGame(Construction construction) : shared_(std::make_shared<Shared>()) {
  shared_->game = Game(construction.points(), {});
  shared_->construction = std::move(construction);
}

AnyGame::AnyGame(KnownBoard known) : AnyGame(std::move(known.game)) {
  shared_->group = std::move(known.group);
  shared_->board_name = std::move(known.name);
}

Game AnyGame::named_board() const {
  const bool on_edges = construction() && construction()->family == Family::sim_like;
  return {points(), {}, on_edges ? complete_graph(construction()->numbers.front()).edge_labels() : board().labels()};
}

std::optional<Group> AnyGame::known_group(const Limits& limits) const {
  if (construction()) return construction()->group;
  return shared_->group ? std::optional(shared_->group(limits)) : std::nullopt;
}

LineCount AnyGame::line_count() const {
  return construction() ? construction()->line_count : LineCount(board().lines_of(Player::first).size());
}

int AnyGame::shortest_line() const {
  if (construction()) return construction()->line_sizes.front();
  int shortest = points() + 1;
  for (const PointList& line : board().lines()) shortest = std::min(shortest, static_cast<int>(line.size()));
  return shortest;
}

bool AnyGame::quick_to_list() const {
  constexpr int few_lines = 100'000;
  return !construction() || construction()->line_count <= few_lines;
}

const Game& AnyGame::listed(const Limits& limits) const {
  if (!shared_->is_listed) shared_->game = construction()->game(limits);
  shared_->is_listed = true;
  return shared_->game;
}

std::optional<PointList> AnyGame::line_within(const PointList& set, int newest) const {
  return construction() ? construction()->line_within(set, newest) : listed_line_within(board(), set);
}

void list_and_sample_by(Construction& game, const std::function<bool(const PointList&)>& is_line) {
  const int points = game.points();
  const int size = game.line_sizes.at(0);
  game.list_lines = [is_line, points, size](const Limits& limits) {
    SetFamily lines;
    for_each_combination(points, size, [&](const PointList& set) {
      if (lines.size() % 4096 == 0) limits.check();
      if (is_line(set)) lines.push_back(set);
    });
    return lines;
  };
  game.random_line = [is_line, points, size](RandomBits& random) {
    while (true) {
      if (PointList set = random_subset(all_points(points), size, random); is_line(set)) return set;
    }
  };
}

bool has_one_line_size(const Game& game) {
  const SetFamily& lines = game.lines();
  return !lines.empty() &&
         std::ranges::all_of(lines, [&](const PointList& line) { return line.size() == lines.front().size(); });
}

SetFamily sets_beside_the_lines(const Game& game) {
  SetFamily others;
  auto next = game.lines().begin();
  for_each_combination(game.points(), static_cast<int>(next->size()), [&](const PointList& set) {
    if (next != game.lines().end() && *next == set) {
      ++next;
    } else {
      others.push_back(set);
    }
  });
  return others;
}

std::optional<PointList> listed_line_within(const Game& game, const PointList& set) {
  const std::vector<bool> holds = membership(game.points(), set);
  const auto found = std::ranges::find_if(game.lines(), [&](const PointList& line) {
    return line.size() <= set.size() && std::ranges::all_of(line, [&](int point) { return holds[point]; });
  });
  return found == game.lines().end() ? std::nullopt : std::optional(*found);
}

Integer binomial(int n, int k) {
  Integer result;
  if (0 <= k && k <= n) mpz_bin_uiui(result.get_mpz_t(), n, k);
  return result;
}

int checked_points(const Integer& points, const std::string& name) {
  if (points > max_points) {
    throw InputError(fmt::format("{} has {} points, and a board has at most {}", name, with_commas(points),
                                 with_commas(max_points)));
  }
  return static_cast<int>(points.get_si());
}

void require_listable(const Integer& lines, int line_size, const std::string& name, const Limits& limits) {
  if (lines > max_lines) {
    throw InputError(
        fmt::format("{} has {} lines, and at most {} can be listed", name, with_commas(lines), with_commas(max_lines)));
  }
  constexpr double bytes_per_line = 64;
  limits.require_memory(lines.get_d() * (bytes_per_line + static_cast<double>(line_size * sizeof(int))),
                        fmt::format("listing the {} lines of {}", with_commas(lines), name));
}

Permutation permutation_by(int degree, const std::function<int(int)>& image) {
  std::vector<int> images(degree);
  for (int point = 0; point < degree; ++point) images[point] = image(point);
  return Permutation(std::move(images));
}

void for_each_combination(int count, int size, const std::function<void(const PointList&)>& visit) {
  if (size > count) return;
  PointList chosen(size);
  std::iota(chosen.begin(), chosen.end(), 0);
  while (true) {
    visit(chosen);
    int last = size - 1;
    while (last >= 0 && chosen[last] == count - size + last) --last;
    if (last < 0) return;
    std::iota(chosen.begin() + last, chosen.end(), chosen[last] + 1);
  }
}

int random_below(int count, RandomBits& random) { return static_cast<int>(random() % count); }

PointList random_subset(PointList points, int size, RandomBits& random) {
  const int count = static_cast<int>(points.size());
  for (int at = 0; at < size; ++at) std::swap(points[at], points[at + random_below(count - at, random)]);
  points.resize(size);
  std::sort(points.begin(), points.end());
  return points;
}

std::size_t random_by_weight(const std::vector<Integer>& weights, RandomBits& random) {
  const Integer total = std::accumulate(weights.begin(), weights.end(), Integer(0));
  Integer drawn = total * random() >> RandomBits::word_size;
  std::size_t index = 0;
  for (; drawn >= weights[index]; ++index) drawn -= weights[index];
  return index;
}

PointList all_points(int count) { return Permutation::identity(count).images(); }

std::vector<bool> membership(int points, const PointList& members) {
  std::vector<bool> is_member(points);
  for (const int point : members) is_member[point] = true;
  return is_member;
}

}  // namespace avoidance
