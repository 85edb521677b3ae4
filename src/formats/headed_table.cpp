// CSV whose headings say what the columns hold: incidences ("line,point", in either order), a list of points in a
// cell, or a line a record; in each case perhaps with further columns, and under a title.
#include <unordered_set>

#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

enum class Column { unknown, line, point, further };

Column column_named(std::string_view heading) {
  static const Pattern kinds(
      "(?:((?:hyper|winning|losing)?(?:line|block|edge|facet?|set|triple|simplex|simplice|group|clique))|"
      "(point|node|vertex|vertice|element|member|item|treatment|trt|variety|cell|square|position))(?:e?s)?"
      "(?:ids?|names?|no|nr|num|numbers?|index|idx|labels?|list)?(\\d*)|unnamed\\d|(?:line|block|edge|point|node)?"
      "(?:id|index|no|nr|number|row|name|label|weight|size|length|count|total|score|cost|value|remark|comment|note|"
      "description|type|class|colou?r|orbit|direction|role|date|game|design|system)s?");
  const std::string key = keyword(heading);
  const Pattern::Match found = kinds.whole(key);
  if (!found) return is_one_of(heading, {"", "#"}) ? Column::further : Column::unknown;
  if (!(*found)[1].empty()) return (*found)[3].empty() ? Column::line : Column::unknown;
  return (*found)[2].empty() ? Column::further : Column::point;
}

// Whether the headings are of one kind, as in "p1,p2,p3" and "source,target".
bool are_alike(const Row& headings) {
  static const Pattern series(R"((?i)source target|src dst|from to|tail head|first second(?: third)?(?: fourth)?)");
  const auto stem = [](auto word) { return longest_letter_run(word) < 2 ? "" : keyword(word).substr(0, 2); };
  return series.whole(headings.text()) ||
         std::ranges::all_of(headings, [&](auto word) { return stem(word) == stem(headings[0]); });
}

// Calls visit(cells, row) for each record, less its empty cells at the end.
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
    if (!cells.empty()) visit(cells, text.first_row);
    text.first_row += std::count(before.data(), before.data() + before.size() - rest.size(), '\n');
  }
}

struct Layout {
  char separator = ',';
  std::size_t row = 0;  // of the headings
  std::vector<Cell> headings;
  std::optional<std::size_t> line;  // the column that names the lines
  std::vector<std::size_t> points;
  bool headless = false;  // the first record is a line too
};

using Records = std::span<const std::vector<Cell>>;

// Such as "1,2,4" or "[a, b]". Without a heading that says so, a list must be in quotes.
bool is_list(const Cell& cell, Column column, bool only_column) {
  static const Pattern list(R"([\[{(].*[\]})]|[^\s,;]+(?:[,;] ?[^\s,;]+)+|\w{1,4}(?: +\w{1,4})+)");
  const bool bracketed = cell.quoted && is_among(cell.text[0], "[{");
  return (bracketed || (!only_column && column != Column::further && (cell.quoted || column != Column::unknown))) &&
         list.whole(cell.text);
}

// Finds what the columns hold, if the headings and the first records show it.
bool lay_out(Layout& layout, Records records) {
  const std::vector<Cell>& headings = layout.headings;
  std::array<std::vector<std::size_t>, 4> of_kind;
  std::vector<std::size_t> lists;
  bool keyed = false;  // a column that holds no points has something in it
  for (std::size_t place = 0; place < headings.size(); ++place) {
    const Column column = column_named(headings[place].text);
    if (!headings[place].quoted && headings[place].text.find_first_of("[{\"=:") != std::string::npos) return false;
    if (layout.separator == ' ' && column == Column::unknown && longest_letter_run(headings[place].text) != 1)
      return false;
    of_kind[static_cast<int>(column)].push_back(place);
    const auto filled = [&](const auto& cells) { return place < cells.size() && !cells[place].text.empty(); };
    const auto listed = [&](const auto& cells) {
      return filled(cells) && is_list(cells[place], column, headings.size() == 1);
    };
    if (2 * std::ranges::count_if(records, listed) > std::ssize(records)) lists.push_back(place);
    // Under a data frame's empty corner are names, or numbers from 0 or 1. Otherwise a line has lost its first point.
    if (headings[place].text.empty() && filled(records[0]) && whole_number(records[0][place].text) > 1) return false;
    keyed = keyed || column == Column::line || (column == Column::further && std::ranges::any_of(records, filled));
  }
  const auto& [unknown, lines, points, further] = of_kind;
  const auto is_heading = [&](const Cell& cell) {
    return !cell.text.empty() && !is_numeral(cell.text) && std::ranges::count(headings, cell.text, &Cell::text) > 0;
  };
  const bool fits = std::ranges::all_of(records, [&](const auto& cells) {
    return cells.size() <= headings.size() && std::ranges::none_of(cells, is_heading);
  });
  if (!lines.empty() || (headings.size() == 2 && keyword(headings[0].text) == "id"))
    layout.line = lines.empty() ? 0 : lines[0];
  layout.points = points;
  if (layout.line && points.size() == 1)  // but "points lines" may stand above a header of numbers
    return layout.separator != ' ' || (fits && !headings[0].text.ends_with('s'));
  if (lists.size() == 1) {
    layout = {layout.separator,
              layout.row,
              headings,
              {},
              lists,
              is_list(headings[lists[0]], Column::unknown, headings.size() == 1)};
    return fits;
  }
  if (unknown.size() > 1 && layout.line > unknown[0])
    layout.points.push_back(*std::exchange(layout.line, {}));  // a title
  if (points.size() < 2) layout.points.insert(layout.points.end(), unknown.begin(), unknown.end());
  const bool over_numbers = std::ranges::any_of(headings, is_real_word, &Cell::text) &&
                            std::ranges::none_of(headings, is_numeral, &Cell::text) &&
                            records[0].size() == headings.size() && headings.size() > 1 &&
                            std::ranges::all_of(records[0], is_numeral, &Cell::text);
  return fits && !layout.points.empty() && (keyed || over_numbers);
}

std::optional<Layout> layout_of(Text text) {
  static const Pattern no_headings(R"((?:#.*\n|\s)*(?:[\[{]|\d+[ ,\t][\d ,\t]*\n))");
  for (const char separator : no_headings.front(text.characters) ? std::string_view() : ",;\t| ") {
    std::vector<std::vector<Cell>> records;
    std::vector<std::size_t> rows;
    for_each_record({text.head(), text.first_row}, separator, [&](const std::vector<Cell>& cells, std::size_t row) {
      if (rows.size() < 30) records.push_back(cells), rows.push_back(row);
    });
    for (std::size_t top = 0; top + 1 < records.size() && top < 6; ++top) {  // below any titles
      if (Layout layout{separator, rows[top], records[top]}; lay_out(layout, Records(records).subspan(top + 1)))
        return layout;
      if (std::ranges::count_if(records[top], is_numeral, &Cell::text) > 1 ||
          (records[top].size() > 1 && records[top].size() == records.back().size()))
        break;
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
bool changes_the_game(std::string_view heading, std::string_view cell, std::string_view first_cell) {
  static const Pattern games("(?i)game|design|system|graph");
  static const Pattern weights("(?i)weight|value|count|inciden|present");
  return (cell != first_cell && games.find(heading)) ||
         ((whole_number(cell) == 0 || keyword(cell) == "false") && weights.find(heading));
}

}  // namespace

bool is_headed_table(Text text) { return layout_of(text).has_value(); }

Games read_headed_table(Text text, Draft draft) {
  const std::optional<Layout> layout = layout_of(text);
  if (!layout) refuse(text.first_row, "a table needs headings that show its lines and points, such as 'line,point'");
  Table records(draft.limits);  // the name of a line, and then its cells
  std::unordered_set<std::string> lines;
  std::vector<Cell> first;
  const std::vector<Cell>& headings = layout->headings;
  const std::size_t width = headings.size();
  const auto plural = [&](std::size_t column) { return keyword(headings[column].text).ends_with('s'); };
  for_each_record(text, layout->separator, [&](std::vector<Cell>& cells, std::size_t row) {
    if (row < layout->row || keyword(cells[0].text) == "total") return draft.skip_title(cells[0].text, row);
    if (row == layout->row && !layout->headless) return;
    const bool runs_on = layout->points.back() + 1 == width && plural(width - 1);  // a list that lacks its quotes
    for (std::size_t place = width; runs_on && place < cells.size(); ++place)
      cells[width - 1].text += "," + cells[place].text;
    if (cells.size() > width && !runs_on)
      refuse(row, "the row has {} cells, and there are {} headings", cells.size(), width);
    cells.resize(width);
    if (first.empty()) first = cells;
    records.start_row(row);
    const std::string name = layout->line ? cells[*layout->line].text : std::to_string(row);
    records.add_word(whole_number(name).value_or(huge) < huge ? std::to_string(*whole_number(name)) : name);
    for (std::size_t column = 0; column < width; ++column) {
      const std::string& cell = cells[column].text;
      const bool holds_points = std::ranges::count(layout->points, column) > 0;
      if (holds_points && !cell.empty()) records.add_word(cell);
      if (!holds_points && layout->line && column != layout->line && draft.doubts.empty() &&
          changes_the_game(headings[column].text, cell, first[column].text))
        draft.doubt("the column {} is ignored, although it has {}", shown(headings[column].text), shown(cell));
    }
    const Row& record = records.rows().back();
    if (record[0].empty() || record.size() < 2 ||
        (layout->line &&
         (record[0] == headings[*layout->line].text || (plural(*layout->line) && contains(record[0], ",")))))
      refuse(row, "a row must name one line and a point, not " + shown(trimmed(record.text())));
    lines.emplace(record[0]);
  });
  if (lines.size() > 2 && std::ranges::count_if(lines, is_numeral) + 1 == std::ssize(lines))
    draft.doubt("{} is taken as the name of a line, although the others have numbers",
                shown(*std::ranges::find_if_not(lines, is_numeral)));
  Table table(draft.limits);
  table.start_row(draft.row = layout->row);
  for (const std::size_t column : layout->points) table.add_word(headings[column].text);
  draft.heading = table.rows()[0];
  if (width > layout->points.size() + 1)
    draft.notes.push_back("only the columns " + shown(draft.heading.text()) + " hold points");
  if (lines.size() < records.rows().size()) {
    if (layout->points.size() > 1)
      draft.doubt(InputFormat::table, "rows with the same name are joined into one line; if that is meant");
    draft.format = "incidences, a line and a point on each row";
    return read_incidences(records.rows(), std::move(draft));
  }
  for (const Row& record : records.rows()) {
    table.start_row(record.number);
    if (layout->points.size() == 1) add_list(table, record[1], record.number);
    for (std::size_t place = 1; layout->points.size() > 1 && place < record.size(); ++place)
      table.add_word(record[place]);
  }
  const Rows rows = table.rows().subspan(1);
  if (!are_alike(draft.heading) && matrix_fit(rows) != Fit::likely)
    draft.doubt(InputFormat::table, "each column of {} is taken to hold points; if that is meant",
                shown(draft.heading.text()));
  draft.format = "a table, one line a row";
  return read_shape(rows, std::move(draft));
}

}  // namespace avoidance::formats
