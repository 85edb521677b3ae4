// The five rules of reading, which every sheet passes.
//   1. Everything in the file is used, or is known to be harmless.
//   2. A line has distinct points.
//   3. A first row or column that is unlike the rest, or counts or numbers the rest, is no line until a format says so.
//   4. A board of which most points are in no line must be stated.
//   5. Two readings that give the same game are one, and a reading that gives nonsense is none.
// The signs of rule 3 are those of the layouts. A flag that calls the rows lines lifts the rules 2 to 5.
#include "formats/sheet.hpp"

namespace avoidance::formats {
namespace {

// A title is harmless unless it bears on the game, or gives other numbers than the game's.
bool is_harmless(Word title, const Sheet& sheet, const Games& games) {
  static const Pattern points(
      R"((?i)\b(\d+)[ -](?:points|vertices|nodes|cells|squares|elements)\b|)"
      R"((?:^(?:size|board|order)|\b(?:points|vertices|nodes|board size|[nv] ?=)|, order) ?(\d+))");
  static const Pattern design(R"((?:\d-|\b(?:C|STS|SQS|KTS|TS|BIBD))\( ?(\d+))");
  static const Pattern lines(R"((?i)\b(\d+) (?:lines|blocks|facets|triples)\b)");
  static const Pattern developing("(?i)base|starter|orbit|develop|difference|generat");
  if (bears_on_game(title)) return sheet.has_base_lines() && developing.find(title);
  if (games.size() != 1) return true;
  const Game& game = games[0].game;
  const std::int64_t size = number_in(points.find(title).group());
  const bool same_board = (size < 0 || size == game.points()) && number_in(design.find(title)[1]) <= game.points();
  const auto given = std::max(ssize(game.lines_of(Player::first)), ssize(sheet.rows));
  return (same_board || sheet.options->points) && number_in(lines.find(title)[1]) <= given;
}

// Rule 1.
Games with_all_used(Games games, const Sheet& sheet) {
  Remarks unused = sheet.unused;
  for (const auto& title : sheet.asks_for_lines() ? Remarks() : sheet.titles) {
    if (!is_harmless(title.second, sheet, games)) unused.push_back(title);
  }
  for (const auto& [row, text] : unused) {
    if (!sheet.asks("skip-unknown"))
      throw Unclear(row, shown(text) + " may change the game, and is not understood",
                    text[0] == '#' ? "skip-unknown rows,table rows" : "skip-unknown");
    for (FileGame& read : games) {
      if (read.doubts.size() < 5) read.doubts.push_back(fmt::format("row {}, {}, is skipped", row, shown(text)));
    }
  }
  return games;
}

// Words such as (0,1) are points if a fair share of them repeat an entry, as coordinates do and lines do not.
bool are_coordinates(const Uses& uses) {
  static const Pattern row_of_matrix(R"(\W*(?:[01]\W+){2,}[01]\W*)");
  return 10 * count_if(uses, [](auto use) { return has_repeat(pieces_of(use.first)); }) >= ssize(uses) &&
         !all_of(uses, [](auto use) { return row_of_matrix.matches(use.first); });
}

// Rule 5, for words. Numbers are points; names must look like names, and be used as points are.
void require_points(const Sheet& sheet, const Uses& uses) {
  static const Pattern missing(R"((?i)n/?a|nan|null|none|fail|#.*[!?A]|[[:punct:]]+|.*\.\..*)");
  static const Pattern prose(R"(.*(?:[=<>"`*]|\w\(.*,).*|.+[:!?]|[^(\[{]*[)\]}]|[(\[{][^)\]}]*|the|and|are|for)");
  const auto numbers = count_if(uses, [](auto use) { return is_number(use.first); });
  const bool bare = sheet.said == Said::nothing;
  const bool coordinates = (sheet.said == Said::lines && sheet.one_value) || are_coordinates(uses);
  std::set<std::pair<std::string, std::size_t>> spellings;
  const auto fault_in = [&](Word word, std::size_t times) -> std::pair<Word, const char*> {
    const bool lone = times == 1 && 2 * numbers >= ssize(uses) && !sheet.group;
    if (is_number(word) || is_infinity(word)) return {};
    if (word.empty()) return {"is an empty cell, where a point may be missing", "plain"};
    if (missing.matches(word) || is_numeral(word) || lone || (bare && numbers > 0 && is_real_word(word)))
      return {"is neither a whole number nor a name like the rest", "names"};
    if (!pieces_of(word).empty() && !is_real_word(word) && !coordinates) return {"may be a point or a line", "tuples"};
    if (bare && (prose.matches(word) || (is_among(word[0], "#%") && sheet.rows[0].spaced)))
      return {"is hardly a point, and the file is in no format that is read", "names"};
    const bool seen = keyword(word).size() > 2 && !spellings.emplace(keyword(word), word.size()).second;
    return {seen && is_real_word(word) ? "is also spelt in another way" : "", "names"};
  };
  for (const auto& [word, times] : uses) {
    const auto [fault, flag] = fault_in(word, times);
    const auto has_it = [sought = word](Row row) { return count(row, sought) > 0; };
    if (!fault.empty()) throw Unclear(find_if(sheet.rows, has_it)->number, shown(word).append(" ").append(fault), flag);
  }
  const auto is_own = [&](Word word) { return uses.at(word) == 1; };
  const auto is_prose = [&](Row row) { return !row.bracketed && all_of(row, is_own) && any_of(row, is_real_word); };
  if (sheet.said != Said::lines && numbers == 0 && 2 * count_if(sheet.rows, is_prose) > ssize(sheet.rows))
    throw Unclear(sheet.row, "this is in no format that is read, and its rows share no words", "names");
  for (const Row& row : sheet.rows) {
    const bool ends = &row == &sheet.rows.back() && sheet.rows.size() > 2 && count(sheet.rows, 1, &Row::size) == 1;
    if (row.size() > 1 || row.bracketed || row.empty()) continue;
    if (sheet.has_base_lines() ? row[0].size() > 1 : bare && (ends || !is_own(row[0])))
      throw Unclear(row.number, shown(row[0]) + " is alone in its row, and so may be no point", "plain");
  }
}

// Rules 2, 4 and 5, for the reading in which each row is a line.
Games as_lines(const Sheet& sheet) {
  const bool checked = !sheet.asks_for_lines();
  const Uses uses = uses_in(sheet.rows);
  if (checked && sheet.labels.empty() && uses.size() <= max_points) require_points(sheet, uses);
  FileGame read = game_of_rows(sheet);
  for (const Rows rows : {Rows(sheet.rows), sheet.second_lines ? Rows(*sheet.second_lines) : Rows()}) {
    const auto twice = find_if(rows, has_repeat);
    if (twice == rows.end()) continue;
    if (checked) throw Unclear(twice->number, shown(twice->text()) + " names a point twice", "plain");
    read.doubts.push_back(fmt::format("row {} names a point twice, and it is counted once", twice->number));
  }
  const bool one_line = sheet.rows.size() > 1 && read.game.reduction().repeated + 1 == sheet.rows.size();
  if (checked && one_line && sheet.said != Said::lines) throw Unclear(sheet.row, "the rows are all one line", "plain");
  const auto unused = sheet.has_base_lines() || sheet.second_lines ? 0 : read.game.points() - ssize(uses);
  const bool stated = sheet.points || sheet.options->points || !sheet.labels.empty();
  if (checked && !stated && (2 * unused > read.game.points() || unused >= 10))
    throw Unclear(sheet.row, fmt::format("the board is not stated, and {} points are in no line", unused), "names");
  return {std::move(read)};
}

// Rules 3 and 5: tries each layout from the given stage on, and the rows as they are.
class Meanings {
 public:
  Meanings(const Sheet& sheet, Stage from) : sheet_(sheet) {
    const bool literal = sheet.asks_for_lines(), bits = is_matrix(sheet.rows);
    const auto is_asked = [&](const Layout& layout) { return layout.stage >= from && sheet.asks(layout.flag); };
    const Layout* asked = any_of(layouts(), is_asked) ? &*find_if(layouts(), is_asked) : nullptr;
    if ((asked == nullptr && sheet.said != Said::nothing) || sheet.rows.empty()) weigh(nullptr, Sign::likely);
    const bool settled = sheet.said == Said::lines && (sheet.one_value || !sheet.labels.empty() || !literal);
    if (sheet.rows.empty() || (sure_ && settled)) return;
    const bool told = sure_ || asked != nullptr;  // by the notation or the user, so a faint sign at an edge is none
    Stage last = Stage::done;                     // that of a likely layout
    for (const Layout& layout : layouts()) {
      if (layout.stage < from || layout.stage > last || (asked && layout.stage == asked->stage && &layout != asked))
        continue;
      const bool at_edge = layout.stage != Stage::parts && layout.stage != Stage::shape;
      const bool barred = literal ? Word(layout.flag) != "cells" || sheet.asks("tuples") : bits && at_edge;
      const Sign sign = &layout == asked ? Sign::likely : barred ? Sign::none : layout.sign(sheet);
      if (sign == Sign::none || (sign == Sign::possible && (last != Stage::done || (told && at_edge)))) continue;
      if (literal || (sign == Sign::likely && Word(layout.flag) == "paragraphs")) meanings_.clear();
      if (literal || sign == Sign::likely) last = layout.stage;
      // A list of lists has no header unless the user says so.
      const bool in_list = &layout != asked && layout.stage == Stage::head && sheet.rows[0].bracketed;
      weigh(&layout, literal ? Sign::likely : in_list ? Sign::possible : sign);
    }
    if (last == Stage::done && sheet.said == Said::nothing) weigh(nullptr, Sign::likely);
    offers_ += " plain";
  }

  Games only_one() {
    if (sure_ && meanings_.size() == 1 && !rivals_) return std::move(meanings_.front());
    throw Unclear(sure_ || failure_.empty() ? fmt::format("row {}: {}", sheet_.row, several) : failure_, offers_);
  }

 private:
  Games under(const Layout& layout) const {
    Sheet sheet = sheet_;
    sheet.read.format += (sheet.read.format.empty() ? "" : ", ") + std::string(layout.description);
    const auto next = static_cast<Stage>(static_cast<int>(layout.stage) + 1);
    if (layout.rewrite != nullptr) layout.rewrite(sheet);
    if (layout.parts == nullptr) return Meanings(sheet, next).only_one();
    Games games;
    for (const Rows part : layout.parts(sheet_)) {
      sheet.rows.assign(part.begin(), part.end());
      sheet.row = part[0].number;
      append(games, Meanings(sheet, next).only_one());
    }
    return games;
  }

  // No layout stands for the rows as they are.
  void weigh(const Layout* layout, Sign sign) try {
    sheet_.limits->check();
    Games games = layout != nullptr ? under(*layout) : as_lines(sheet_);
    const auto same = [&](const Games& other) { return are_the_same(games, other); };
    if (sign == Sign::likely) std::erase_if(meanings_, same);
    if (none_of(meanings_, same)) meanings_.push_back(std::move(games));
    sure_ = sure_ || sign == Sign::likely;
    offers_ += fmt::format(" {}", layout != nullptr ? layout->flag : "plain");
  } catch (const InputError& error) {
    if (sign == Sign::likely && (failure_.empty() || layout != nullptr)) failure_ = error.what();
    rivals_ = rivals_ || contains(error.what(), several);
    const auto* const unclear = dynamic_cast<const Unclear*>(&error);
    for (const Word offer : split(unclear != nullptr ? Word(unclear->offers) : "", " ")) {
      if (layout == nullptr) offers_.insert(0, fmt::format("{} ", offer));
      if (layout != nullptr && (sign == Sign::likely || rivals_ || !is_one_of(offer, {"plain", "names"})))
        offers_ += fmt::format(" {},{}", layout->flag, offer);
    }
  }

  static constexpr Word several = "the file has more than one meaning";

  const Sheet& sheet_;
  std::vector<Games> meanings_;
  std::string offers_;
  std::string failure_;
  bool sure_ = false;    // some meaning needs no flag
  bool rivals_ = false;  // some layout has several meanings of its own
};

}  // namespace

bool bears_on_game(Word text) {
  static const Pattern words(
      R"((?is)(?:.*\PL)?(?:mod|modulo|develop\w*|shifts|translates|rotations|orbits?|starters?|base|difference|)"
      R"(generat(?:ors|ed by)|complements|adjacen\w*|neighbou?rs|non.?faces|(?:as|are|in|by|per|each) columns?|rules?|)"
      R"(bias\w*|maker|breaker|enforcer|mis[eè]re|achieve\w*|waiter|client|black|white|players?|turns?|moves?|stones?))"
      R"((?:\PL.*|lines|blocks?)?)");
  return words.matches(text);
}

Games judge(Sheet sheet) {
  if (!sheet.rows.empty()) sheet.row = sheet.rows[0].number;
  with_all_used({}, sheet);  // first, as the likelier cause
  return with_all_used(Meanings(sheet, Stage::parts).only_one(), sheet);
}

Games judge(const Sheet& sheet, Game game) {
  Games games{sheet.read};
  games[0].game = std::move(game);
  return with_all_used(std::move(games), sheet);
}

}  // namespace avoidance::formats
