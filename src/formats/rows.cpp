// Rows of words, and what people put around them: titles, column headings and names for the rows.
#include <fmt/core.h>

#include <unordered_set>

#include "formats/readers.hpp"
#include "formats/shapes.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// A spreadsheet with the whole row in one cell puts it in quotes.
std::string_view without_cell_quotes(std::string_view row) {
  const std::string_view cell = trimmed(row, " \t,;");
  const bool one_cell = cell.size() > 2 && cell.front() == '"' && cell.find('"', 1) == cell.size() - 1;
  return one_cell ? cell.substr(1, cell.size() - 2) : row;
}

// How many words name the row, as in "Block 3: 1 2 4", "B3 = 1 2 4" or "3) 1 2 4".
std::size_t row_name_length(const Row& row) {
  for (std::size_t place = 0; place + 1 < row.size() && place < 3; ++place) {
    if (is_among(row[place].back(), ":=")) return place + 1;
  }
  const bool numbered =
      row.size() > 1 && is_digit(row[0].front()) && is_among(row[0].back(), ".)") && !row[1].ends_with('.');
  return numbered ? 1 : 0;
}

void drop_row_names(Rows rows, Draft& draft) {
  if (row_name_length(rows.back()) == 0 || 2 * std::ranges::count_if(rows, row_name_length) < std::ssize(rows)) return;
  for (Row& row : rows) {
    if (row.size() != 2 || keyword(row[0]) != "points") row.drop_front(row_name_length(row));
  }
  draft.notes.emplace_back("skipped the name at the start of each row");
}

// Whether the rows start with different words, each followed by numbers only, as in "L1,1,2,4".
bool first_column_names_rows(Rows rows) {
  std::unordered_set<std::string_view> seen;
  return rows.size() > 2 && std::ranges::all_of(rows, [&](Row row) {
           const std::string_view name = row[0];
           row.drop_front(1);
           return !row.empty() && !is_numeral(name) && std::ranges::all_of(row, is_numeral) && seen.insert(name).second;
         });
}

bool first_column_counts_rows(Rows rows) {
  for (std::size_t place = 0; place < rows.size(); ++place) {
    const auto start = whole_number(rows.front()[0]).value_or(huge);
    if (rows[place].size() < 2 || start > 1 || whole_number(rows[place][0]) != start + place) return false;
  }
  return true;
}

// The points of a title such as "Points: a b c d", if the rows use no others.
std::vector<std::string> listed_board(Row title, Rows rows) {
  if (title.size() < 3 || !title[0].ends_with(':') || !is_one_of(keyword(title[0]), {"points", "vertices", "nodes"}))
    return {};
  title.drop_front(1);
  std::vector<std::string> points;
  for (const std::string_view word : title) points.emplace_back(word);
  const std::unordered_set<std::string_view> listed(points.begin(), points.end());
  const auto on_board = [&](const Row& row) {
    return std::ranges::all_of(row, [&](std::string_view word) { return listed.contains(word); });
  };
  return listed.size() == points.size() && std::ranges::all_of(rows, on_board) ? points : std::vector<std::string>();
}

void read_title(const Row& title, Rows rows, Draft& draft, const Reading& reading) {
  if (std::vector<std::string> board = listed_board(title, rows); !board.empty()) {
    draft.labels = std::move(board);
    draft.settled = true;
    return;
  }
  reading.refuse_if_base_lines(title.text(), title.number);
  const bool states_size = title.size() >= 2 && title.size() <= 3 &&
                           is_one_of(keyword(title[0]), {"points", "degree", "n", "v"}) &&
                           is_among(title[title.size() - 2].back(), ":=") && is_numeral(title[title.size() - 1]);
  if (states_size) {
    draft.points = point_count(title[title.size() - 1], title.number);
    return;
  }
  constexpr std::size_t most_notes = 5;
  if (draft.notes.size() >= most_notes) return;
  if (draft.name.empty()) draft.name = title.text();
  const std::string skipped = fmt::format("row {}, {}, is taken as a title", title.number, shown(title.text()));
  if (std::ranges::all_of(title, [](auto word) { return longest_letter_run(word) < 2; })) {
    reading.doubt(draft, skipped + "; if it is a line", InputFormat::rows);
  } else {
    draft.notes.push_back(skipped);
  }
}

// The runs of rows with no blank row or comment between them.
std::vector<Rows> paragraphs_of(Rows rows) {
  std::vector<Rows> paragraphs;
  while (!rows.empty()) {
    const auto last =
        std::ranges::adjacent_find(rows, [](const Row& a, const Row& b) { return b.number > a.number + 1; });
    paragraphs.push_back(rows.first(std::min<std::size_t>(last - rows.begin() + 1, rows.size())));
    rows = rows.subspan(paragraphs.back().size());
  }
  return paragraphs;
}

void doubt_paragraphs(Rows rows, Draft& draft, const Reading& reading) {
  const std::vector<Rows> paragraphs = paragraphs_of(rows);
  const auto alike = [&](Rows paragraph) {
    return paragraph.size() >= 3 && paragraph.size() == paragraphs.front().size();
  };
  if (draft.settled || paragraphs.size() < 2 || !std::ranges::all_of(paragraphs, alike)) return;
  reading.doubt(draft, fmt::format("the {} blocks of rows are taken as one game; if each is a game", paragraphs.size()),
                InputFormat::paragraphs);
}

void read_titled_part(Rows titles, Rows rows, bool has_index, Draft draft, const Reading& reading) {
  for (const Row& title : titles) read_title(title, rows, draft, reading);
  if (!titles.empty() && !is_numeral(rows.front()[0]) && longest_letter_run(rows.front()[0]) >= 3) {
    reading.doubt(draft, fmt::format("if row {} is a line", titles.front().number), InputFormat::rows);
  }
  const Row heading = titles.empty() ? Row() : titles.back();
  const std::string first_column = heading.empty() ? "" : keyword(heading[0]);
  const bool names_lines = is_one_of(first_column, {"line", "block", "edge", "hyperedge"});
  draft.row = rows.front().number;
  if (names_lines && heading.size() == 2 && is_one_of(keyword(heading[1]), {"point", "node", "vertex"})) {
    draft.format = "incidences, a line and a point on each row";
    read_incidences(rows, std::move(draft), reading);
    return;
  }
  const bool counted_rows = (names_lines || is_one_of(first_column, {"id", "index", "no", "row"})) &&
                            heading.size() >= rows.front().size() && first_column_counts_rows(rows);
  if (has_index ||
      (!reading.is(InputFormat::rows) && draft.labels.empty() && (counted_rows || first_column_names_rows(rows)))) {
    for (Row& row : rows) row.drop_front(1);
    draft.notes.emplace_back("the first column is taken as the names of the rows");
  } else if (read_under_header(rows, draft, reading)) {
    return;
  }
  doubt_paragraphs(rows, draft, reading);
  read_shape(rows, std::move(draft), reading, heading);
}

// Each title starts a game.
void read_parts(Rows rows, const Draft& draft, const Reading& reading) {
  const std::vector<bool> titles = find_titles(rows, draft, reading);
  for (auto start = titles.begin(); start != titles.end();) {
    const auto body = std::find(start, titles.end(), false);
    const auto end = std::find(body, titles.end(), true);
    if (body == end) break;
    const Rows part = rows.subspan(start - titles.begin(), end - start);
    Draft own = draft;
    if (end != titles.end() && std::find(end, titles.end(), false) == titles.end()) {
      const Row& footer = rows[end - titles.begin()];
      own.notes.push_back(fmt::format("skipped the text from row {} on, {}", footer.number, shown(footer.text())));
    }
    read_titled_part(part.first(body - start), part.subspan(body - start), false, std::move(own), reading);
    start = end;
  }
}

// "1,,4": perhaps a point is missing.
bool has_gap(std::string_view row) {
  const std::string_view inner = trimmed(row.substr(0, row.find('#')), " \t,;");
  return contains(inner, ",,") || contains(inner, ";;") || (is_among(row.front(), ",;") && !inner.empty());
}

bool starts_with_empty_cell(std::string_view row) { return row.starts_with("\"\"") || is_among(row.front(), ",;\t"); }

// A spreadsheet's matrix that has empty cells for 0, so that its rows are like "1,1,,1,,".
bool is_matrix_with_blanks(Text text) {
  bool only_ones = true;
  bool gap = false;
  text.for_each_row([&](std::string_view row, std::size_t /*number*/) {
    if (!only_ones || !is_data_row(row)) return;
    only_ones = row.find_first_not_of("1,;") == std::string_view::npos && !contains(row, "11");
    gap = gap || has_gap(row);
  });
  return only_ones && gap;
}

void read_matrix_with_blanks(Text text, Draft draft, const Reading& reading) {
  Table table;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (!is_data_row(row)) return;
    table.start_row(number);
    for (std::size_t at = 0; at <= row.size(); ++at) {
      const bool one = row.substr(at).starts_with('1');
      table.add_word(one ? "1" : "0");
      at += one ? 1 : 0;
    }
  });
  read_matrix(table.rows(), reading.is(InputFormat::matrix_columns), {}, std::move(draft), reading);
}

}  // namespace

void read_rows(Text text, Draft draft, const Reading& reading) {
  const bool may_be_matrix = (reading.detecting() && !draft.settled) || reading.is(InputFormat::matrix) ||
                             reading.is(InputFormat::matrix_columns);
  if (may_be_matrix && is_matrix_with_blanks(text)) return read_matrix_with_blanks(text, std::move(draft), reading);
  Table table;
  std::optional<std::size_t> first_gap;
  std::string starts;  // of the first two rows: whether the first cell is empty
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (number % 4096 == 0) reading.limits.check();
    if (!is_data_row(row) || trimmed(row, padding).starts_with("sep=")) return;
    if (!first_gap && has_gap(row)) first_gap = number;
    if (starts.size() < 2) starts += starts_with_empty_cell(row) ? '_' : 'x';
    table.add_split(draft.labels.empty() ? without_cell_quotes(row) : row, number);
  });
  if (draft.labels.empty()) table.drop_final_stop();
  Rows rows = table.rows();
  draft.format = draft.settled ? "the plain format" : "plain rows, one line a row";
  if (rows.empty()) {
    if (draft.points) reading.deliver_rows(rows, std::move(draft));
    return;
  }
  // Data frames are saved under a heading with an empty corner, and with the rows' names in the first column.
  if (starts == "_x" && rows.size() > 1 && rows[0].size() + 1 >= rows[1].size() && !draft.settled &&
      !reading.is(InputFormat::rows) &&
      (first_column_counts_rows(rows.subspan(1)) || first_column_names_rows(rows.subspan(1)))) {
    read_titled_part(rows.first(1), rows.subspan(1), true, std::move(draft), reading);
    return;
  }
  if (draft.labels.empty()) drop_row_names(rows, draft);
  if (first_gap) draft.notes.push_back(fmt::format("row {} has an empty cell, which is skipped", *first_gap));
  for (const Rows paragraph : reading.is(InputFormat::paragraphs) ? paragraphs_of(rows) : std::vector{rows}) {
    read_parts(paragraph, draft, reading);
  }
}

}  // namespace avoidance::formats
