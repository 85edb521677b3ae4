// What stands above the lines. A title is not read, but rule 1 holds it against the game. Headings say what the columns
// hold: incidences ("line,point"), a list of points in a cell, or a line a row; and perhaps further things.
#include "formats/sheet.hpp"

namespace avoidance::formats {
namespace {

const Pattern game_title(R"((?i)(?:game|design|system|(?:hyper)?graph|example|solution) *(?:#|no\.? ?)?\d+\b.*)");

bool is_tagged(const Row& row) { return row[0].starts_with('#') && row[0] != "#" && !is_data_row(row[0]); }

// Real words, or a design's parameters. A packed line of letters ascends, or is as long as the last.
bool is_wordy(const Row& row, const Row& last) {
  static const Pattern formula(R"(\w.*\(\d.*|.*=.*|#\w+)");
  return any_of(row, [&](Word word) {
    if (is_number(word) || !is_real_word(word)) return !is_number(word) && formula.matches(word);
    return characters_of(word).empty() || !(std::ranges::is_sorted(word) || word.size() == last[0].size());
  });
}

// Headings are parted like the cells below them, or are names that say what a column holds.
bool are_headings(const Row& row, const Row& below) {
  const auto known = [](Word word) { return column_named(word) != Column::unknown || count_if(word, is_letter) == 1; };
  if (row.size() < 2 || row.named || is_tagged(row)) return false;
  if (!row.spaced) return count_if(row, known) > 1 || (row.size() >= below.size() && !below.spaced);
  return all_of(row, known) || (row.size() == below.size() && all_of(row, [](Word word) { return word >= "a"; }));
}

// Whether the headings are of one kind, as in "p1,p2,p3", "a,b,c" and "source,target", but not "u,v,w".
bool are_alike(const Words& headings) {
  static const Pattern series("sourcetarget|srcdst|fromto|tailhead|firstsecond(?:third)?|uv|xyz?|ijk?l?|pqr?s?");
  static const Pattern numbered(R"((.*?)(?:[ _]?\d+|[ _][A-Za-z]))");
  const std::string joined = keyword(fmt::format("{}", fmt::join(headings, "")));
  const Word stem = numbered.whole(headings[0])[1];
  const auto has_stem = [&](Word word) { return numbered.matches(word) && word.starts_with(stem); };
  return series.matches(joined) || Word("abcdefghijklmnopqrstuvwxyz").starts_with(joined) || all_of(headings, has_stem);
}

struct Columns {
  Words headings;
  std::optional<std::size_t> names;  // the column that names the rows
  std::vector<std::size_t> points;
  Words point_headings;
  bool known = false;  // the headings or the cells show that one column holds the points
};

Columns columns_of(Rows rows) {
  const Rows body = rows.subspan(1, std::min<std::size_t>(rows.size() - 1, 100));
  Columns found{{rows[0].begin(), rows[0].end()}};
  std::array<std::vector<std::size_t>, 4> of_kind;
  std::vector<std::size_t> lists;
  for (std::size_t place = 0; const Word heading : found.headings) {
    const bool one_of_several = column_named(heading) == Column::line && is_digit(heading.back());
    const Column kind = one_of_several ? Column::unknown : column_named(heading);
    const auto is_list = [&](Row row) { return !pieces_of(row[place]).empty(); };
    if (kind != Column::further && 2 * count_if(body, is_list) > ssize(body)) lists.push_back(place);
    of_kind[static_cast<int>(kind)].push_back(place++);
  }
  const auto& [unknown, lines, points, further] = of_kind;
  if (!lines.empty() || count(further, 0) > 0) found.names = lines.empty() ? 0 : lines[0];
  found.known = points.size() == 1 && found.names && (!lines.empty() || unknown.empty());
  found.points = points;
  if (lists.size() == 1 && (points.empty() || points == lists)) {
    found = {found.headings, found.names == lists[0] ? std::nullopt : found.names, lists, {}, true};
  } else if (!found.known && points == std::vector<std::size_t>{0} && unknown.size() > 1) {
    found = {found.headings, 0, unknown};
  } else if (!found.known) {
    append(found.points, unknown);
  }
  for (const std::size_t place : found.points) found.point_headings.push_back(found.headings[place]);
  return found;
}

// A further column may change the game if it parts several games or players, or says that something is absent.
void pass_over(Word heading, std::size_t column, Rows body, Sheet& sheet) {
  static const Pattern parting("(?i)game|design|system|graph|colou?r|owner|side|role|type|dir");
  static const Pattern naming("(?i)|#|unnamed.*|.*(?:id|index|no|nr|number|row|name|label|class|remarks?|notes?|size)");
  const auto matters = [&](Row row) {
    const bool absent = number_in(row[column]) == 0 || is_one_of(keyword(row[column]), {"false", "no"});
    return (row[column] != body[0][column] && parting.find(heading)) || (absent && !naming.matches(heading));
  };
  if (!sheet.asks("skip-unknown") && (bears_on_game(heading) || any_of(body, matters)))
    throw Unclear(sheet.row, fmt::format("the column {} may change the game", shown(heading)), "skip-unknown");
  if (!naming.matches(heading)) sheet.read.doubts.push_back(fmt::format("the column {} is ignored", shown(heading)));
}

}  // namespace

// Between lines, a title starts a game, or a part of one, or leaves that open.
void add_title(Sheet& sheet, std::size_t row, Word title) {
  static const Pattern part_title("(?i)row|col|diag|horiz|vertic|class|size|type|pairs|triples|total");
  if (!sheet.rows.empty() && !part_title.find(title))
    sheet.titled_games = sign_if(true, game_title.matches(title) && sheet.titled_games != Sign::possible);
  if (sheet.titles.empty() && !title.ends_with(':')) sheet.read.name = title;
  if (sheet.titles.size() < 5) sheet.read.notes.push_back(fmt::format("row {}, {}, is a title", row, shown(title)));
  sheet.titles.emplace_back(row, title);
}

// Titles are words in rows of the lesser kind, with or without names; what stands above headings; and real words among
// lines that have none, unless they look like a line with a slip.
void separate_titles(Sheet& sheet, bool beside_values) {
  const std::vector<Row> rows = std::exchange(sheet.rows, {});
  const bool named = !beside_values && 2 * count(rows, true, &Row::named) > ssize(rows);
  const auto wordy = [&](Row row) { return is_wordy(row, rows.back()); };
  std::vector<Row> plain = rows;
  std::erase_if(plain, [&](Row row) { return row.named != named || wordy(row); });
  Uses uses = uses_in(plain.size() < rows.size() ? plain : Rows());
  uses.erase("inf");
  const auto is_name = [](auto use) { return use.second > 1 && count_if(use.first, is_letter) > 1; };
  const auto is_later = [&](Row row) { return row.number > plain[0].number; };
  const bool simple = !uses.empty() && none_of(uses, is_name) && count_if(rows, is_later) + 1 < 2 * ssize(plain);
  const auto top = adjacent_find(rows, [&](Row row, Row below) { return !wordy(row) || are_headings(row, below); });
  const bool headed = !named && top != rows.end() && top < rows.begin() + 6 && wordy(*top) &&
                      (simple || count(*top, Column::unknown, column_named) < ssize(*top));

  sheet.rows.reserve(rows.size());
  for (const Row& row : rows) {
    const bool stray = beside_values || row.named != named;
    const bool as_long = row.size() == rows.back().size();
    const std::size_t shared = uses.empty() ? 0 : count_if(row, [&](Word word) { return uses.contains(word); });
    const bool slip = 2 * shared + (as_long ? 1 : 0) > row.size() || (as_long && !row.spaced && any_of(row, is_number));
    const bool apart =
        (simple && !slip && !named) || (row.spaced && !is_number(row[0]) && game_title.matches(row.text()));
    if (is_tagged(row)) {  // a comment, unless the rest of it is like a line
      const bool fits = row.size() > 1 && (!row.spaced || as_long || row.size() > 2);
      if (fits && (!simple || count_if(row, is_real_word) < 2)) sheet.leave(row.number, row.text());
    } else if (headed && !stray ? &row < &*top : (stray || apart) && wordy(row)) {
      add_title(sheet, row.number, row.text());
    } else {
      stray ? void(sheet.leave(row.number, row.text())) : sheet.rows.push_back(row);
    }
  }
  while (!sheet.rows.empty() && all_of(sheet.rows, [](Row row) { return !row.empty() && row[0].empty(); })) {
    for (Row& row : sheet.rows) ++row.first;
  }
}

Column column_named(Word heading) {
  static const Pattern kinds(
      "(?:((?:hyper|winning|losing)?(?:line|block|edge|facet?|set|triple|simplex|simplice|group|clique))|"
      "(point|node|vertex|vertice|element|member|item|treatment|trt|variety|cell|square|position))(?:e?s)?"
      "(?:ids?|names?|no|nr|num|numbers?|index|idx|labels?|list|\\d+)?|([lbe])\\d+|([pv])\\d+|unnamed\\d|"
      "(?:line|block|edge|point|node)?(?:id|index|no|nr|number|row|name|label|weight|size|length|count|total|score|"
      "cost|value|remark|comment|note|description|type|class|colou?r|orbit|direction|role|date|game|design|system)s?");
  const std::string key = keyword(heading);
  const Pattern::Match found = kinds.whole(key);
  if (!found) return is_one_of(heading, {"", "#"}) ? Column::further : Column::unknown;
  if (!found[1].empty() || !found[3].empty()) return Column::line;
  return found[2].empty() && found[4].empty() ? Column::further : Column::point;
}

Sign table_sign(const Sheet& sheet) {
  const Row& top = sheet.rows[0];
  if (sheet.rows.size() < 2 || top.size() < 2 || top.named) return Sign::none;
  const Rows body = Rows(sheet.rows).subspan(1);
  // After a data frame's empty corner, the columns are numbered.
  const bool numbered = is_one_of(top[1], {"0", "1"}) && number_in(top.back()) + 2 == number_in(top[1]) + ssize(top);
  if (any_of(top, [](Word word) { return is_numeral(word) || !pieces_of(word).empty(); }))
    return sign_if(top[0].empty() && numbered, true);
  const Columns columns = columns_of(sheet.rows);
  if (columns.known) return Sign::likely;
  const Uses uses = uses_in(body);
  if (columns.points.empty() || any_of(columns.point_headings, [&](Word word) { return uses.contains(word); }))
    return Sign::none;
  const auto is_numbered_name = [](const auto& use) { return !is_numeral(use.first) && any_of(use.first, is_digit); };
  bool matrix = true;
  for (const std::size_t at : columns.points) matrix &= all_of(body, [&](Row row) { return is_entry(row[at]); });
  const bool apart = columns.points.size() < columns.headings.size() || matrix || is_numeral(body[0][0]) ||
                     is_real_word(top[0]) > is_real_word(body[0][0]) ||
                     (is_digit(top[0].back()) && none_of(uses, is_numbered_name));
  return sign_if(apart, matrix || are_alike(columns.point_headings));
}

void drop_headings(Sheet& sheet) {
  const auto [headings, names, points, point_headings, known] = columns_of(sheet.rows);
  Rows body = Rows(sheet.rows).subspan(1);
  if (!body.empty() && keyword(body.back()[0]) == "total") body = body.first(body.size() - 1);
  if (body.empty() || (points.size() < 2 && !known))
    refuse(sheet.row, "a table needs headings that show its lines and points, such as 'line,point', and rows below");
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (count(points, column) == 0 && (column != names || column_named(headings[column]) == Column::further))
      pass_over(headings[column], column, body, sheet);
  }
  // Under "points" a list may lack its quotes, and under "point" a cell such as (0,1) is one point.
  const bool runs_on = known && points[0] + 1 == headings.size() && headings.back().ends_with('s');
  const bool listed = known && !is_one_of(keyword(point_headings[0]), {"point", "node", "vertex", "cell", "square"});
  Table& table = sheet.new_table();
  for (const Row& row : body) {
    if (row.size() > headings.size() && !runs_on) refuse(row.number, "the row has more cells than there are headings");
    const Word name = names ? row[*names] : "";
    if (names && (name.empty() || name == headings[*names] || contains(name, ",") ||
                  is_numeral(name) != is_numeral(body.back()[*names])))
      refuse(row.number, "a row must name its line as the others do, not by {}", shown(name));
    Row& line = table.start_row(row.number, name);
    for (const std::size_t at : points)
      table.add_words(listed && !pieces_of(row[at]).empty() ? pieces_of(row[at]) : Words{row[at]});
    table.add_words(std::span<const Word>(row).subspan(std::min(row.size(), headings.size())));
    while (!known && !line.empty() && line.back().empty()) --line.past;
  }
  sheet.rows = table.rows;
  if (!known) sheet.heading = sheet.new_table().add_row(sheet.row, point_headings, names ? headings[*names] : "");
  if (known) sheet.said = Said::lines;
  const bool incidences = common_size(sheet.rows) == 1;
  if (names) join_by_name(sheet);
  if (sheet.rows.size() < body.size() && !incidences)
    refuse(sheet.row, "two rows have one name in the column {}", shown(headings[*names]));
  if (!incidences) sheet.rows = table.rows;
}

}  // namespace avoidance::formats
