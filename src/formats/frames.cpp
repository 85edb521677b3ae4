// The layouts that stand around the lines: several games, a first row, a first or last column, and padding.
#include <mutex>

#include "formats/sheet.hpp"

namespace avoidance::formats {
namespace {

bool is_numbers(const Row& row) { return all_of(row, is_number); }
bool ascends(const Row& row) { return is_numbers(row) && std::ranges::is_sorted(row, {}, number_in); }

std::int64_t largest_in(const Row& row) { return number_in(std::ranges::max(row, {}, number_in)); }

enum WordKind : unsigned { integer = 1, fraction = 2, letter = 4, numbered_letter = 8, real_word = 16, list = 32 };

unsigned kind_of(Word word) {
  if (word.empty() || is_number(word) || is_infinity(word)) return integer;
  if (is_numeral(word) || !pieces_of(word).empty()) return is_numeral(word) ? fraction : list;
  return is_real_word(word) || contains(word, "\\") ? real_word : any_of(word, is_digit) ? numbered_letter : letter;
}

unsigned kinds_in(const Uses& uses) {
  unsigned kinds = 0;
  for (const auto& use : uses) kinds |= kind_of(use.first);
  return kinds;
}

// The least board that holds the words.
std::int64_t points_needed(const Uses& uses) {
  std::int64_t needed = ssize(uses);
  for (const auto& use : uses) needed = std::max(needed, number_in(use.first) + (uses.contains("0") ? 1 : 0));
  return needed;
}

// Cuts before each row for which starts(the row before, the row) holds.
template <class Starts>
std::vector<Rows> runs_of(Rows rows, Starts starts) {
  std::vector<Rows> runs;
  for (; !rows.empty(); rows = rows.subspan(runs.back().size())) {
    const auto last = adjacent_find(rows, starts);
    runs.emplace_back(rows.begin(), last == rows.end() ? last : last + 1);
  }
  return runs;
}

// If the first row is "v", "b", "v b", "b v", "v b k", "v k b" or "v b r k λ" for the rest: v, or 0 if it gives none.
std::optional<std::int64_t> header_points(Rows rows) {
  const Row& top = rows[0];
  const Rows body = rows.subspan(1);
  if (top.empty() || top.size() > 5 || !is_numbers(top) || body.empty()) return std::nullopt;
  std::int64_t v = number_in(top[0]), second = number_in(top[1]), third = number_in(top[2]), b = ssize(body);
  const bool coded = is_matrix(body) || are_packed(body);
  const auto k = static_cast<std::int64_t>(coded ? body[0][0].size() : common_size(body));
  const std::int64_t needed = coded ? 1 : points_needed(uses_in(body));
  if (top.size() == 1 && v == b && (coded || v < needed)) return 0;
  if (top.size() == 2 && v == b) std::swap(v, second);
  const bool fits = top.size() == 1   ? !coded
                    : top.size() == 2 ? second == b
                    : top.size() == 3 ? (second == b && third == k) || (second == k && third == b)
                                      : second == b && number_in(top[3]) == k && v * third == b * k;
  return fits && v >= needed ? std::optional(is_matrix(body) ? 0 : v) : std::nullopt;
}

// Whether the first row is no line like the rest: by its numbers, their order, or its length and its points.
bool stands_out(Rows rows) {
  const Row& top = rows[0];
  const Rows body = rows.subspan(1);
  const std::int64_t needed = points_needed(uses_in(body));
  if (has_repeat(top) || none_of(body, is_numbers) || is_matrix(body) || are_packed(body)) return true;
  if (top.size() > 1 && largest_in(top) > needed + 1) return true;
  if (count(body, top.size(), &Row::size) > 0) return false;
  return (!ascends(top) && all_of(body, ascends)) || (count(top, needed, number_in) > 0 && body.size() > 2) ||
         (top.size() == 1 && largest_in(top) <= needed);
}

// The first word becomes the row's name.
Row without_end(Row row, bool last) {
  if (row.empty()) return row;
  last ? --row.past : ++row.first;
  row.named = row.named || !last;
  return row;
}

void drop_first_row(Sheet& sheet) {
  sheet.heading = sheet.rows[0];
  sheet.rows.erase(sheet.rows.begin());
}

void drop_header(Sheet& sheet) {
  const std::optional<std::int64_t> points = header_points(sheet.rows);
  if (!points) refuse(sheet.row, "{} does not count the points and the rows below", shown(sheet.rows[0].text()));
  if (points > 0) sheet.points = point_count(std::to_string(*points), sheet.row);
  sheet.rows.erase(sheet.rows.begin());
}

// "lines points code". By the code's last digit each line starts with a weight, and by the one before, a row with the
// weight of each point follows the lines.
void from_hmetis(Sheet& sheet) {
  const Row top = sheet.rows[0];
  const std::int64_t lines = number_in(top[0]), points = *(sheet.points = point_count(top[1], top.number));
  const bool counts = lines > 0 && 1 + lines + (top[2].size() == 2 ? points : 0) == ssize(sheet.rows);
  if (!counts || top.size() > 3 || !is_one_of(top[2], {"", "0", "1", "10", "11"}))
    refuse(top.number, "{} is not hMETIS's 'lines points code' for the rows below", shown(top.text()));
  sheet.rows = {sheet.rows.begin() + 1, sheet.rows.begin() + 1 + lines};
  for (Row& line : sheet.rows) line = top[2].ends_with('1') ? without_end(line, false) : line;
  if (number_in(top[2]) > 0) sheet.read.doubts.emplace_back("the weights are ignored");
  sheet.said = Said::lines;
}

// "vertices edges code", and then a row of neighbours for each vertex, blank if it has none. The code tells of weights.
void from_metis(Sheet& sheet) {
  const Row top = sheet.rows[0];
  const std::int64_t code = std::max<std::int64_t>(0, number_in(top[2]));
  const std::size_t skipped = code / 100 + (code / 10 % 10 == 1 ? std::max<std::int64_t>(1, number_in(top[3])) : 0);
  const int points = *(sheet.points = point_count(top[0], top.number));
  const bool full = ssize(sheet.rows) == 1 + points;
  Table& lists = sheet.new_table();
  std::int64_t arcs = 0;
  for (const Row& row : Rows(sheet.rows).subspan(1, ssize(sheet.rows) > 1 + points ? 0 : std::dynamic_extent)) {
    lists.start_row(row.number, std::to_string(full ? lists.rows.size() + 1 : row.number - top.number));
    for (std::size_t at = skipped; at < row.size(); at += code % 10 == 1 ? 2 : 1, ++arcs) lists.add_word(row[at]);
  }
  sheet.rows = lists.rows;
  if (arcs != 2 * number_in(top[1]) || !are_neighbours(sheet.rows))
    refuse(top.number, "the header must count the vertices and the edges, each listed at both ends");
  if (code > 0) sheet.read.doubts.emplace_back("the weights are ignored");
  from_neighbours(sheet);
}

// The first row counts the rest as the rewriting needs.
template <void (*rewrite)(Sheet&)>
Sign count_sign(const Sheet& sheet) try {
  const Row& top = sheet.rows[0];
  if (top.size() > 5 || !is_numbers(top) || top.named || (rewrite == from_hmetis && top.size() != 3)) return Sign::none;
  if (top.size() > 1 && largest_in(top) + max_points + 1 < ssize(sheet.rows)) return Sign::none;  // it counts too few
  Sheet trial = sheet;
  rewrite(trial);
  const bool weighted = rewrite == from_hmetis && (count(sheet.rows, 3, &Row::size) == 1 || top[2].size() == 2);
  return sign_if(true, weighted || stands_out(sheet.rows));
} catch (const InputError&) {
  return Sign::none;
}

// Any other first row that is unlike the rest: by the kind of its words, or because its numbers could be counts.
Sign first_row_sign(const Sheet& sheet) {
  const Row& top = sheet.rows[0];
  const Rows body = Rows(sheet.rows).subspan(1);
  if (body.empty() || top.named || top.empty() || are_packed(sheet.rows) || kind_of(top[0]) == list) return Sign::none;
  if (is_matrix(body)) return sign_if(true, top.size() > 2 && top.size() == common_size(body) && !has_repeat(top));
  const Uses uses = uses_in(body);
  const auto is_new = [&](Word word) { return !uses.contains(word); };
  const unsigned kinds = kinds_in(uses);
  if (any_of(top, [&](Word word) { return (kind_of(word) & kinds) == 0; })) return sign_if(kinds != list);
  if (!is_numbers(top)) return sign_if(all_of(top, is_new) && body.size() > 2 && some_word_recurs(uses));
  const bool counts = largest_in(top) >= points_needed(uses) || count(top, ssize(body), number_in) > 0;
  const auto holds_top = [&](Row row) { return all_of(top, [&](Word word) { return count(row, word) > 0; }); };
  const std::size_t shortest = std::ranges::min(body, {}, &Row::size).size();
  const bool odd_size = body.size() > 1 && (common_size(body) > 0 ? shortest != top.size() : shortest > top.size());
  const bool odd_order = body.size() > 3 && !ascends(top) && all_of(body, ascends);
  return sign_if((odd_size || odd_order) && (counts || any_of(body, holds_top)));
}

bool has_header(Rows rows) { return rows[0].size() > 1 && header_points(rows); }

// Games that follow each other, each under a header that counts it; or else what blank rows and comments part.
std::vector<Rows> paragraphs_of(const Sheet& sheet) {
  const std::size_t size = sheet.rows[0].size();
  std::vector<Rows> games = runs_of(sheet.rows, [&](Row /*above*/, Row row) { return row.size() == size; });
  if (games.size() > 1 && all_of(games, has_header)) return games;
  return runs_of(sheet.rows, [&](Row a, Row b) { return !sheet.one_value && b.number > a.number + 1; });
}

// The rows, the columns or the parallel classes of one game are no games: each falls apart, or lacks the first point.
bool could_be_game(Rows rows) {
  std::set<Word> reached(rows[0].begin(), rows[0].end());
  for (int round = 0; round < 8; ++round) {
    for (const Row& row : rows) {
      if (any_of(row, [&](Word word) { return reached.contains(word); })) reached.insert(row.begin(), row.end());
    }
  }
  const bool from_start = !is_numbers(rows[0]) || reached.contains("0") || reached.contains("1");
  return (rows.size() > 2 && from_start && reached.size() == uses_in(rows).size()) ||
         (rows.size() * rows[0].size() > 2 && are_packed(rows));
}

Sign paragraphs_sign(const Sheet& sheet) {
  const std::vector<Rows> paragraphs = paragraphs_of(sheet);
  if (paragraphs.size() < 2) return Sign::none;
  std::set<std::set<Word>> lines;  // one that comes again is of another game
  const bool shared = !all_of(sheet.rows, [&](Row row) { return lines.emplace(row.begin(), row.end()).second; });
  const bool headed = all_of(paragraphs, has_header);
  const bool titled = sheet.titled_games == Sign::likely && sheet.titles.size() >= paragraphs.size();
  return sign_if(headed || shared || sheet.titled_games != Sign::none || count_if(paragraphs, could_be_game) > 1,
                 titled || (headed && all_of(paragraphs, stands_out)));
}

// Each row is a game if its words are lines, and either it is in brackets or it covers the board twice.
Sign row_games_sign(const Sheet& sheet) {
  std::set<Word> board;
  bool large = true;  // too large to be a line whose points are sets
  for (const Row& row : sheet.rows) {
    Words points;
    for (const Word word : row) {
      const Words line = pieces_of(word).empty() && !row.bracketed ? characters_of(word) : pieces_of(word);
      if (line.size() < 2 || has_repeat(line)) return Sign::none;
      large = large && line.size() > 2 && row.size() > 3;
      append(points, line);
    }
    const std::set<Word> own(points.begin(), points.end());
    if (board.empty()) board = own;
    if (!row.bracketed && (own != board || points.size() < 2 * own.size())) return Sign::none;
  }
  return sign_if(sheet.rows.size() > 1, large && (sheet.rows[0].bracketed || some_word_recurs(uses_in(sheet.rows))));
}

template <bool last>
void drop_column(Sheet& sheet) {
  if (sheet.heading.size() == sheet.rows[0].size()) sheet.heading = without_end(sheet.heading, last);
  for (Row& row : sheet.rows) row = without_end(row, last);
}

// In a cyclic development each column numbers the rows, or holds a fixed point such as infinity.
bool is_development(Rows rows) {
  const auto follows = [](Word a, Word b) { return number_in(a) + 1 == number_in(b) || number_in(b) <= 1; };
  return runs_of(rows, [&](Row a, Row b) { return !std::ranges::equal(a, b, follows); }).size() == 1;
}

// Two columns of different kinds, or with a repeat, may be a line's name and a point.
Sign incidences_sign(const Sheet& sheet) {
  const auto kind = [](Word word) { return std::pair(kind_of(word), column_named(word)); };
  const bool unlike = all_of(sheet.rows, [&](Row row) { return row.size() == 2 && kind(row[0]) != kind(row[1]); });
  return sign_if(sheet.rows.size() > 2 && common_size(sheet.rows) == 2 && (unlike || any_of(sheet.rows, has_repeat)));
}

void from_incidences(Sheet& sheet) {
  drop_column<false>(sheet);
  join_by_name(sheet);
}

bool is_filled(Row row) { return is_one_of(row.back(), {"-1", "NA", "<NA>", "NaN", "nan", "null", "NULL", "None"}); }

// Zeros fill rows only if no other word does.
std::vector<Row> unpadded(std::vector<Row> rows) {
  const bool zeros = none_of(rows, is_filled);
  for (Row& row : rows) {
    while (row.size() > 1 && (zeros ? number_in(row.back()) == 0 : is_filled(row))) --row.past;
  }
  return rows;
}

// The filling must stand nowhere else. One zero at the end of a row could be a point, unless the points ascend.
Sign padded_sign(const Sheet& sheet) {
  const bool zeros = none_of(sheet.rows, is_filled);
  const std::size_t padded = count_if(sheet.rows, [&](Row row) { return zeros ? row.back() == "0" : is_filled(row); });
  const std::vector<Row> rows = padded > 0 ? unpadded(sheet.rows) : std::vector<Row>();
  if (padded == 0 || (zeros && uses_in(rows).contains("0"))) return Sign::none;
  const bool sure = any_of(sheet.rows, has_repeat) || (padded > 1 && !zeros);
  return sign_if(sure || padded == rows.size() || all_of(rows, ascends), sure && common_size(sheet.rows) > 0);
}

// A column holds no points if its words are of another kind, number the rows, give their sizes, or stand apart.
template <bool last>
Sign column_sign(const Sheet& sheet) {
  const Rows rows = sheet.rows;
  if (rows.size() < 2 || std::ranges::min(rows, {}, &Row::size).size() < 2 || are_packed(rows)) return Sign::none;
  const auto own = [&](Row row) { return last ? row.back() : row[0]; };
  std::vector<Row> rest = sheet.rows;
  Uses column;
  for (Row& row : rest) {
    if (column.size() <= max_points) ++column[own(row)];
    row = without_end(row, last);
  }
  const Uses uses = uses_in(rest);
  const bool coded = is_matrix(rest) || (kinds_in(uses) == list && kinds_in(column) != list) || are_packed(rest);
  if (common_size(rest) == 1 && !coded) return Sign::none;
  const bool distinct = !last && !some_word_recurs(column);
  const bool repeats = coded || (any_of(rows, has_repeat) && none_of(rest, has_repeat));
  if ((kinds_in(column) & kinds_in(uses)) == 0)
    return sign_if(true, distinct && (coded || (kinds_in(uses) == integer && rows.size() > 2) ||
                                      column_named(rows[0][0]) == Column::line));
  if (rows.size() < 3) return Sign::none;
  const auto breaks_count = [](Row a, Row b) { return number_in(a[0]) + 1 != number_in(b[0]); };
  if (!last && number_in(rows[0][0]) <= 1 && runs_of(rows, breaks_count).size() == 1)
    return sign_if(repeats || !is_development(rows) || are_neighbours(rest),
                   coded || (repeats && rows[0][0] == rows[0][1]));
  if (!last && all_of(rows, [](Row row) { return number_in(row[0]) + 1 == ssize(row); }))
    return sign_if(true, repeats && common_size(rows) == 0);
  const std::size_t apart = count_if(rows, [&](Row row) { return !uses.contains(own(row)); });
  const bool gaps = 2 * apart > rows.size() && points_needed(uses_in(rows)) > ssize(uses_in(rows));
  const bool unsorted = rows.size() > 4 && 3 * count_if(rows, ascends) < 2 * ssize(rows) && all_of(rest, ascends);
  const bool own_points = some_word_recurs(uses) && (gaps || (distinct && apart == rows.size()));
  return sign_if((repeats && !coded) || (unsorted && !is_development(rows)) || own_points);
}

}  // namespace

void join_by_name(Sheet& sheet) {
  const auto name = [](Row row) { return row.name().ends_with(".0") ? before(row.name(), '.') : row.name(); };
  std::ranges::stable_sort(sheet.rows, {}, name);
  Table& table = sheet.new_table();
  for (const Rows run : runs_of(sheet.rows, [&](Row a, Row b) { return name(a) != name(b); })) {
    table.start_row(run[0].number, run[0].name());
    for (const Row& row : run) table.add_words(row);
  }
  sheet.rows = table.rows;
}

const std::vector<Layout>& layouts() {
  using enum Stage;
  constexpr auto each_row = [](const Sheet& sheet) { return runs_of(sheet.rows, [](auto, auto) { return true; }); };
  static std::vector<Layout> all{
      {"paragraphs", parts, "a game in each paragraph", paragraphs_sign, nullptr, paragraphs_of},
      {"row-games", parts, "a game on each row", row_games_sign, nullptr, each_row},
      {"table", head, "a table with headings", table_sign, drop_headings},
      {"header", head, "rows under a header that counts them", count_sign<drop_header>, drop_header},
      {"hmetis", head, "hMETIS", count_sign<from_hmetis>, from_hmetis},
      {"metis", head, "a METIS graph", count_sign<from_metis>, from_metis},
      {"skip-first-row", head, "rows less the first", first_row_sign, drop_first_row},
      {"skip-first-column", margin, "rows less their first entry", column_sign<false>, drop_column<false>},
      {"incidences", margin, "a line and a point on each row", incidences_sign, from_incidences},
      {"padded", filling, "padded rows", padded_sign, [](Sheet& sheet) { sheet.rows = unpadded(sheet.rows); }},
      {"skip-last-column", filling, "rows less their last entry", column_sign<true>, drop_column<true>}};
  static std::once_flag completed;
  std::call_once(completed, [] { append(all, shape_layouts()); });
  return all;
}

}  // namespace avoidance::formats
