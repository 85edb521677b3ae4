// The layouts of the lines themselves: matrices, lists of neighbours, lines that run downward, and words that are
// lines.

#include "formats/sheet.hpp"

namespace avoidance::formats {
namespace {

void become_lines(Sheet& sheet, Table& table) {
  sheet.rows = std::move(table.rows);
  sheet.said = Said::lines;
}

// Rows of one word each, as rows of characters.
std::vector<Row> spelled_out(const Sheet& sheet) {
  if (common_size(sheet.rows) != 1) return sheet.rows;
  Table& table = sheet.new_table();
  for (const Row& row : sheet.rows) {
    table.start_row(row.number, row.name());
    for (const char& c : row[0]) table.add_word({&c, 1});
  }
  return table.rows;
}

// What the names of the rows, or the headings, say that each row is.
Column rows_are(const Sheet& sheet) {
  const Column across = column_named(sheet.heading.back());
  for (const Column down : {column_named(sheet.heading.name()), column_named(sheet.rows.back().name())}) {
    if (down == Column::line || down == Column::point) return down == across ? Column::unknown : down;
  }
  return across == Column::line ? Column::point : across == Column::point ? Column::line : Column::unknown;
}

bool is_one(Word entry) {
  return number_in(entry) == 1 || is_one_of(entry, {"x", "X", "*", "✓", "×"}) || keyword(entry) == "true";
}

template <Column other>
Sign matrix_sign(const Sheet& sheet) {
  return sign_if(is_matrix(sheet.rows) && rows_are(sheet) != other, true);
}

template <bool by_columns>
void from_matrix(Sheet& sheet) {
  const std::vector<Row> rows = spelled_out(sheet);
  const bool blanks = !uses_in(rows).contains("0");  // which stand for 0, and may be left out at the end
  const std::size_t width = std::max(width_of(rows), blanks ? sheet.heading.size() : 0);
  std::vector<std::string> names(sheet.heading.begin(), by_columns ? sheet.heading.begin() : sheet.heading.end());
  for (const Row& row : rows) {
    if (!all_of(row, is_entry) || (row.size() != width && !blanks))
      refuse(row.number, "a row of the matrix must be {} entries 0 or 1, not {}", width, shown(row.text()));
    if (by_columns && row.named) names.emplace_back(row.name());
  }
  const int points = point_count(std::to_string(by_columns ? rows.size() : width), sheet.row);
  if (sheet.points && sheet.points != points) refuse(sheet.row, "the matrix does not have {} points", *sheet.points);
  Table& table = sheet.new_table();
  for (std::size_t line = 0; line < (by_columns ? width : rows.size()); ++line) {
    table.start_row(rows[by_columns ? 0 : line].number);
    for (int point = 0; point < points; ++point) {
      if (is_one(by_columns ? rows[point][line] : rows[line][point])) table.add_word(std::to_string(point + 1));
    }
  }
  if (sheet.labels.empty() && ssize(std::set(names.begin(), names.end())) == points) sheet.labels = names;
  sheet.points = points;
  sheet.labels_by_number = true;
  become_lines(sheet, table);
}

Sign adjacency_sign(const Sheet& sheet) {
  if (!is_matrix(sheet.rows) || rows_are(sheet) != Column::unknown) return Sign::none;
  const std::vector<Row> rows = spelled_out(sheet);
  bool symmetric = width_of(rows) <= rows.size() && rows.size() <= max_points;
  for (std::size_t a = 0; symmetric && a < rows.size(); ++a) {
    for (std::size_t b = 0; b <= a; ++b) symmetric &= is_one(rows[a][b]) == (a != b && is_one(rows[b][a]));
  }
  return sign_if(symmetric, true);
}

void from_adjacency(Sheet& sheet) {
  from_matrix<false>(sheet);
  from_neighbours(sheet);
}

// From each row's name, or else its place, to each of its words.
std::set<std::array<std::string, 2>> arcs_of(Rows rows) {
  std::set<std::array<std::string, 2>> arcs;
  for (std::size_t place = uses_in(rows).contains("0") ? 0 : 1; const Row& row : rows) {
    const std::string from = row.named ? std::string(row.name()) : std::to_string(place++);
    for (const Word word : row) arcs.insert({from, std::string(word)});
  }
  return arcs;
}

// Each edge is listed at both ends, or at its lesser one.
Sign neighbours_sign(const Sheet& sheet) {
  bool one_way = sheet.heading.empty() && sheet.rows[0].named;
  for (const auto& [from, to] : arcs_of(one_way ? sheet.rows : Rows()))
    one_way &= is_number(to) ? number_in(to) > number_in(from) : to != from;
  const Uses uses = uses_in(one_way ? sheet.rows : Rows());
  return sign_if(are_neighbours(sheet.rows) || any_of(sheet.rows, [&](Row row) { return uses.contains(row.name()); }));
}

// "point 1: B1 B2" lists the lines through a point.
Sign dual_sign(const Sheet& sheet) {
  if (!sheet.rows[0].named || is_matrix(sheet.rows) || rows_are(sheet) == Column::line) return Sign::none;
  const auto names_lines = [](Row row) { return count(row, Column::line, column_named) == ssize(row); };
  const bool of_points = rows_are(sheet) == Column::point && column_named(sheet.heading.back()) != Column::line;
  return sign_if(of_points || all_of(sheet.rows, names_lines));
}

void from_dual(Sheet& sheet) {
  if (any_of(sheet.rows, &Row::empty)) refuse(sheet.row, "each point must be in a line");
  Table& pairs = sheet.new_table();
  for (const auto& [point, line] : arcs_of(sheet.rows)) pairs.add_row(sheet.row, Words{point}, line);
  become_lines(sheet, pairs);
  join_by_name(sheet);
}

// The headings name lines, or the rows are wide and repeat points or each other.
Sign columns_sign(const Sheet& sheet) {
  if (is_matrix(sheet.rows) || sheet.rows.size() < 2 || sheet.rows.size() > max_points) return Sign::none;
  if (sheet.heading.size() > 1 && count(sheet.heading, Column::line, column_named) == ssize(sheet.heading))
    return sign_if(true, is_real_word(sheet.heading[0]));
  const std::vector<Row> rows = spelled_out(sheet);
  const bool repeats = all_of(rows, has_repeat);
  return sign_if(common_size(rows) > rows.size() && (repeats || uses_in(rows).size() == rows[0].size()),
                 repeats && rows.size() > 2 && rows[0].size() > rows.size() + 2);
}

void from_columns(Sheet& sheet) {
  const std::vector<Row> rows = spelled_out(sheet);
  Table& table = sheet.new_table();
  for (std::size_t column = 0, width = width_of(rows); column < width; ++column) {
    table.start_row(sheet.row);
    for (const Row& row : rows) {
      if (!row[column].empty()) table.add_word(row[column]);
    }
  }
  become_lines(sheet, table);
}

Words hyphenated(Word word) {
  static const Pattern joined(R"(\w+(?: ?(?:-+|<->|\*) ?\w+)+)");
  return has_any(word, "-*") && joined.matches(word) ? split(word, "-<>* ") : Words();
}

// Words that are lines: "124", "1-2-4" or "1,2,4". A point's name is used again in other lines, and a line is not.
Sign words_sign(Rows rows, Words (*parts_of)(Word)) {
  if (all_of(rows, [&](Row row) { return all_of(row, &Words::empty, parts_of); })) return Sign::none;
  const bool packed = parts_of == characters_of, alone = common_size(rows) == 1;
  std::set<Word> words;
  Uses points;
  std::size_t longest = 0;
  bool mixed = false;  // some row has both lines and points
  for (const Row& row : rows) {
    for (const Word word : std::set(row.begin(), row.end())) {
      const Words parts = parts_of(word);
      if (parts.size() < 2 && parts_of != pieces_of && (parts.empty() || !alone)) return Sign::none;
      if (has_repeat(parts) || (!parts.empty() && !words.insert(word).second && !alone)) return Sign::none;
      for (const Word point : parts) ++points[point];
      longest = std::max(longest, parts.size());
      mixed = mixed || parts.empty() != parts_of(row[0]).empty();
    }
  }
  // Packed points run from 0 or 1, and from a, with no gap.
  const auto after_gap = [&](auto use) {
    return !is_among(use.first[0], "01aA") && !points.contains(std::string(1, static_cast<char>(use.first[0] - 1)));
  };
  const bool pairs = longest == 2 && !alone && rows.size() > 1 && !rows[0][0].starts_with('{');
  return sign_if(longest > 1 && (!packed || alone || some_word_recurs(points)),
                 !(pairs || mixed || (packed && any_of(points, after_gap))));
}

template <Words (*parts_of)(Word)>
Sign words_sign(const Sheet& sheet) {
  const Sign sign = words_sign(sheet.rows, parts_of);
  return sign_if(sign != Sign::none, sign == Sign::likely || sheet.has_base_lines());
}

template <Words (*parts_of)(Word)>
void split_words(Sheet& sheet) {
  Table& table = sheet.new_table();
  for (const Row& row : sheet.rows) {
    const bool each = none_of(row, [](Word word) { return parts_of(word).empty(); });
    if (!each || row.empty()) table.start_row(row.number);
    for (const Word word : row) {
      if (each) table.start_row(row.number).bracketed = true;
      table.add_words(parts_of(word).empty() ? Words{word} : parts_of(word));
    }
  }
  sheet.rows = std::move(table.rows);
  sheet.said = std::max(sheet.said, parts_of == characters_of ? Said::lines : Said::lists);
}

}  // namespace

std::vector<Layout> shape_layouts() {
  using enum Stage;
  return {
      {"matrix", shape, "a matrix, one line a row", matrix_sign<Column::point>, from_matrix<false>},
      {"matrix-columns", shape, "a matrix, one line a column", matrix_sign<Column::line>, from_matrix<true>},
      {"adjacency", shape, "a graph's adjacency matrix", adjacency_sign, from_adjacency},
      {"neighbours", shape, "a graph's lists of neighbours", neighbours_sign, from_neighbours},
      {"dual", shape, "a row for each point, with its lines", dual_sign, from_dual},
      {"columns", shape, "one line a column", columns_sign, from_columns},
      {"cells", shape, "one line a cell", words_sign<pieces_of>, split_words<pieces_of>},
      {"hyphens", shape, "joined points", words_sign<hyphenated>, split_words<hyphenated>},
      {"packed", shape, "packed rows, each character a point", words_sign<characters_of>, split_words<characters_of>}};
}

// In one case; and "a1" is a name.
Words characters_of(Word word) {
  static const Pattern packed(R"([\dA-Z]+|[\da-z]+)");
  Words characters;
  if (!packed.matches(word) || (word.size() == 2 && is_letter(word[0]) && is_digit(word[1]))) return {};
  for (const char& c : word) characters.emplace_back(&c, 1);
  return characters;
}

bool are_packed(Rows rows) { return words_sign(rows, characters_of) == Sign::likely; }

bool is_entry(Word entry) {
  return number_in(entry) == 0 || is_one(entry) || is_one_of(entry, {"", ".", "-"}) || keyword(entry) == "false";
}

// Three entries from 0 and 1 repeat a point, so they are no line.
bool is_matrix(Rows rows) {
  if (rows.empty()) return false;
  const std::size_t least = rows.size() > 1 ? 2 : 3;
  if (width_of(rows) > 1) return width_of(rows) >= least && all_of(rows, [](Row row) { return all_of(row, is_entry); });
  return all_of(rows, [&](Row row) { return row[0].size() >= least && trimmed(row[0], "01.").empty(); });
}

bool are_neighbours(Rows rows) {
  const auto arcs = arcs_of(rows.size() > max_points ? Rows() : rows);
  const auto is_edge = [&](const auto& arc) { return arc[0] != arc[1] && arcs.count({arc[1], arc[0]}) > 0; };
  return !arcs.empty() && all_of(arcs, is_edge);
}

void from_neighbours(Sheet& sheet) {
  Table& edges = sheet.new_table();
  const auto arcs = arcs_of(sheet.rows);
  for (const auto& [from, to] : arcs) {
    if (from <= to || !arcs.contains({to, from})) edges.add_row(sheet.row, Words{from, to});
  }
  if (!sheet.points && sheet.labels.empty() && any_of(sheet.rows, &Row::empty)) {
    for (const Row& row : sheet.rows) sheet.labels.push_back(row.named ? std::string(row.name()) : "");
  }
  become_lines(sheet, edges);
}

Uses uses_in(Rows rows) {
  Uses uses;
  std::array<Uses::value_type*, 1024> recent{};  // which spares most words the map's slow hash
  for (std::size_t place = 0; place < rows.size() && uses.size() < 100 * std::size_t{max_points}; ++place) {
    for (const Word word : rows[place]) {
      auto*& use = recent[word.empty() ? 0 : (101U * word[0] + 10U * word[word.size() / 2] + word.back()) % 1024];
      if (!use || !std::ranges::equal(use->first, word, std::equal_to())) use = &*uses.try_emplace(word).first;
      ++use->second;
    }
  }
  return uses;
}

std::size_t common_size(Rows rows) {
  return !rows.empty() && count(rows, rows[0].size(), &Row::size) == ssize(rows) ? rows[0].size() : 0;
}

std::size_t width_of(Rows rows) { return std::ranges::max(rows, {}, &Row::size).size(); }

bool some_word_recurs(const Uses& uses) {
  return any_of(uses, [](auto use) { return use.second > 1; });
}

bool has_repeat(std::span<const Word> words) {
  if (words.size() > 16) return std::set(words.begin(), words.end()).size() < words.size();
  return any_of(words, [&](const Word& word) { return std::find(words.data(), &word, word) != &word; });
}

}  // namespace avoidance::formats
