#include "game/game.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/minimal_lines.hpp"

namespace avoidance {
namespace {

void normalise_line(PointList& line, std::size_t number, int points) {
  if (line.empty()) throw InputError(fmt::format("line {} is empty, and a line needs at least one point", number));
  std::sort(line.begin(), line.end());
  line.erase(std::unique(line.begin(), line.end()), line.end());
  if (line.front() < 0 || line.back() >= points) {
    throw InputError(fmt::format("line {} has the point {}, but the board has the points 1 to {}", number,
                                 (line.front() < 0 ? line.front() : line.back()) + 1LL, points));
  }
}

// Most comparisons end within the first points, which are packed into a word to save visiting the lines.
template <class Step>
void sort_lines(SetFamily& lines, Step step) {
  constexpr int point_bits = std::bit_width(unsigned{max_points});
  std::vector<std::pair<std::uint64_t, PointList*>> keyed(lines.size());
  for (std::size_t index = 0; index < lines.size(); ++index) {
    auto& [key, line] = keyed[index] = {0, &lines[index]};
    for (std::size_t place = 0; place < 64 / point_bits; ++place)
      key = key << point_bits | (place < line->size() ? (*line)[place] + 1U : 0);
  }
  std::ranges::sort(keyed, [&](const auto& one, const auto& other) {
    step();
    return one.first != other.first ? one.first < other.first : *one.second < *other.second;
  });
  SetFamily sorted;
  sorted.reserve(lines.size());
  for (const auto& [key, line] : keyed) sorted.push_back(std::move(*line));
  lines = std::move(sorted);
}

}  // namespace

Game::Game(int points, SetFamily lines, std::vector<std::string> labels, const Limits& limits)
    : points_(points), lines_(std::move(lines)), labels_(std::move(labels)) {
  if (points < 0 || points > max_points) {
    throw InputError(fmt::format("a board has 0 to {} points, not {}", max_points, points));
  }
  if (lines_.size() > max_lines) {
    throw InputError(fmt::format("a game has at most {} lines, not {}", max_lines, lines_.size()));
  }
  if (!labels_.empty() && std::ssize(labels_) != points) {
    throw InputError(fmt::format("{} labels were given for {} points", labels_.size(), points));
  }
  std::size_t steps = 0;
  const auto step = [&] {
    if (++steps % (1 << 16) == 0) limits.check();
  };
  for (std::size_t index = 0; index < lines_.size(); ++index, step()) normalise_line(lines_[index], index + 1, points);
  const std::size_t given = lines_.size();
  if (!std::ranges::is_sorted(lines_)) sort_lines(lines_, step);
  lines_.erase(std::unique(lines_.begin(), lines_.end()), lines_.end());
  reduction_.repeated = given - lines_.size();
  drop_lines_holding_another(lines_, points, limits);
  reduction_.holding_another = given - reduction_.repeated - lines_.size();
}

Game Game::from_orbits(const Group& group, const SetFamily& base_lines, const Limits& limits) {
  SetFamily checked = base_lines;
  for (std::size_t index = 0; index < checked.size(); ++index) normalise_line(checked[index], index + 1, group.degree);
  return {group.degree, orbits::orbits_of_base_lines(group, checked, max_lines, SIZE_MAX, limits), {}, limits};
}

std::vector<PointSet> Game::line_sets() const {
  if (points_ > orbits::max_set_points) {
    throw InputError(fmt::format("this needs a board of at most {} points, not {}", orbits::max_set_points, points_));
  }
  std::vector<PointSet> sets(lines_.size());
  std::ranges::transform(lines(), sets.begin(), orbits::to_set);
  return sets;
}

void Game::set_second_lines(SetFamily lines, const Limits& limits) {
  second_lines_ = Game(points_, std::move(lines), {}, limits).lines_;
  if (second_lines_ == lines_) second_lines_.reset();
}

Game Game::with_lines_of(Player player) const {
  Game game = *this;
  if (player == Player::second && second_lines_) game.lines_ = std::move(*game.second_lines_);
  game.second_lines_.reset();
  return game;
}

void Game::require_shared_lines(std::string_view task) const {
  if (second_lines_)
    throw InputError(fmt::format("{} does not take a game whose second player has his own lines", task));
}

std::string Game::label(int point) const { return labels_.empty() ? std::to_string(point + 1) : labels_[point]; }

std::optional<int> Game::point_with_label(const std::string& wanted) const {
  for (int point = 0; point < points_; ++point) {
    if (label(point) == wanted) return point;
  }
  return std::nullopt;
}

bool Game::has_line(const PointList& line) const { return std::ranges::binary_search(lines(), line); }

bool Game::is_automorphism(const Permutation& permutation) const {
  const auto keeps = [&](const SetFamily& family) {
    return std::ranges::all_of(
        family, [&](const auto& line) { return std::ranges::binary_search(family, permutation.image(line)); });
  };
  return permutation.degree() == points_ && keeps(lines_) && (!second_lines_ || keeps(*second_lines_));
}

}  // namespace avoidance
