// The state of a match, and the moves of both sides. What the person is shown is in match_text.cpp.
#include "play/match.hpp"

#include <fmt/core.h>

#include <sstream>

#include "paper/graphs.hpp"
#include "play/paper_strategies.hpp"
#include "play/rules_text.hpp"

namespace avoidance {
namespace {

std::vector<bool> membership(int points, const PointList& members) {
  std::vector<bool> is_member(points);
  for (const int point : members) is_member[point] = true;
  return is_member;
}

}  // namespace

Match::Match(Game game, const MatchOptions& options, Limits limits, SetFamily turns)
    : game_(std::move(game)),
      rules_(options.rules),
      seconds_(options.seconds),
      limits_(std::move(limits)),
      turns_(std::move(turns)),
      vertices_(vertices_if_sim_like(game_)) {
  limits_.deadline.reset();
  const bool searchable = game_.points() <= orbits::max_set_points;
  const std::string against = options.against.value_or(searchable || rules_ != Rules::avoid ? "perfect" : "paper");
  if (against == "perfect") {
    if (!searchable) {
      throw InputError(
          fmt::format("perfect play needs at most {} points, not {}", orbits::max_set_points, game_.points()));
    }
    person_ = options.person.value_or(Player::first);
    return;
  }
  if (rules_ != Rules::avoid) throw InputError("the paper's strategies are for the avoidance rules");
  const auto side = options.person ? std::optional(opponent(*options.person)) : std::nullopt;
  strategy_ = strategies_named(game_, against, side, limits_).front();
  person_ = opponent(strategy_->player);
}

PointList Match::points_of(Player player) const {
  PointList points;
  for (std::size_t turn = player == rules_.starter ? 0 : 1; turn < turns_.size(); turn += 2) {
    points.insert(points.end(), turns_[turn].begin(), turns_[turn].end());
  }
  std::sort(points.begin(), points.end());
  return points;
}

PointList Match::free_points() const {
  const std::vector<bool> claimed = membership(game_.points(), single_moves());
  PointList points;
  for (int point = 0; point < game_.points(); ++point) {
    if (!claimed[point]) points.push_back(point);
  }
  return points;
}

PointList Match::completing_points() const {
  if (!rules_.on_line(to_move())) return {};
  const std::vector<bool> owned = membership(game_.points(), points_of(to_move()));
  const auto lacked = [&](int point) { return !owned[point]; };
  std::vector<bool> completes(game_.points());
  for (const PointList& line : game_.lines()) {
    if (std::ranges::count_if(line, lacked) == 1) completes[*std::ranges::find_if(line, lacked)] = true;
  }
  PointList points = free_points();
  std::erase_if(points, [&](int point) { return !completes[point]; });
  return points;
}

const PointList* Match::completed_line() const {
  if (!rules_.on_line(opponent(to_move()))) return nullptr;
  const std::vector<bool> owned = membership(game_.points(), points_of(opponent(to_move())));
  const auto line = std::ranges::find_if(game_.lines(), [&](const PointList& points) {
    return std::ranges::all_of(points, [&](int point) { return owned[point]; });
  });
  return line == game_.lines().end() ? nullptr : &*line;
}

std::vector<int> Match::single_moves() const {
  std::vector<int> moves;
  for (const PointList& turn : turns_) moves.insert(moves.end(), turn.begin(), turn.end());
  return moves;
}

Position Match::position() const {
  return {orbits::to_set(points_of(Player::first)), orbits::to_set(points_of(Player::second)), to_move()};
}

Solver& Match::solver() {
  if (!solver_) solver_.emplace(game_, rules_, limits_);
  solver_->set_limits(limits_.within(seconds_));
  return *solver_;
}

std::string Match::respond(std::string_view typed) {
  std::string spaced(typed);
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream stream(spaced);
  std::vector<std::string> words;
  for (std::string word; stream >> word;) words.push_back(word);
  if (words.empty()) return state();
  if (words.size() > 1 || point_named(game_, words[0])) return take_turn(words);
  has_quit_ = words[0] == "quit";
  if (has_quit_) return "";
  if (words[0] == "hint") return is_over() ? state() : hint();
  if (words[0] == "undo") return undo();
  return words[0] == "help" ? help() : take_turn(words);
}

std::string Match::take_turn(const std::vector<std::string>& words) {
  if (is_over()) return "The game is over. Type undo or quit.\n";
  const PointList free = free_points();
  PointList turn;
  for (const std::string& word : words) {
    const std::optional<int> point = point_named(game_, word);
    if (!point) return fmt::format("'{}' is not a point or a command. Type help for the commands.\n", word);
    if (!std::ranges::binary_search(free, *point) || std::ranges::count(turn, *point) > 0) {
      return fmt::format("The point {} is already claimed.\n", word);
    }
    turn.push_back(*point);
  }
  if (!rules_.allows_turn(person_, static_cast<int>(turn.size()), static_cast<int>(free.size()))) {
    const Role& role = rules_.of(person_);
    if (role.single_points()) return "A turn claims one point.\n";
    return fmt::format("A turn claims {}, or all that are left if fewer.\n", turn_text(role));
  }
  turns_.push_back(turn);
  const std::string answer = reply();
  return answer + state();
}

std::string Match::reply() {
  if (is_over() || to_move() == person_) return "";
  std::string caveat;
  try {
    turns_.push_back(strategy_ ? PointList{move_after(*strategy_, game_.points(), single_moves())} : searched_move());
  } catch (const LimitReached& limit) {
    if (limit.reason == StopReason::interrupt) throw;
    caveat = fmt::format(", which may not be best ({})", limit.what());
    turns_.push_back(plain_move());
  }
  return fmt::format("The computer claims {}{}.\n", listed(turns_.back()), caveat);
}

PointList Match::plain_move() const {
  const Role& role = rules_.of(to_move());
  const PointList completing = completing_points();
  PointList points = free_points();
  std::ranges::stable_partition(points, [&](int point) {
    return std::ranges::binary_search(completing, point) == (role.line == LineEffect::wins);
  });
  points.resize(std::min<std::size_t>(points.size(), role.quota));
  std::ranges::sort(points);
  return points;
}

// Lengths cost far more than outcomes, so the computer hurries or delays only where that takes little time.
PointList Match::searched_move() {
  constexpr double seconds_for_length = 2;
  std::optional<PointSet> move = solver().move_reaching(position(), Goal::win);
  if (!move) move = solver_->move_reaching(position(), Goal::draw);
  try {
    solver_->set_limits(limits_.within(std::min(seconds_, seconds_for_length)));
    move = solver_->best_move(position());
  } catch (const LimitReached& limit) {
    if (limit.reason == StopReason::interrupt) throw;
  }
  return move ? orbits::to_list(*move) : plain_move();
}

std::string Match::undo() {
  const std::size_t before_first_turn = person_ == rules_.starter ? 0 : 1;
  if (turns_.size() <= before_first_turn) return "There is nothing to undo.\n";
  turns_.pop_back();
  if (to_move() != person_) turns_.pop_back();
  return state();
}

}  // namespace avoidance
