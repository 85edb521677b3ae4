#include "verify/game.hpp"

#include "verify/formula.hpp"
#include "verify/strategy.hpp"
#include "verify/structure.hpp"

namespace avoidance::verify {
namespace {

GameClaim read_rules(Check& check) {
  Rows& rows = check.rows;
  GameClaim game;
  game.points = rows.number(1, most_points, "a number of points");
  if (check.version == 1) {
    game.rules = rows.one_of({"avoid", "plus", "achieve"});
    return game;
  }
  game.rules = rows.one_of({"avoid", "plus", "achieve", "maker-breaker", "avoider-enforcer"});
  if (rows.accept("bias")) {
    for (int& quota : game.bias) quota = rows.number(1, most_points, "a bias");
  }
  game.monotone = rows.accept("monotone");
  if (rows.accept("starts")) game.first_to_move = rows.one_of({"first", "second"}) == "first";
  return game;
}

Rules rules_of(const GameClaim& game) {
  if (!game.plain_turns()) return Rules::other;
  if (game.rules == "avoid") return Rules::avoid;
  return game.rules == "plus" ? Rules::plus : game.rules == "achieve" ? Rules::achieve : Rules::other;
}

}  // namespace

GameCheck::GameCheck(Check& check)
    : check_(check),
      rows_(check.rows),
      game_(read_rules(check)),
      rules_(rules_of(game_)),
      lines_(game_.points, check.meter),
      memory_(check.meter) {
  while (rows_.accept("line")) read_line();
  if (game_.first_to_move && rows_.accept("position")) read_position();
  rows_.expect("claim");
  game_.claim = rows_.one_of({"first", "second", "draw", "not-first", "not-second"});
  const Match match(game_, true);
  excluded_.draw = match.owner.wins_full_board || match.opponent.wins_full_board;
}

void GameCheck::read_line() {
  std::vector<int> line;
  do {
    const int point = rows_.number(1, game_.points, "a point") - 1;
    if (!line.empty() && point <= line.back()) malformed("the points of a line must increase");
    line.push_back(point);
  } while (rows_.has_word());
  lines_.add(line);
}

void GameCheck::read_position() {
  const LineFinder& lines = finder();
  start_ = rows_.position(game_.points);
  game_.position = position_word(start_, game_.points);
  game_.first_to_move = rows_.one_of({"first", "second"}) == "first";
  require(!lines.holds_line(start_.first) &&
              (Match(game_, false).owner.line == Effect::nothing || !lines.holds_line(start_.second)),
          "a player owns a line in the starting position");
}

const LineFinder& GameCheck::finder() {
  require(game_.points <= most_set_points, "positions and strategies need a board of at most 64 points");
  if (!finder_) finder_.emplace(lines_.all(), game_.points, check_.meter);
  return *finder_;
}

bool GameCheck::accept_symmetry() {
  if (!rows_.accept("symmetry")) return false;
  Permutation permutation = rows_.permutation(game_.points);
  lines_.require_symmetry(permutation);
  memory_.take(64 + permutation.size() * sizeof(int));
  symmetries_.push_back(std::move(permutation));
  return true;
}

const Permutation& GameCheck::symmetry(int number) const {
  if (number > std::ssize(symmetries_)) invalid("there is no symmetry {} yet", number);
  return symmetries_[number - 1];
}

void GameCheck::check_evidence() {
  while (!rows_.accept("qed")) {
    if (accept_symmetry()) continue;
    const std::string keyword = rows_.next_keyword();
    if (std::ranges::count(game_.evidence, keyword) == 0) game_.evidence.push_back(keyword);
    check_piece();
  }
  require_claim();
}

bool GameCheck::accept_short_form(std::string_view keyword, std::initializer_list<Rules> allowed) {
  if (!rows_.accept(keyword)) return false;
  if (!game_.position.empty()) invalid("'{}' holds only from the empty board, without 'position'", keyword);
  if (std::find(allowed.begin(), allowed.end(), rules_) == allowed.end()) {
    invalid("'{}' does not hold under the rules '{}'{}", keyword, game_.rules,
            game_.plain_turns() ? "" : " with a bias or monotone turns");
  }
  return true;
}

void GameCheck::check_piece() {
  using enum Rules;
  if (rows_.accept("strategy")) {
    check_strategy();
  } else if (check_.version >= 2 && accept_short_form("potential", {avoid, plus, achieve, other})) {
    check_potential();
  } else if (check_.version >= 2 && accept_short_form("line-pairs", {avoid, achieve, other})) {
    check_line_pairs();
  } else if (const std::string keyword = rows_.next_keyword();
             check_.version >= 2 && starts_structure(keyword) && accept_short_form(keyword, {avoid})) {
    check_structure(keyword, lines_, game_.points, symmetries_, check_);
    excluded_.second = excluded_.draw = true;
  } else if (accept_short_form("pairing", {avoid})) {
    require_involution(symmetry(rows_.number(1, largest_number, "a symmetry's number")), 0);
    excluded_.first = true;
  } else if (accept_short_form("mirror", {avoid})) {
    check_mirror();
  } else if (accept_short_form("pair-line", {avoid})) {
    check_pair_line();
  } else if (accept_short_form("stealing", {plus, achieve})) {
    check_stealing();
  } else if (accept_short_form("counting", {avoid, plus, achieve, other})) {
    check_counting();
  } else if (accept_short_form("no-draw", {avoid, plus, achieve, other})) {
    check_no_draw(false);
  } else if (accept_short_form("no-balanced-draw", {avoid, achieve})) {
    check_no_draw(true);
  } else {
    rows_.unexpected("evidence or 'qed'");
  }
}

void GameCheck::exclude_opponents_win(bool first_owns) {
  (first_owns != names_are_swapped() ? excluded_.second : excluded_.first) = true;
}

void GameCheck::check_strategy() {
  const bool first_owns = rows_.one_of({"first", "second"}) == "first";
  const std::string goal =
      check_.version == 1 ? rows_.one_of({"wins", "survives"}) : rows_.one_of({"wins", "survives", "blocks"});
  Match match(game_, first_owns);
  if (goal == "blocks") {
    require(match.owner_blocks(), "'blocks' needs an opponent whose lines win");
    match.owner.line = Effect::nothing;
  }
  StrategyCheck(*this, first_owns, match, goal == "wins").run();
  exclude_opponents_win(first_owns);
  if (goal == "wins") excluded_.draw = true;
}

/// The player who keeps lines from deciding the game against him.
bool GameCheck::read_spoiler() {
  const bool first_owns = rows_.one_of({"first", "second"}) == "first";
  const Match match(game_, first_owns);
  require(match.owner_blocks() || match.owner_avoids(), "that player does not gain by a board without lines");
  return first_owns;
}

void GameCheck::check_potential() {
  const bool first_owns = read_spoiler();
  const Match match(game_, first_owns);
  LineCounts counts;
  check_.meter.work(lines_.all().size());
  for (const std::vector<int>& line : lines_.all()) ++counts[static_cast<int>(line.size())];
  const int owed = game_.first_to_move == first_owns ? 0 : match.opponent.quota;
  require(match.owner_blocks() ? blocking_potential_holds(match, counts, owed)
                               : avoiding_potential_holds(match, counts, owed, game_.points),
          "the potential of the lines is not below 1");
  exclude_opponents_win(first_owns);
}

void GameCheck::check_line_pairs() {
  const bool first_owns = read_spoiler();
  require(Match(game_, first_owns).single_points(), "pairs need one point a turn");
  std::vector<int> partner(game_.points, -1);
  while (rows_.has_word()) {
    const int one = rows_.number(1, game_.points, "a point") - 1;
    const int other = rows_.number(1, game_.points, "a point") - 1;
    require(one != other && partner[one] < 0 && partner[other] < 0, "a point of the pairs is repeated");
    partner[one] = other;
    partner[other] = one;
  }
  for (const std::vector<int>& line : lines_.all()) {
    check_.meter.work(line.size());
    if (std::ranges::none_of(line, [&](int point) { return std::ranges::binary_search(line, partner[point]); })) {
      invalid("the line {} holds none of the pairs", braced(line));
    }
  }
  exclude_opponents_win(first_owns);
}

void GameCheck::check_mirror() {
  const Permutation& mirror = symmetry(rows_.number(1, largest_number, "a symmetry's number"));
  require_involution(mirror, 1);
  for (const std::vector<int>& line : lines_.all()) {
    check_.meter.work(line.size());
    bool through_fixed_point = false;
    bool holds_pair = false;
    for (const int point : line) {
      through_fixed_point |= mirror[point] == point;
      holds_pair |= mirror[point] != point && std::binary_search(line.begin(), line.end(), mirror[point]);
    }
    if (through_fixed_point && !holds_pair) {
      invalid("the line {} holds the fixed point and no swapped pair", braced(line));
    }
  }
  excluded_.second = true;
}

void GameCheck::require_transitive() {
  require(is_transitive(symmetries_, game_.points, check_.meter), "the symmetries so far are not transitive");
}

void GameCheck::check_pair_line() {
  require_transitive();
  const PointLists& lines = lines_.all();
  check_.meter.work(lines.size());
  require(std::any_of(lines.begin(), lines.end(), [](const auto& line) { return line.size() <= 2; }),
          "no line has at most 2 points");
  check_.trust_pair_line();
  excluded_.first = true;
}

void GameCheck::check_stealing() {
  if (rules_ == Rules::achieve) {
    excluded_.second = true;
    return;
  }
  require_transitive();
  check_.trust_theorem("Under the plus rules, no transitive game is a first-player win");
  excluded_.first = true;
}

void GameCheck::check_counting() {
  const std::int64_t n = game_.points;
  std::unordered_map<std::int64_t, std::int64_t> lines_through_pair;
  std::int64_t split_pairs = 0;
  std::int64_t most = 0;
  bool has_single_point = false;
  for (const std::vector<int>& line : lines_.all()) {
    check_.meter.work(16);
    if (line.size() > 3) continue;
    has_single_point |= line.size() == 1;
    split_pairs += std::ssize(line) - 1;
    for (std::size_t i = 0; i < line.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) most = std::max(most, ++lines_through_pair[line[i] * n + line[j]]);
    }
  }
  if (!has_single_point && split_pairs <= most * (n * n / 4)) {
    invalid("counting fails: {} is not above {} * {}", split_pairs, most, n * n / 4);
  }
  excluded_.draw = true;
}

void GameCheck::check_no_draw(bool balanced) {
  const auto negated = [](Clause clause) {
    for (int& literal : clause) literal = -literal;
    return clause;
  };
  Formula formula(check_.meter);
  formula.add_variables(game_.points);
  for (Clause line : lines_.all()) {
    for (int& point : line) ++point;
    formula.add(line);
    formula.add(negated(line));
  }
  if (balanced) {
    Clause all;
    for (int point = 1; point <= game_.points; ++point) all.push_back(point);
    formula.add_at_most((game_.points + 1) / 2, all);
    formula.add_at_most(game_.points / 2, negated(all));
  }
  formula.check_refutation(rows_);
  excluded_.draw = true;
}

void GameCheck::require_claim() const {
  const std::string& claim = game_.claim;
  const auto require_excluded = [&](const std::string& outcome, bool excluded) {
    const bool needed = claim.starts_with("not-") ? claim == "not-" + outcome : claim != outcome;
    if (needed && !excluded) invalid("the claim is '{}', but no evidence excludes '{}'", claim, outcome);
  };
  require_excluded(names_are_swapped() ? "second" : "first", excluded_.first);
  require_excluded(names_are_swapped() ? "first" : "second", excluded_.second);
  require_excluded("draw", excluded_.draw);
}

}  // namespace avoidance::verify
