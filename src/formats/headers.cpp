// Rows under a header that counts them: "points lines", hMETIS ("lines points [weights]") and PACE ("p hs points
// lines").
#include <fmt/core.h>

#include <set>
#include <utility>

#include "formats/readers.hpp"
#include "formats/shapes.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// One way to read a row of numbers as a header.
struct Header {
  bool hmetis = false;
  std::int64_t points = 0;
  std::int64_t lines = 0;
  bool line_weights = false;   // each line starts with its weight
  bool point_weights = false;  // the lines are followed by a row for each point
  std::optional<std::size_t> line_size;

  std::size_t rows() const { return lines + (point_weights ? points : 0); }
};

// "v b r k lambda", where b k = v r.
std::vector<Header> design_parameters(const std::vector<std::int64_t>& numbers) {
  if (std::ranges::max(numbers) > static_cast<std::int64_t>(max_lines)) return {};
  if (numbers[1] * numbers[3] != numbers[0] * numbers[2]) return {};
  return {{.points = numbers[0], .lines = numbers[1], .line_size = numbers[3]}};
}

std::vector<Header> header_readings(const Row& row, const Reading& reading) {
  if (row.size() < 2 || row.size() == 4 || row.size() > 5) return {};
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : row) {
    if (!whole_number(word)) return {};
    numbers.push_back(*whole_number(word));
  }
  if (row.size() == 5) return reading.is(InputFormat::hmetis) ? std::vector<Header>() : design_parameters(numbers);
  const std::int64_t code = row.size() == 3 ? numbers[2] : 0;
  std::vector<Header> readings;
  const bool could_be_triple = code == 3 && numbers[1] < numbers[0] && numbers[1] != 3 && reading.detecting();
  if (!reading.is(InputFormat::hmetis) && !could_be_triple) {
    readings.push_back({.points = numbers[0], .lines = numbers[1]});
    if (row.size() == 3) readings.back().line_size = code;
  }
  if (!reading.is(InputFormat::header) && (code == 0 || code == 1 || code == 10 || code == 11)) {
    readings.push_back({true, numbers[1], numbers[0], code % 10 == 1, code >= 10});
  }
  // "v k b". With fewer lines than points, it would be too like a line.
  if (!reading.is(InputFormat::hmetis) && row.size() == 3 && code >= numbers[0]) {
    readings.push_back({.points = numbers[0], .lines = code, .line_size = numbers[1]});
  }
  return readings;
}

std::size_t distinct_rows(Rows rows) {
  std::set<std::multiset<std::string_view>> seen;
  for (const Row& row : rows) {
    std::multiset<std::string_view> words;
    for (const std::string_view word : row) words.insert(word);
    seen.insert(std::move(words));
  }
  return seen.size();
}

// Whether the rows are as many as the header says, with or without the repeated ones.
bool counts(std::size_t stated, Rows rows) {
  constexpr std::size_t small_file = 100'000;
  return stated == rows.size() || (stated < rows.size() && 2 * stated >= rows.size() && rows.size() < small_file &&
                                   distinct_rows(rows) == stated);
}

bool points_fit(const Header& header, Rows lines) {
  bool zero = false;
  std::int64_t largest = 0;
  for (Row line : lines) {
    if (header.line_weights) line.drop_front(1);
    if (line.empty() || line.size() != header.line_size.value_or(line.size())) return false;
    for (const std::string_view word : line) {
      zero = zero || whole_number(word) == 0;
      largest = std::max(largest, whole_number(word).value_or(0));
    }
  }
  // A third number makes the row look like a triple, so more must agree: hMETIS counts points from 1.
  return largest + (zero ? 1 : 0) <= header.points && header.points > 0 && !(zero && header.line_weights);
}

bool matches(const Header& header, Rows body, const Reading& reading) {
  if (header.point_weights ? header.rows() != body.size() : !counts(header.lines, body)) return false;
  const Rows lines = header.point_weights ? body.first(header.lines) : body;
  if (lines.empty() || !std::ranges::all_of(body.subspan(lines.size()), [](const Row& row) { return row.size() == 1; }))
    return false;
  const Shape shape = header.line_weights ? Shape::lines : shape_of(lines, {}, reading);
  if (shape == Shape::matrix || shape == Shape::matrix_columns)
    return std::cmp_equal(matrix_width(lines.front()), header.points);
  return (shape != Shape::lines && !header.line_size) || points_fit(header, lines);
}

void read_counted(const Header& header, Rows rows, Draft draft, const Reading& reading) {
  const Row top = rows.front();
  const Rows lines = header.point_weights ? rows.subspan(1, header.lines) : rows.subspan(1);
  draft.row = top.number;
  draft.points = point_count(top[header.hmetis ? 1 : 0], top.number);
  draft.format = header.hmetis ? "hMETIS" : "rows under a header of points and lines";
  const auto numbered = [](const Row& line) { return std::ranges::all_of(line, is_numeral); };
  draft.settled = header.line_weights || (std::ranges::all_of(lines, numbered) && points_fit(header, lines));
  if (header.line_weights || header.point_weights) draft.notes.emplace_back("the weights are ignored");
  if (!header.point_weights && top[0] != top[1] &&
      std::ranges::any_of(lines, [&](const Row& line) { return line.size() <= top.size(); })) {
    reading.doubt(draft,
                  fmt::format("row {}, {}, is taken as a header; if it is a line", top.number, shown(top.text())),
                  InputFormat::plain);
  }
  for (Row& line : lines) line.drop_front(header.line_weights ? 1 : 0);
  draft.settled = draft.settled && (header.line_weights || lines.empty() || matrix_likeness(lines) != Likeness::likely);
  read_shape(lines, std::move(draft), reading);
}

// The points on one row and the lines on the next, above longer rows.
bool read_under_two_row_header(Rows rows, const Draft& draft, const Reading& reading) {
  if (rows.size() < 3 || rows[0].size() != 1 || rows[1].size() != 1 || rows[0].past != rows[1].first ||
      std::ranges::any_of(rows.subspan(2), [](const Row& row) { return row.size() < 2; })) {
    return false;
  }
  const Row joined{rows[0].table, rows[0].first, rows[1].past, rows[0].number};
  for (const Header& header : header_readings(joined, reading)) {
    if (!matches(header, rows.subspan(2), reading)) continue;
    rows[1] = joined;
    read_counted(header, rows.subspan(1), draft, reading);
    return true;
  }
  return false;
}

// Several games, each under its header. Among lines of two points that could happen by chance, so they may have none.
std::vector<Header> chain_of_headers(Rows rows, const Reading& reading) {
  std::vector<Header> chain;
  while (!rows.empty()) {
    const std::vector<Header> readings = header_readings(rows.front(), reading);
    const auto fitting = std::ranges::find_if(readings, [&](const Header& header) {
      if (header.rows() >= rows.size()) return false;
      const Rows body = rows.subspan(1, header.rows());
      const auto like_header = [&](const Row& row) { return row.size() == rows.front().size(); };
      return (!reading.detecting() || std::ranges::none_of(body, like_header)) && matches(header, body, reading);
    });
    if (fitting == readings.end()) return {};
    chain.push_back(*fitting);
    rows = rows.subspan(1 + fitting->rows());
  }
  return chain;
}

void read_demanded_header(Rows rows, const Draft& draft, const Reading& reading) {
  const Row& top = rows.front();
  if (top.size() == 1 && reading.is(InputFormat::header)) {
    Draft sized = draft;
    sized.points = point_count(top[0], top.number);
    sized.format = "rows under the number of points";
    read_shape(rows.subspan(1), std::move(sized), reading);
    return;
  }
  const std::vector<Header> readings = header_readings(top, reading);
  if (readings.empty()) {
    refuse(top.number, fmt::format("the header must be {}, not {}",
                                   reading.is(InputFormat::hmetis) ? "'lines points', and perhaps the code 1, 10 or 11"
                                                                   : "'points lines'",
                                   shown(top.text())));
  }
  if (readings.front().rows() != rows.size() - 1) {
    refuse(top.number, fmt::format("the header {} promises {} rows, but {} follow", shown(top.text()),
                                   readings.front().rows(), rows.size() - 1));
  }
  read_counted(readings.front(), rows, draft, reading);
}

// A short first row above longer ones is suspect even if it does not count them, as when a file has been cut.
void doubt_first_row(Rows rows, Draft& draft, const Reading& reading) {
  const Row& top = rows.front();
  const bool like_weighted = top.size() == 3 && whole_number(top[2]) >= 10 && rows.back().size() == 1;
  if (like_weighted && std::ranges::any_of(header_readings(top, reading), &Header::hmetis)) {
    reading.doubt(
        draft,
        fmt::format("row {} is taken as a line, since it does not count the rows below; if it is a header", top.number),
        InputFormat::hmetis);
  }
  if (top.size() > 2 || rows.size() < 2 || !std::ranges::all_of(top, is_numeral)) return;
  if (std::ranges::any_of(rows.subspan(1), [](const Row& row) { return row.size() <= 2; })) return;
  const auto holds_all = [&](auto word) {
    return points_fit({.points = whole_number(word).value_or(0)}, rows.subspan(1));
  };
  if (!std::ranges::any_of(top, holds_all)) return;
  const std::string mismatch =
      top.size() == 2 ? fmt::format(", since it does not count the {} rows below", rows.size() - 1) : "";
  if (top.size() == 2 && top[0] == top[1]) {
    refuse(top.number,
           fmt::format("{} is neither a line of different points nor a header that counts the {} rows below",
                       shown(top.text()), rows.size() - 1));
  }
  reading.doubt(
      draft,
      fmt::format("row {}, {}, is taken as a line{}; if it is a header", top.number, shown(top.text()), mismatch),
      InputFormat::header);
}

bool is_pace_comment(std::string_view row) {
  row = trimmed(row, padding);
  return row.starts_with('c') && (row.size() == 1 || !is_alphanumeric(row[1]));
}

bool is_pace_header(const Row& row) {
  return row.size() == 4 && row[0] == "p" && longest_letter_run(row[1]) >= 2 && is_numeral(row[2]) &&
         is_numeral(row[3]);
}

}  // namespace

bool read_under_header(Rows rows, Draft& draft, const Reading& reading) {
  const bool demanded = reading.is(InputFormat::header) || reading.is(InputFormat::hmetis);
  const bool ruled_out = draft.settled || reading.is(InputFormat::plain) || reading.is(InputFormat::rows) ||
                         reading.is(InputFormat::names);
  if (ruled_out && !demanded) return false;
  for (const Header& header : header_readings(rows.front(), reading)) {
    if (!matches(header, rows.subspan(1), reading)) continue;
    read_counted(header, rows, draft, reading);
    return true;
  }
  if (read_under_two_row_header(rows, draft, reading)) return true;
  const std::vector<Header> chain = chain_of_headers(rows, reading);
  for (const Header& header : chain) {
    read_counted(header, rows.first(1 + header.rows()), draft, reading);
    rows = rows.subspan(1 + header.rows());
  }
  if (chain.empty() && demanded) read_demanded_header(rows, draft, reading);
  if (chain.empty() && reading.detecting()) doubt_first_row(rows, draft, reading);
  return demanded || !chain.empty();
}

bool looks_like_pace(Text text) {
  bool found = false;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (found || !trimmed(row, padding).starts_with('p')) return;
    Table table;
    table.add_split(row, number);
    found = !table.rows().empty() && is_pace_header(table.rows().front());
  });
  return found;
}

void read_pace(Text text, Draft draft, const Reading& reading) {
  Table table;
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (is_data_row(row) && !is_pace_comment(row)) table.add_split(row, number);
  });
  const Rows rows = table.rows();
  auto top = std::ranges::find_if(
      rows, [](const Row& row) { return is_pace_header(row) || std::ranges::all_of(row, is_numeral); });
  if (top == rows.end() || !is_pace_header(*top))
    refuse(top == rows.end() ? text.first_row : top->number,
           "the lines must come after a header such as 'p hs POINTS LINES'");
  draft.format = "PACE";
  while (top != rows.end()) {
    const std::string_view problem = (*top)[1];
    if (!is_one_of(problem, {"hs", "htd", "ds", "tw", "td", "tdp", "tww", "cep", "edge", "edges", "col"})) {
      refuse(top->number,
             "the problem must be one on hypergraphs or graphs, such as hs, htd, tw or edge, not " + shown(problem));
    }
    const Rows lines(top + 1, std::find_if(top + 1, rows.end(), is_pace_header));
    for (Row& line : lines) line.drop_front(problem == "htd" || line[0] == "e" ? 1 : 0);
    if (!counts(whole_number((*top)[3]).value_or(huge), lines)) {
      refuse(top->number, fmt::format("the header promises {} lines, but {} follow", shown((*top)[3]), lines.size()));
    }
    draft.row = top->number;
    draft.points = point_count((*top)[2], top->number);
    reading.deliver_rows(lines, draft);
    top += std::ssize(lines) + 1;
  }
}

}  // namespace avoidance::formats
