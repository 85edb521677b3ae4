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
  malformed("a step must be MOVE:REPLY:LINK, with a second link where the opponent may go on");
}

Set preimage(const Permutation& permutation, Set set) {
  Set points = 0;
  for (int point = 0; point < std::ssize(permutation); ++point) points |= (set >> permutation[point] & 1) << point;
  return points;
}

}  // namespace

std::string position_word(Position position, int points) {
  std::string word(points, '.');
  for (const int point : Points(position.first)) word[point] = 'x';
  for (const int point : Points(position.second)) word[point] = 'o';
  return word;
}

StrategyCheck::StrategyCheck(GameCheck& game, bool first_owns, const Match& match, bool wins)
    : game_(game),
      rows_(game.rows_),
      lines_(game.finder()),
      points_(game.game_.points),
      match_(match),
      first_owns_(first_owns),
      wins_(wins),
      leaves_(game.lines().all(), lines_, points_, match_, wins, game.check_.meter),
      memory_(game.check_.meter) {}

Moment StrategyCheck::moment_of(Position position, int owed) const {
  return first_owns_ ? Moment{position.first, position.second, owed} : Moment{position.second, position.first, owed};
}

std::string StrategyCheck::word_of(Moment moment) const {
  const Position position =
      first_owns_ ? Position{moment.owner, moment.opponent} : Position{moment.opponent, moment.owner};
  return position_word(position, points_) + (moment.owed == 1 ? "" : fmt::format(" +{}", moment.owed));
}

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

Set StrategyCheck::parse_set(std::string_view list) const {
  Set set = 0;
  while (true) {
    const std::optional<std::string_view> word = cut_at(',', list);
    const Set point = single(parse_number(word.value_or(list), 1, points_, "a point") - 1);
    if (point <= set) malformed("the points of a reply or a reserve must increase");
    set |= point;
    if (!word) return set;
  }
}

std::vector<int> StrategyCheck::parse_sequence(std::string_view list) const {
  std::vector<int> points;
  for (bool more = !list.empty(); more;) {
    const std::optional<std::string_view> word = cut_at(',', list);
    if (std::ssize(points) == points_) malformed("a link lists more points than the board has");
    points.push_back(parse_number(word.value_or(list), 1, points_, "a point") - 1);
    more = word.has_value();
  }
  return points;
}

Moment StrategyCheck::linked_node(std::string_view link) const {
  const std::optional<std::string_view> before_star = cut_at('*', link);
  const int node = parse_number(before_star.value_or(link), 1, largest_number, "a node's number");
  const Permutation* symmetry =
      before_star ? &game_.symmetry(parse_number(link, 1, largest_number, "a symmetry's number")) : nullptr;
  if (node > std::ssize(nodes_)) invalid("node {} is not an earlier node", node);
  const Moment moment = nodes_[node - 1];
  if (symmetry == nullptr) return moment;
  return {preimage(*symmetry, moment.owner), preimage(*symmetry, moment.opponent), moment.owed};
}

void StrategyCheck::check_node() {
  Moment moment = moment_of(rows_.position(points_), 1);
  if (match_.opponent.quota > 1) moment.owed = rows_.number(1, match_.opponent.quota, "the number of points owed");
  int move = 0;
  try {
    require(leaves_.free(moment) != 0, "the board is full");
    require((match_.owner.line == Effect::nothing || !lines_.holds_line(moment.owner)) &&
                (match_.opponent.line == Effect::nothing || !lines_.holds_line(moment.opponent)),
            "a player owns a line");
    check_steps(moment, move);
  } catch (Refusal& refusal) {
    refusal.reason = fmt::format("node {} ({}){}: {}", nodes_.size() + 1, word_of(moment),
                                 move == 0 ? "" : fmt::format(", move {}", move), refusal.reason);
    throw;
  }
  memory_.take(sizeof(Moment));
  nodes_.push_back(moment);
}

/// Keeps `move` at the move in hand, counted from 1, for the error.
void StrategyCheck::check_steps(Moment moment, int& move) {
  const Set free = leaves_.free(moment);
  const Set safe = match_.opponent.line == Effect::nothing ? free : lines_.safe_points(moment.opponent, free);
  if (match_.opponent.line == Effect::wins && safe != free) {
    move = least_point(free & ~safe) + 1;
    invalid("the opponent completes a line and wins");
  }
  const bool may_skip = game_.check_.version >= 2 && match_.no_line_loses();
  Set unanswered = safe;
  while (rows_.has_word()) {
    move = 0;
    std::string_view step = rows_.word("a step");
    move = parse_number(cut_field(step), 1, points_, "a move");
    const Set point = single(move - 1);
    require((unanswered & point) != 0, "the move is repeated, or is no safe move of the opponent");
    if (!may_skip && (unanswered & (point - 1)) != 0) break;
    require(point > safe - unanswered, "the step for this move is out of order");
    unanswered -= point;
    check_step({moment.owner, moment.opponent | point, moment.owed - 1}, step);
  }
  if (unanswered != 0 && may_skip) unanswered &= ~leaves_.excused(moment, safe - unanswered);
  if (unanswered == 0) return;
  move = least_point(unanswered) + 1;
  invalid("the step for this move is missing or out of order");
}

void StrategyCheck::check_step(Moment after_move, std::string_view step) const {
  const std::string_view reply = cut_field(step);
  if (after_move.owed > 0) {
    require(reply == "-", "the opponent's turn goes on, so the reply must be '-'");
    check_link(after_move, step);
  } else if (match_.monotone) {
    check_answer(after_move, reply, cut_field(step));
    check_link({after_move.owner, after_move.opponent, 1}, step);
  } else {
    check_answer(after_move, reply, step);
  }
}

void StrategyCheck::check_start() {
  const std::string_view reply = rows_.word("a reply");
  const std::string_view link = rows_.word("a link");
  const Moment start = moment_of(game_.start_, match_.opponent.quota);
  try {
    if (game_.game_.first_to_move == first_owns_) {
      check_answer(start, reply, link);
    } else {
      require(reply == "-", "the opponent moves first, so the reply must be '-'");
      check_link(start, link);
    }
  } catch (Refusal& refusal) {
    refusal.reason = fmt::format("start ({}): {}", position_word(game_.start_, points_), refusal.reason);
    throw;
  }
}

/// Here it is the owner who is to move.
void StrategyCheck::check_answer(Moment moment, std::string_view reply, std::string_view link) const {
  const Set claimed = reply == "-" ? 0 : parse_set(reply);
  const Set free = leaves_.free(moment);
  const int due = std::min(match_.owner.quota, size_of(free));
  require((claimed & ~free) == 0, "the reply takes a point that is not free");
  require(claimed != 0 || free == 0, "the reply is missing");
  if (size_of(claimed) < due) invalid("the reply takes fewer than {} points", due);
  if (size_of(claimed) > due && !match_.monotone) {
    invalid("the reply takes more than {}", due == 1 ? "one point" : fmt::format("{} points", due));
  }
  const Moment next{moment.owner | claimed, moment.opponent, match_.opponent.quota};
  if (match_.owner.line != Effect::nothing && lines_.holds_line(next.owner)) {
    require(match_.owner.line == Effect::wins, "the reply completes a line and loses");
    require(link == "-", "the reply wins, so the link must be '-'");
  } else {
    check_link(next, link);
  }
}

/// No line has ended the game here: check_answer has dealt with the first case of the description.
void StrategyCheck::check_link(Moment moment, std::string_view link) const {
  if (leaves_.free(moment) == 0) {
    require(link == "-", "the board is full, so the link must be '-'");
    require(!match_.opponent.wins_full_board, "the board is full, so the opponent wins");
    require(!wins_ || match_.owner.wins_full_board, "the game ends in a draw, but the strategy must win");
    return;
  }
  require(link != "-", "the game goes on, but the link is '-'");
  if (link.starts_with('r')) {
    leaves_.require_reserve(moment, link == "r" ? 0 : parse_set(link.substr(1)));
  } else if (game_.check_.version >= 2 && link.find_first_of("abgmt") == 0) {
    check_leaf(moment, link.front(), link.substr(1));
  } else if (const Moment node = linked_node(link); node != moment) {
    invalid("the link leads to {}, but node {} is {}", word_of(moment), link, word_of(node));
  }
}

void StrategyCheck::check_leaf(Moment moment, char kind, std::string_view details) const {
  if (kind == 'a') {
    leaves_.require_avoiding(moment, parse_sequence(details));
  } else if (kind == 'm') {
    leaves_.require_mirror(moment, parse_sequence(details));
  } else if (kind == 't') {
    leaves_.require_threats(moment, parse_sequence(details));
  } else if (kind == 'g') {
    leaves_.require_no_worse(moment, linked_node(details));
  } else {
    std::optional<std::string_view> word = cut_at('+', details);
    const std::vector<int> pairs = parse_sequence(word.value_or(details));
    std::vector<Moment> parts;
    while (word) {
      if (std::ssize(parts) == points_) malformed("a link lists more parts than the board has points");
      word = cut_at('+', details);
      parts.push_back(linked_node(word.value_or(details)));
    }
    leaves_.require_blocking(moment, pairs, parts);
  }
}

}  // namespace avoidance::verify
