// Rows of words, and what people put around them: titles, column headings and names for the rows.
#include <unordered_set>

#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

using WordSet = std::unordered_set<std::string_view>;

bool has_real_word(const Row& row) { return std::ranges::any_of(row, is_real_word); }

bool is_numbers(const Row& row) {
  return std::ranges::all_of(row, [](auto word) { return is_numeral(word) || is_infinity(word); });
}

// A spreadsheet with the whole row in one cell puts it in quotes.
std::string_view without_cell_quotes(std::string_view row) {
  const std::string_view cell = trimmed(row, " \t,;");
  const bool one_cell = cell.size() > 2 && cell.front() == '"' && cell.find('"', 1) == cell.size() - 1;
  return one_cell ? cell.substr(1, cell.size() - 2) : row;
}

// "Block 3:", "B3 =" or "3)" before a line. Where points have names such as 0:1, a row's colon needs a space after it.
std::string_view row_name(std::string_view row, bool colons_in_names) {
  static const Pattern name(R"((\s*(?:\d+[.)]\s|(?:[^\s:=,;"]+ *){1,3}(?::?=|:))[\s,;]*)([^\s#]+))");
  static const Pattern no_name(R"((?i)\s*(?:(?:points|vertices|nodes|degree|n|v) *[:=].*|\d+\. +\d+\.))");
  const Pattern::Match found = row.find_first_of(":=.)") == std::string_view::npos ? std::nullopt : name.front(row);
  return !found || (colons_in_names && (*found)[1].ends_with(':')) || no_name.whole((*found)[0]) ? "" : (*found)[1];
}

// Splits the text into words, less the names of its rows and the full stop that ends a list in a sentence.
void split_rows(Text text, Table& table, Draft& draft) {
  static const Pattern colon_in_name(R"((?m)^[^#\n]*(?::[^#\n]*\w:\w|[A-Za-z]:\w*(?:[A-Za-z]|\d$|\d.*[A-Za-z])))");
  static const Pattern gap(R"((?:^|[^,;\s][,;])[,;]+[^,;\s#])");
  static const Pattern ones_and_blanks(R"((?:(?:(?:1?[,;])+1?|#.*)?\n)+)");
  const bool bare = draft.labels.empty();
  const bool colons = colon_in_name.find(text.characters).has_value();
  const bool zeros = !draft.settled && !draft.is(InputFormat::plain) && ones_and_blanks.whole(text.characters);
  std::array<std::size_t, 2> rows{};  // without a name, and with one
  std::size_t last_row = 0;
  bool drop_names = false;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (!is_data_row(row)) return;
    last_row = number;
    drop_names = bare && !row_name(without_cell_quotes(row), colons).empty();
    ++rows[drop_names ? 1 : 0];
  });
  drop_names = drop_names && rows[1] >= rows[0];
  bool neighbours = drop_names && rows[1] > 2;
  std::size_t gaps = 0;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (!is_data_row(row)) return;
    if (zeros) {  // a spreadsheet's matrix, with empty cells for 0
      table.start_row(number);
      for (const Cell& cell : take_record(row, ",;")) table.add_word(cell.text.empty() ? "0" : "1");
      return;
    }
    gaps += (is_among(row[0], ",;") || contains(row, ",,") || contains(row, ";;")) && gap.find(row) ? 1 : 0;
    row = trimmed(bare ? without_cell_quotes(row) : row);
    const std::string_view name = drop_names ? row_name(row, colons) : "";
    row.remove_prefix(name.size());
    const std::string_view last = bare && number == last_row ? row.substr(row.find_last_of(" \t,;") + 1) : "";
    if (last.size() > 1 && last.ends_with('.') && text.characters.find(last) == text.characters.rfind(last))
      row.remove_suffix(1);
    table.add_split(row, number);
    const std::string_view own = trimmed(name, " \t:");
    neighbours =
        neighbours && (name.empty() || (whole_number(own) && std::ranges::count(split(row, " \t,;"), own) == 0));
  });
  if (drop_names) draft.notes.emplace_back("skipped the name at the start of each row");
  if (neighbours) draft.doubt(InputFormat::plain, "these could be lists of neighbours; if they are lines");
  if (gaps > 0 && gaps < rows[0] + rows[1])
    draft.doubt(InputFormat::plain, "a row has an empty cell; if no point is missing");
}

// The rows that are no line of the given kind, if they can be titles: the first row is one, they are the lesser part
// of the rest and have real words there, and none is mostly made of the lines' own words.
template <class IsLine>
std::vector<bool> titles_among(Rows rows, IsLine is_line) {
  const auto is_title = [&](const Row& row) {  // and no row of numbers with one slip
    const bool slip = row.size() > 2 && row.size() == rows.back().size() &&
                      std::ranges::count_if(row, is_numeral) + 1 == std::ssize(row);
    return !is_line(row) && (!slip || row[0].ends_with(':'));
  };
  if (!is_title(rows.front())) return {};
  std::vector<bool> titles;
  WordSet names;
  std::size_t lines = 0;
  std::size_t later = 0;
  for (const Row& row : rows) {
    titles.push_back(is_title(row));
    if (titles.back() && lines > 0 && row.size() > 1 && !has_real_word(row) && !contains(row.text(), "=")) return {};
    later += titles.back() && lines > 0 ? 1 : 0;
    lines += titles.back() ? 0 : 1;
    if (!titles.back() && names.size() < max_points && !is_numbers(row)) names.insert(row.begin(), row.end());
  }
  for (std::size_t place = 0; place < rows.size(); ++place) {
    const Row& row = rows[place];
    if (!titles[place] || row[0].ends_with(':')) continue;
    const auto shared =
        std::ranges::count_if(row, [&](auto word) { return !is_numeral(word) && names.contains(word); });
    const bool numeric = 2 * std::ranges::count_if(row, is_numeral) > std::ssize(row) && !contains(row.text(), "=");
    if (has_real_word(row) ? 2 * shared >= std::ssize(row) : shared > 0 || numeric) return {};
  }
  return lines > 0 && later <= lines ? titles : std::vector<bool>();
}

// For each row, whether it is a title. A title is of a wordier kind than the lines: words above numbers, or real words
// above packed words or short names. Above real names, it is a first row that stands apart from a dense table.
std::vector<bool> find_titles(Rows rows) {
  const Rows rest = rows.subspan(1);
  if (rest.empty()) return {};
  if (rows[0].size() > 2 && matrix_width(rest[0]) == rows[0].size() && matrix_fit(rest) == Fit::likely &&
      whole_number(rows[0][rows[0].size() - 1]) >= std::ssize(rows[0]) - 1 && is_numbers(rows[0]))
    return {true};  // the numbers of a matrix's columns
  const Row& last = rows.back();
  const auto has_last_word = [&](const Row& row) { return std::ranges::find_first_of(row, last) != row.end(); };
  const bool packed = last[0].size() > 2 && std::ranges::none_of(rows.first(rest.size()), has_last_word);
  const auto used_below = [&](char c) {
    return std::ranges::any_of(rest, [&](const Row& row) { return is_among(c, row[0]); });
  };
  const auto is_packed = [&](const Row& row) {
    static const Pattern one_case(R"([a-z\d ]+|[A-Z\d ]+)");
    const bool alike = &row != rows.data() || row[0].size() == last[0].size() ||
                       2 * std::ranges::count_if(row[0], used_below) > std::ssize(row[0]);
    return packed && (row.size() == 1 || last.size() > 1) && one_case.whole(row.text()) && alike;
  };
  if (is_packed(rows[0]) && !is_numbers(last)) return {};
  std::vector<bool> titles = titles_among(rows, is_numbers);
  if (titles.empty())
    titles = titles_among(rows, [&](const Row& row) { return !has_real_word(row) || is_packed(row); });
  if (!titles.empty() || !has_real_word(rows[0])) return titles;
  if (rest[0].size() == 2 && is_numbers(rest[0]) && std::ranges::count(rest[0], std::ssize(rest) - 1, whole_number) > 0)
    return {true};
  WordSet used;
  std::size_t words = 0;
  for (const Row& row : rest) {
    if (used.size() <= max_points) used.insert(row.begin(), row.end());
    words += row.size();
  }
  return {rest.size() >= 4 && words >= 2 * used.size() &&
          std::ranges::none_of(rows[0], [&](auto word) { return used.contains(word); })};
}

// "Points: a b c d" and "n = 7" give the board. Any other title is passed over, with a doubt if it could be a line.
void read_title(const Row& title, Rows rows, Draft& draft) {
  static const Pattern size(R"((?i)(?:points|degree|n|v) ?:?[:=] ?(\S*\d))");
  const std::string text = title.text();
  if (title.size() > 2 && is_one_of(keyword(title[0]), {"points", "vertices", "nodes"}) && title[0].ends_with(':')) {
    const WordSet listed(++title.begin(), title.end());
    const auto on_board = [&](const Row& row) {
      return std::ranges::all_of(row, [&](auto word) { return listed.contains(word); });
    };
    if (listed.size() + 1 == title.size() && std::ranges::all_of(rows, on_board)) {
      draft.labels.assign(++title.begin(), title.end());
      draft.settled = true;
      return;
    }
  }
  if (const Pattern::Match stated = size.whole(text); stated && is_numeral((*stated)[1])) {
    draft.points = point_count((*stated)[1], title.number);
    return;
  }
  draft.refuse_if_base_lines(text, title.number);
  draft.skip_title(text, title.number);
  const bool as_long = std::ranges::count(rows, title.size(), &Row::size) > 0;
  const bool short_names = std::ranges::all_of(title, [](auto word) { return longest_letter_run(word) < 2; });
  const bool numbered =
      title.size() > 1 && is_digit(text.back()) && title[0].size() > 1 && title[0][0] == title[1][0];  // p1 p2 p3
  const bool could_be_line =
      is_numbers(rows.back())
          ? (short_names && !numbered) || (as_long && is_lower(text[0]) && std::ranges::any_of(title, is_numeral))
          : as_long || (has_real_word(rows.back()) && rows.back().size() > 1);
  if (could_be_line && matrix_fit(rows) != Fit::likely && !contains(text, "=") && !text.ends_with(':') &&
      draft.doubts.size() < 3)
    draft.doubt(InputFormat::rows, "row {}, {}, is taken as a title; if it is a line", title.number, shown(text));
}

// Whether the rows start with different words, each followed by numbers only, as in "L1,1,2,4".
bool first_column_names_rows(Rows rows) {
  WordSet seen;
  return rows.size() > 2 && std::ranges::all_of(rows, [&](const Row& row) {
           return row.size() > 1 && !is_numeral(row[0]) && std::all_of(++row.begin(), row.end(), is_numeral) &&
                  seen.insert(row[0]).second;
         });
}

Games read_section(Rows titles, Rows rows, Draft draft) {
  for (const Row& title : titles) read_title(title, rows, draft);
  if (!titles.empty()) draft.heading = titles.back();
  draft.row = rows.front().number;
  if (!draft.is(InputFormat::rows) && draft.labels.empty() && first_column_names_rows(rows)) {
    if (rows[0][0].size() == 1 && titles.empty())
      draft.doubt(InputFormat::rows, "the first column is taken as the names of the rows; if it holds points");
    for (Row& row : rows) row.drop_front(1);
    draft.notes.emplace_back("the first column is taken as the names of the rows");
  }
  return read_counted_rows(rows, std::move(draft));
}

}  // namespace

// Each title starts a game.
Games read_rows(Text text, Draft draft) {
  Table table(draft.limits);
  split_rows(text, table, draft);
  const Rows rows = table.rows();
  draft.format = draft.settled ? "the plain format" : "plain rows, one line a row";
  draft.bare_words = !draft.settled;
  if (rows.empty() && !draft.points) refuse(text.first_row, "a game needs a line, or the row '# points: N'");
  if (rows.empty()) return draft.game(rows);
  std::vector<bool> titles;
  if (!draft.is(InputFormat::rows) && draft.labels.empty() && !(draft.settled && is_numbers(rows[0])))
    titles = find_titles(rows);
  if (draft.settled) titles.erase(std::find(titles.begin(), titles.end(), false), titles.end());
  titles.resize(rows.size());
  const auto between = [&](auto from, auto to) { return rows.subspan(from - titles.begin(), to - from); };
  Games games;
  for (auto start = titles.begin(), end = start; start != titles.end(); start = end) {
    const auto body = std::find(start, titles.end(), false);
    end = std::find(body, titles.end(), true);
    const Rows lines = between(body, end);
    Draft own = draft;
    if (std::find(end, titles.end(), false) == titles.end()) {
      for (const Row& footer : between(end, titles.end())) own.skip_title(footer.text(), footer.number);
      own.name.clear();
      end = titles.end();
    }
    append(games, read_section(between(start, body), lines, std::move(own)));
  }
  return games;
}

}  // namespace avoidance::formats
