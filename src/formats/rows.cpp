// Rows of words, and what people put around them: titles, column headings and names for the rows.
#include <fmt/core.h>

#include <unordered_set>

#include "formats/readers.hpp"
#include "formats/words.hpp"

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
  const Pattern::Match found = row.find_first_of(":=.)") == std::string_view::npos ? std::nullopt : name.front(row);
  if (!found || (colons_in_names && (*found)[1].ends_with(':'))) return {};
  const bool decimals = trimmed((*found)[1]).ends_with('.') && (*found)[2].ends_with('.');
  return decimals || is_one_of(keyword((*found)[1]), {"points", "vertices", "nodes", "degree", "n", "v"}) ? ""
                                                                                                          : (*found)[1];
}

// Splits the text into words, less the names of its rows and the full stop that ends a list in a sentence. A matrix
// may have empty cells for 0.
void split_rows(Text text, Table& table, Draft& draft, const Reading& reading) {
  static const Pattern second_colon(R"((?m)^[^#\n]*:[^#\n]*\w:\w)");
  static const Pattern gap(R"([^,;\s][,;]{2,}[^,;\s#])");
  static const Pattern ones(R"((?:1?[,;])*1?)");
  const bool bare = draft.labels.empty();
  const bool colons = second_colon.find(text.characters).has_value();
  std::size_t rows = 0;
  std::size_t named = 0;
  std::size_t last_row = 0;
  std::vector<std::size_t> gaps;
  bool last_is_named = false;
  bool zeros = (!draft.settled || !reading.detecting()) && !reading.is(InputFormat::plain);
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (!is_data_row(row)) return;
    ++rows;
    last_row = number;
    last_is_named = bare && !row_name(without_cell_quotes(row), colons).empty();
    named += last_is_named ? 1 : 0;
    if ((contains(row, ",,") || contains(row, ";;")) && gap.find(row)) gaps.push_back(number);
    zeros = zeros && ones.whole(row);
  });
  const bool drop_names = last_is_named && 2 * named >= rows;
  zeros = zeros && (rows > 1 || !gaps.empty());
  bool adjacency = drop_names && rows > 2;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (!is_data_row(row)) return;
    if (zeros) {
      table.start_row(number);
      for (const Cell& cell : take_record(row, ",;")) table.add_word(cell.text.empty() ? "0" : "1");
      return;
    }
    row = trimmed(bare ? without_cell_quotes(row) : row);
    const std::string_view name = drop_names ? row_name(row, colons) : "";
    row.remove_prefix(name.size());
    if (bare && number == last_row && row.ends_with('.')) {
      const std::string_view word = row.substr(row.find_last_of(" \t,;") + 1);
      if (word.size() > 1 && text.characters.find(word) == text.characters.rfind(word)) row.remove_suffix(1);
    }
    table.add_split(row, number);
    const std::string_view own = trimmed(name, " \t:");
    adjacency = adjacency && (name.empty() || (whole_number(own) && std::ranges::count(split(row, " \t,;"), own) == 0));
  });
  if (drop_names) draft.notes.emplace_back("skipped the name at the start of each row");
  if (adjacency)
    reading.doubt(draft, "these could be lists of neighbours, which are not read; if they are lines",
                  InputFormat::plain);
  if (!gaps.empty() && gaps.size() < rows && !zeros)
    reading.doubt(draft, fmt::format("row {} has an empty cell; if no point is missing there", gaps[0]),
                  InputFormat::plain);
}

// The rows that are no line of the given kind, if they can be titles: the first row is one, they are the lesser part
// of the rest and have real words there, and none is mostly made of the lines' own words.
template <class IsLine>
std::vector<bool> titles_among(Rows rows, IsLine is_line) {
  if (is_line(rows.front())) return {};
  std::vector<bool> titles;
  WordSet names;
  std::size_t lines = 0;
  std::size_t later = 0;
  for (const Row& row : rows) {
    titles.push_back(!is_line(row));
    if (titles.back() && lines > 0 && !has_real_word(row) && !contains(row.text(), "=")) return {};
    later += titles.back() && lines > 0 ? 1 : 0;
    lines += titles.back() ? 0 : 1;
    if (!titles.back() && names.size() < max_points && !is_numbers(row)) names.insert(row.begin(), row.end());
  }
  for (std::size_t place = 0; place < rows.size(); ++place) {
    const Row& row = rows[place];
    if (!titles[place] || row[0].ends_with(':')) continue;
    const auto numbers = std::ranges::count_if(row, is_numeral);
    const auto shared =
        std::ranges::count_if(row, [&](auto word) { return !is_numeral(word) && names.contains(word); });
    const bool slip = row.size() > 2 && row.size() == rows.back().size() && numbers + 1 == std::ssize(row);
    if (slip || 2 * shared >= std::ssize(row) ||
        (!has_real_word(row) && 2 * numbers > std::ssize(row) && !contains(row.text(), "=")))
      return {};
  }
  return lines > 0 && later <= lines ? titles : std::vector<bool>();
}

// For each row, whether it is a title. A title is of a wordier kind than the lines: words above numbers, or real words
// above packed words or short names. Above real names, it is a first row that stands apart from a dense table.
std::vector<bool> find_titles(Rows rows, const Reading& reading) {
  const Rows rest = rows.subspan(1);
  if (rest.empty()) return {};
  if (rows[0].size() > 2 && matrix_width(rest[0]) == rows[0].size() && matrix_fit(rest, reading) == Fit::likely &&
      whole_number(rows[0][rows[0].size() - 1]) >= std::ssize(rows[0]) - 1 && is_numbers(rows[0]))
    return {true};  // the numbers of a matrix's columns
  const Row& last = rows.back();
  const bool packed = std::ranges::all_of(last, [&](std::string_view word) {
    const auto has_it = [&](const Row& row) { return std::ranges::find(row, word) != row.end(); };
    return word.size() > 2 && std::ranges::none_of(rows.first(rest.size()), has_it);
  });
  const auto is_packed = [&](const Row& row) {
    static const Pattern one_case(R"([a-z\d]+|[A-Z\d]+)");
    return packed && (row.size() == 1 || last.size() > 1) && std::ranges::all_of(row, [&](std::string_view word) {
             const auto used_below = [&](char c) {
               return std::ranges::any_of(rest, [&](const Row& other) { return is_among(c, other[0]); });
             };
             return one_case.whole(word) &&
                    (word.size() == last[0].size() || &row != rows.data() || std::ranges::all_of(word, used_below));
           });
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
void read_title(const Row& title, Rows rows, Draft& draft, const Reading& reading) {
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
  if (draft.modulus == 0) reading.refuse_if_base_lines(text, title.number);
  draft.skip_title(text, title.number);
  const bool as_long = std::ranges::count(rows, title.size(), &Row::size) > 0;
  const bool short_names = std::ranges::all_of(title, [](auto word) { return longest_letter_run(word) < 2; });
  const bool numbered = are_alike(title) && title.size() > 1 && is_digit(text.back()) && is_numbers(rows.back());
  const bool could_be_line =
      is_numbers(rows.back()) ? short_names || (as_long && is_lower(text[0]) && std::ranges::any_of(title, is_numeral))
                              : as_long || (has_real_word(rows.back()) && rows.back().size() > 1);
  if (could_be_line && !numbered && !is_numbers(title) && !contains(text, "=") && !text.ends_with(':') &&
      draft.doubts.size() < 3)
    reading.doubt(draft, fmt::format("row {}, {}, is taken as a title; if it is a line", title.number, shown(text)),
                  InputFormat::rows);
}

// Whether the rows start with different names, as in "L1,1,2,4", or count themselves under headings that leave them
// out.
bool first_column_names_rows(Rows rows, const Row& heading) {
  WordSet seen;
  const std::int64_t start = whole_number(rows[0][0]).value_or(huge);
  const bool indexed = start <= 1 && heading.size() + 1 == rows[0].size() && heading.size() > 1 && are_alike(heading);
  return rows.size() > 2 && std::ranges::all_of(rows, [&](Row row) {
           const std::string_view name = row[0];
           row.drop_front(1);
           if (indexed) return seen.insert(name).second && whole_number(name) == start + std::ssize(seen) - 1;
           return !row.empty() && !is_numeral(name) && std::ranges::all_of(row, is_numeral) && seen.insert(name).second;
         });
}

Games read_section(Rows titles, Rows rows, Draft draft, const Reading& reading) {
  for (const Row& title : titles) read_title(title, rows, draft, reading);
  if (!titles.empty()) draft.heading = titles.back();
  draft.row = rows.front().number;
  if (!reading.is(InputFormat::rows) && draft.labels.empty() && first_column_names_rows(rows, draft.heading)) {
    if (rows[0][0].size() == 1 && draft.heading.empty() && !is_digit(rows[0][0][0]))
      reading.doubt(draft, "the first column is taken as the names of the rows; if it holds points", InputFormat::rows);
    for (Row& row : rows) row.drop_front(1);
    draft.notes.emplace_back("the first column is taken as the names of the rows");
  }
  return read_counted_rows(rows, std::move(draft), reading);
}

}  // namespace

bool are_alike(const Row& headings) {
  static const Pattern series(
      R"((?i)source target|src dst|from to|(?:tail head|start end)|first second(?: third)?(?: fourth)?)");
  const auto stem = [](std::string_view word) {
    return longest_letter_run(word) < 2 ? "" : keyword(word).substr(0, 2);
  };
  return series.whole(headings.text()) ||
         std::ranges::all_of(headings, [&](auto word) { return stem(word) == stem(headings[0]); });
}

// Each title starts a game.
Games read_rows(Text text, Draft draft, const Reading& reading) {
  Table table(&reading.limits);
  split_rows(text, table, draft, reading);
  const Rows rows = table.rows();
  draft.format = draft.settled ? "the plain format" : "plain rows, one line a row";
  draft.bare_words = !draft.settled;
  if (rows.empty() && !draft.points) refuse(text.first_row, "a game needs a line, or the row '# points: N'");
  if (rows.empty()) return reading.game(rows, std::move(draft));
  std::vector<bool> titles;
  if (!reading.is(InputFormat::rows) && draft.labels.empty() && !(draft.settled && is_numbers(rows[0])))
    titles = find_titles(rows, reading);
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
    append(games, read_section(between(start, body), lines, std::move(own), reading));
  }
  return games;
}

}  // namespace avoidance::formats
