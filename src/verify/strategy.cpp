#include "verify/strategy.hpp"

namespace avoidance::verify {
namespace {

/// Removes the text up to the first separator, and the separator. Returns that text, or nothing if there is none.
std::optional<std::string_view> cut_at(char separator, std::string_view& text) {
  for (std::size_t length = 0; length < text.size(); ++length) {
    if (text[length] != separator) continue;
    const std::string_view before = text.substr(0, length);
    text.remove_prefix(length + 1);
    return before;
  }
  return std::nullopt;
}

std::string_view cut_field(std::string_view& step) {
  if (const auto field = cut_at(':', step)) return *field;
  malformed("a step must be MOVE:REPLY:LINK, with a second link under the plus rules");
}

Position after_claim(Position position, bool by_first, Set points) {
  (by_first ? position.first : position.second) |= points;
  return position;
}

}  // namespace

std::string position_word(Position position, int points) {
  std::string word(points, '.');
  for (const int point : Points(position.first)) word[point] = 'x';
  for (const int point : Points(position.second)) word[point] = 'o';
  return word;
}

StrategyCheck::StrategyCheck(GameCheck& game, bool first_owns, bool wins)
    : game_(game),
      rows_(game.rows_),
      lines_(game.finder()),
      points_(game.game_.points),
      rules_(game.rules_),
      first_owns_(first_owns),
      wins_(wins),
      memory_(game.check_.meter) {}

void StrategyCheck::run() {
  while (!rows_.accept("start")) {
    if (rows_.accept("node")) {
      check_node();
    } else if (!game_.accept_symmetry()) {
      rows_.unexpected("'node', 'symmetry' or 'start'");
    }
  }
  check_start();
}

Set StrategyCheck::parse_points(std::string_view list) const {
  Set set = 0;
  while (true) {
    const std::optional<std::string_view> word = cut_at(',', list);
    const Set point = single(parse_number(word.value_or(list), 1, points_, "a point") - 1);
    if (point <= set) malformed("the points of a reply or a reserve must increase");
    set |= point;
    if (!word) return set;
  }
}

void StrategyCheck::check_node() {
  const Position position = rows_.position(points_);
  int move = 0;
  try {
    require(free(position) != 0, "the board is full");
    require(!lines_.holds_line(position.first) && !lines_.holds_line(position.second), "a player owns a line");
    check_steps(position, move);
  } catch (Refusal& refusal) {
    refusal.reason = fmt::format("node {} ({}){}: {}", nodes_.size() + 1, position_word(position, points_),
                                 move == 0 ? "" : fmt::format(", move {}", move), refusal.reason);
    throw;
  }
  memory_.take(sizeof(Position));
  nodes_.push_back(position);
}

/// Keeps `move` at the move in hand, counted from 1, for the error.
void StrategyCheck::check_steps(Position position, int& move) {
  Set unanswered = lines_.safe_points(opponent(position), free(position));
  if (rules_ == Rules::achieve && unanswered != free(position)) {
    move = least_point(free(position) & ~unanswered) + 1;
    invalid("the opponent completes a line and wins");
  }
  while (rows_.has_word()) {
    move = 0;
    std::string_view step = rows_.word("a step");
    move = parse_number(cut_field(step), 1, points_, "a move");
    const Set point = single(move - 1);
    require((unanswered & point) != 0, "the move is repeated, or is no safe move of the opponent");
    if (unanswered & (point - 1)) break;
    unanswered -= point;
    const Position next = after_claim(position, !first_owns_, point);
    const std::string_view reply = cut_field(step);
    if (rules_ == Rules::plus) {
      check_answer(next, reply, cut_field(step));
      check_link(next, step);
    } else {
      check_answer(next, reply, step);
    }
  }
  if (unanswered == 0) return;
  move = least_point(unanswered) + 1;
  invalid("the step for this move is missing or out of order");
}

void StrategyCheck::check_start() {
  const std::string_view reply = rows_.word("a reply");
  const std::string_view link = rows_.word("a link");
  try {
    if (game_.game_.first_to_move == first_owns_) {
      check_answer(game_.start_, reply, link);
    } else {
      require(reply == "-", "the opponent moves first, so the reply must be '-'");
      check_link(game_.start_, link);
    }
  } catch (Refusal& refusal) {
    refusal.reason = fmt::format("start ({}): {}", position_word(game_.start_, points_), refusal.reason);
    throw;
  }
}

void StrategyCheck::check_answer(Position position, std::string_view reply, std::string_view link) const {
  const Set claimed = reply == "-" ? 0 : parse_points(reply);
  require((claimed & ~free(position)) == 0, "the reply takes a point that is not free");
  require(claimed != 0 || free(position) == 0, "the reply is missing");
  require(rules_ == Rules::plus || (claimed & (claimed - 1)) == 0, "the reply takes more than one point");
  const Position next = after_claim(position, first_owns_, claimed);
  if (lines_.holds_line(owner(next))) {
    require(rules_ == Rules::achieve, "the reply completes a line and loses");
    require(link == "-", "the reply wins, so the link must be '-'");
  } else {
    check_link(next, link);
  }
}

/// Neither player owns a line here: check_answer has dealt with the first case of the description.
void StrategyCheck::check_link(Position position, std::string_view link) const {
  if (free(position) == 0) {
    require(link == "-", "the board is full, so the link must be '-'");
    require(!wins_, "the game ends in a draw, but the strategy must win");
    return;
  }
  require(link != "-", "the game goes on, but the link is '-'");
  if (link.starts_with('r')) {
    check_reserve(position, link == "r" ? 0 : parse_points(link.substr(1)));
    return;
  }
  const std::optional<std::string_view> before_star = cut_at('*', link);
  const int node = parse_number(before_star.value_or(link), 1, largest_number, "a node's number");
  if (before_star) {
    position = image(game_.symmetry(parse_number(link, 1, largest_number, "a symmetry's number")), position);
  }
  if (node > std::ssize(nodes_)) invalid("node {} is not an earlier node", node);
  if (nodes_[node - 1] != position) {
    invalid("the link leads to {}, but node {} is {}", position_word(position, points_), node,
            position_word(nodes_[node - 1], points_));
  }
}

void StrategyCheck::check_reserve(Position position, Set reserve) const {
  require(rules_ == Rules::avoid, "a reserve needs the rules 'avoid'");
  require((reserve & ~free(position)) == 0, "the reserve has a point that is not free");
  require(!lines_.holds_line(owner(position) | reserve), "the owner's points and the reserve hold a line");
  const Set safe = lines_.safe_points(opponent(position), free(position));
  const int free_points = size_of(free(position));
  const int contested = size_of(safe & reserve);
  const int mine = size_of(reserve) - contested + contested / 2;
  const int his = size_of(safe) - contested / 2;
  if (wins_ ? mine < his || free_points <= 2 * his : mine < std::min(his, free_points / 2)) {
    invalid("the reserve is not enough: of {} free points, the owner is sure of {} and the opponent may get {}",
            free_points, mine, his);
  }
}

}  // namespace avoidance::verify
