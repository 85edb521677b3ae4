// CSV whose headings say what the columns hold: incidences ("line,point", in either order), a list of points in a
// cell, or a line a record; in each case perhaps with further columns, and under a title.
#include <fmt/core.h>

#include <unordered_set>

#include "formats/readers.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

enum class Column { unknown, line, point, further };

Column column_named(std::string_view heading) {
  static const std::string suffix = "(?:e?s)?(?:ids?|names?|no|nr|num|numbers?|index|idx|labels?|list)?";
  static const Pattern line("(?:hyper|winning|losing)?(?:line|block|edge|facet?|set|triple|simplex|simplice)" + suffix);
  static const Pattern point("(?:point|node|vertex|vertice|element|member|treatment|variety|cell|square|position)" +
                             suffix + "\\d*");
  static const Pattern further(
      "|unnamed\\d|(?:line|block|edge|point|node)?(?:id|index|no|nr|number|row|name|label|weight|size|length|count|"
      "total|score|cost|value|remark|comment|note|"
      "description|type|class|colou?r|orbit|direction|role|date|game|design|system)s?");
  const std::string key = keyword(heading);
  if (line.whole(key)) return Column::line;
  if (point.whole(key)) return Column::point;
  return further.whole(key) && (!key.empty() || is_one_of(heading, {"", "#"})) ? Column::further : Column::unknown;
}

// Calls visit(cells, row) for each record, less its empty cells at the end, until that returns false.
template <class Visit>
void for_each_record(Text text, char separator, Visit visit) {
  for (std::string_view rest = text.characters; !rest.empty();) {
    const std::string_view before = rest;
    const std::string_view row = rest.substr(0, rest.find('\n'));
    std::vector<Cell> cells;
    if (is_data_row(row)) cells = take_record(rest, {&separator, 1});
    if (cells.empty()) rest.remove_prefix(std::min(row.size() + 1, rest.size()));
    if (separator == ' ') std::erase_if(cells, [](const Cell& cell) { return cell.text.empty(); });
    while (!cells.empty() && cells.back().text.empty()) cells.pop_back();
    if (!cells.empty() && !visit(cells, text.first_row)) return;
    text.first_row += std::count(before.data(), before.data() + before.size() - rest.size(), '\n');
  }
}

struct Layout {
  char separator = ',';
  std::size_t first_row = 0;  // of the records
  std::vector<Cell> headings;
  std::optional<std::size_t> line;  // the column that names the lines
  std::vector<std::size_t> points;
  bool lists = false;  // the one column of points holds lists
};

using Records = std::span<const std::vector<Cell>>;

// The one column, if any, whose cells are mostly lists such as "1,2,4" or "[a, b]".
std::optional<std::size_t> list_column(Records records, std::span<const Column> columns) {
  static const Pattern list(R"([\[{(].*[\]})]|[^\s,;]+(?:[,;] ?[^\s,;]+)+|\w{1,4}(?: +\w{1,4})+)");
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const auto holds_list = [&](const std::vector<Cell>& cells) {
      return column < cells.size() &&
             (columns.size() == 1 ? cells[0].quoted && contains(cells[0].text, "[")
                                  : cells[column].quoted || columns[column] != Column::unknown) &&
             list.whole(cells[column].text);
    };
    if (columns[column] != Column::further && 2 * std::ranges::count_if(records, holds_list) > std::ssize(records))
      found.push_back(column);
  }
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

// What the columns hold, if the headings show it.
bool lay_out(Layout& layout, Records records) {
  std::vector<Column> columns;
  std::array<std::vector<std::size_t>, 4> of_kind;
  for (const Cell& heading : layout.headings) {
    if (!heading.quoted && heading.text.find_first_of("[{\"=:") != std::string::npos) return false;
    columns.push_back(column_named(heading.text));
    if (layout.separator == ' ' && columns.back() == Column::unknown && longest_letter_run(heading.text) != 1)
      return false;
    of_kind[static_cast<int>(columns.back())].push_back(columns.size() - 1);
  }
  const auto& [unknown, lines, points, further] = of_kind;
  const bool fits = std::ranges::all_of(records, [&](const std::vector<Cell>& cells) {
    const auto is_heading = [&](const Cell& cell) {
      return !cell.text.empty() && !is_numeral(cell.text) &&
             std::ranges::count(layout.headings, cell.text, &Cell::text) > 0;
    };
    return cells.size() <= columns.size() && std::ranges::none_of(cells, is_heading);
  });
  if (!lines.empty()) layout.line = lines[0];
  if (layout.line && points.size() == 1 && (fits || layout.separator != ' ')) {
    layout.points = points;
    const bool header = columns.size() == 2 && layout.headings[0].text.ends_with('s') && records[0].size() == 2 &&
                        layout.separator == ' ';
    return !header;  // "points lines" may stand above a header of numbers
  }
  if (const std::optional<std::size_t> listed = list_column(records, columns); listed && fits) {
    layout.points = {*listed};
    layout.line.reset();
    return layout.lists = true;
  }
  layout.points = points;
  if (points.size() < 2) layout.points.insert(layout.points.end(), unknown.begin(), unknown.end());
  const auto is_filled = [&](std::size_t column) {
    return std::ranges::any_of(records,
                               [&](const auto& cells) { return column < cells.size() && !cells[column].text.empty(); });
  };
  return fits && !layout.points.empty() && (layout.line || std::ranges::any_of(further, is_filled));
}

std::optional<Layout> layout_of(Text text) {
  constexpr std::size_t most_titles = 6;
  static const Pattern no_headings(R"((?:#.*\n|\s)*(?:[\[{]|\d+[ ,\t][\d ,\t]*\n))");
  if (no_headings.front(text.characters)) return std::nullopt;
  for (const char separator : {',', ';', '\t', '|', ' '}) {
    std::vector<std::vector<Cell>> records;
    std::vector<std::size_t> rows;
    for_each_record({text.head(), text.first_row}, separator, [&](const std::vector<Cell>& cells, std::size_t row) {
      records.push_back(cells);
      rows.push_back(row);
      return records.size() < 30;
    });
    for (std::size_t top = 0; top + 1 < records.size() && top < most_titles; ++top) {
      const auto is_quoted_list = [](const Cell& cell) { return cell.quoted && contains(cell.text, ","); };
      const bool headless = top == 0 && records[0].size() > 1 && std::ranges::any_of(records[0], is_quoted_list);
      if (Layout layout{separator, rows[top + 1], records[top]}; lay_out(layout, Records(records).subspan(top + 1))) {
        if (layout.lists && records[top][layout.points[0]].quoted &&
            column_named(records[top][layout.points[0]].text) == Column::unknown &&
            !is_real_word(records[top][layout.points[0]].text))
          layout.first_row = rows[top];
        return layout;
      }
      if (headless || std::ranges::all_of(records[top], is_numeral, &Cell::text)) break;
    }
  }
  return std::nullopt;
}

void add_list(Table& table, std::string_view cell, std::size_t row) {
  static const Pattern brackets(R"((?:frozenset\()?[\[{(]([^\[\]{}()]*)[\]})]\)?|([^\[\]{}()]*))");
  const Pattern::Match found = brackets.whole(cell);
  if (!found) refuse(row, "a cell may hold the points of one line, not " + shown(cell));
  const std::string_view inside = (*found)[(*found)[1].empty() ? 2 : 1];
  for (const std::string_view point :
       split(inside, inside.find_first_of(",;") == std::string_view::npos ? " \n" : ",;\n"))
    table.add_word(trimmed(point, " '\""));
}

// A further column is ignored. That may change the game if it parts several games, or has a weight of 0.
void doubt_further_cells(const Layout& layout, const std::vector<Cell>& cells, const std::vector<Cell>& first,
                         Draft& draft) {
  for (std::size_t column = 0; column < std::min({cells.size(), first.size(), layout.headings.size()}); ++column) {
    const std::string key = keyword(layout.headings[column].text);
    if (column == layout.line || std::ranges::count(layout.points, column) > 0 || !draft.doubts.empty()) continue;
    const bool parts_games =
        key.starts_with("game") || key.starts_with("design") || key.starts_with("system") || contains(key, "graph");
    const bool absent = whole_number(cells[column].text) == 0 || keyword(cells[column].text) == "false";
    if (parts_games
            ? cells[column].text != first[column].text
            : absent && layout.line && is_one_of(key, {"weight", "value", "count", "incident", "incidence", "present"}))
      draft.doubts.push_back(fmt::format("the column {} is ignored, although it has {}",
                                         shown(layout.headings[column].text), shown(cells[column].text)));
  }
}

}  // namespace

bool is_headed_table(Text text) { return layout_of(text).has_value(); }

Games read_headed_table(Text text, Draft draft, const Reading& reading) {
  const std::optional<Layout> layout = layout_of(text);
  if (!layout) refuse(text.first_row, "a table needs headings that show its lines and points, such as 'line,point'");
  Table records(&reading.limits);  // the name of a line, and then its cells
  std::unordered_set<std::string> lines;
  std::vector<Cell> first;
  const auto plural = [&](std::size_t column) { return keyword(layout->headings[column].text).ends_with('s'); };
  for_each_record(text, layout->separator, [&](std::vector<Cell>& cells, std::size_t row) {
    if (row < layout->first_row || keyword(cells[0].text) == "total") {
      if (cells.size() != layout->headings.size() || row >= layout->first_row) draft.skip_title(cells[0].text, row);
      return true;
    }
    const std::size_t width = layout->headings.size();
    const bool runs_on = layout->points.back() + 1 == width && plural(width - 1);
    for (; runs_on && cells.size() > width; cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(width)))
      cells[width - 1].text += "," + cells[width].text;
    if (cells.size() > width)
      refuse(row, fmt::format("the row has {} cells, and there are {} headings", cells.size(), width));
    cells.resize(width);
    if (first.empty()) first = cells;
    doubt_further_cells(*layout, cells, first, draft);
    records.start_row(row);
    records.add_word(layout->line ? cells[*layout->line].text : std::to_string(row));
    for (const std::size_t column : layout->points) {
      if (!cells[column].text.empty()) records.add_word(cells[column].text);
    }
    const Row& record = records.rows().back();
    if (record[0].empty() || record.size() < 2 ||
        (record[1] == layout->headings[layout->points[0]].text && is_real_word(record[1]) && !layout->lists))
      refuse(row, "a row must name a line and a point, not " + shown(trimmed(record.text())));
    if (layout->line && plural(*layout->line) && contains(record[0], ","))
      refuse(row, "a cell may name one line, not " + shown(record[0]));
    lines.emplace(record[0]);
    return true;
  });
  Table table(&reading.limits);
  table.start_row(layout->first_row);
  for (const std::size_t column : layout->points) table.add_word(layout->headings[column].text);
  draft.heading = table.rows()[0];
  draft.row = layout->first_row;
  if (layout->headings.size() > layout->points.size() + 1)
    draft.notes.push_back("the points are under " + shown(draft.heading.text()) + ", and further columns are ignored");
  if (lines.size() < records.rows().size()) {
    if (layout->points.size() > 1)
      reading.doubt(draft, "rows with the same name are joined into one line; if that is meant", InputFormat::table);
    draft.format = "incidences, a line and a point on each row";
    return read_incidences(records.rows(), std::move(draft), reading);
  }
  for (const Row& record : records.rows()) {
    table.start_row(record.number);
    if (layout->points.size() == 1) add_list(table, record[1], record.number);
    for (std::size_t place = 1; layout->points.size() > 1 && place < record.size(); ++place)
      table.add_word(record[place]);
  }
  const Rows rows = table.rows().subspan(1);
  if (!are_alike(draft.heading) && matrix_fit(rows, reading) != Fit::likely)
    reading.doubt(draft, "each column of " + shown(draft.heading.text()) + " is taken to hold points; if that is meant",
                  InputFormat::table);
  draft.format = "a table, one line a row";
  return read_shape(rows, std::move(draft), reading);
}

}  // namespace avoidance::formats
