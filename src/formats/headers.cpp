// Rows under a header that counts them: "points lines", hMETIS ("lines points [weights]"), METIS ("vertices edges")
// and PACE ("p hs points lines").
#include <set>
#include <utility>

#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

// One way to read a row of numbers as a header.
struct Header {
  std::int64_t points = 0;
  std::int64_t lines = 0;
  std::optional<std::size_t> line_size;
  bool line_weights = false;   // each line starts with its weight
  bool point_weights = false;  // the lines are followed by a row for each point
  Rows body;

  std::size_t rows() const { return lines + (point_weights ? points : 0); }
};

std::vector<Header> header_readings(const Row& row, InputFormat layout, bool demanded) {
  if (row.size() > 5 || !std::ranges::all_of(row, [](auto word) { return whole_number(word).has_value(); })) return {};
  std::array<std::int64_t, 5> numbers{};
  std::ranges::transform(row, numbers.begin(),
                         [](auto word) { return std::min<std::int64_t>(*whole_number(word), INT32_MAX); });
  const auto [a, b, c, d, lambda] = numbers;
  std::vector<Header> readings;
  if (layout == InputFormat::hmetis) {
    if ((row.size() == 2 || row.size() == 3) && c % 10 <= 1 && c <= 11)
      readings.push_back({b, a, {}, c % 10 == 1, c >= 10});
    return readings;
  }
  if (row.size() == 2) readings.push_back({a, b});
  if (row.size() == 3 && (c != 3 || b >= a || b == 3 || demanded)) readings.push_back({a, b, c});  // v b k
  if (row.size() == 3 && c >= a) readings.push_back({a, c, b});          // v k b, unless too like a line
  if (row.size() == 5 && b * d == a * c) readings.push_back({a, b, d});  // v b r k lambda
  return readings;
}

// Whether the rows are as many as the header says, with or without the repeated ones.
bool counts(std::size_t stated, Rows rows) {
  constexpr std::size_t small_file = 100'000;
  if (stated >= rows.size() || 2 * stated < rows.size() || rows.size() > small_file) return stated == rows.size();
  std::set<std::multiset<std::string_view>> distinct;
  for (const Row& row : rows) distinct.emplace(row.begin(), row.end());
  return distinct.size() == stated;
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

bool matches(const Header& header) {
  const Rows body = header.body;
  if (header.point_weights ? header.rows() != body.size() : !counts(header.lines, body)) return false;
  const Rows lines = header.point_weights ? body.first(header.lines) : body;
  if (lines.empty() || !std::ranges::all_of(body.subspan(lines.size()), [](const Row& row) { return row.size() == 1; }))
    return false;
  if (header.line_weights) return points_fit(header, lines);
  if (matrix_fit(lines) == Fit::likely) return std::cmp_equal(matrix_width(lines.front()), header.points);
  return points_fit(header, lines) || (!header.line_size && packed_fit(lines) == Fit::likely);
}

// The headers that account for all the rows: one, perhaps written on two rows, or one for each of several games.
// Among lines as long as a header, several could fit by chance, so those games may have no such line.
std::vector<Header> headers_of(Rows rows, InputFormat layout, bool demanded) {
  const auto is_short = [](const Row& row) { return row.size() < 2; };
  const bool two_rows = rows.size() > 2 && rows[0].size() == 1 && rows[1].size() == 1 &&
                        rows[0].past == rows[1].first && std::ranges::none_of(rows.subspan(2), is_short);
  const Row top{rows[0].table, rows[0].first, rows[two_rows ? 1 : 0].past, rows[0].number};
  for (Header& header : header_readings(top, layout, demanded)) {
    header.body = rows.subspan(two_rows ? 2 : 1);
    if (matches(header)) return {header};
  }
  std::vector<Header> chain;
  while (!rows.empty()) {
    std::vector<Header> readings = header_readings(rows[0], layout, demanded);
    const auto fitting = std::ranges::find_if(readings, [&](Header& header) {
      if (header.rows() >= rows.size()) return false;
      header.body = rows.subspan(1, header.rows());
      const auto like_header = [&](const Row& row) { return row.size() == rows[0].size(); };
      return (demanded || std::ranges::none_of(header.body, like_header)) && matches(header);
    });
    if (fitting == readings.end()) return {};
    chain.push_back(*fitting);
    rows = rows.subspan(1 + fitting->rows());
  }
  return chain;
}

}  // namespace

bool has_header(Rows rows, InputFormat layout) { return !headers_of(rows, layout, false).empty(); }

Games read_under_header(Rows rows, InputFormat layout, Draft draft) {
  const bool hmetis = layout == InputFormat::hmetis;
  const Row& top = rows.front();
  std::vector<Header> headers = headers_of(rows, layout, draft.is(layout));
  if (headers.empty()) {  // only a flag leads here, so the lines can say what is wrong with them
    headers = header_readings(top, layout, true);
    if (top.size() == 1 && !hmetis) headers = {{point_count(top[0], top.number), std::ssize(rows) - 1}};
    if (headers.empty())
      refuse(top.number, "the header must be {}, not {}",
             hmetis ? "'lines points', and perhaps the code 1, 10 or 11" : "'points lines'", shown(top.text()));
    if (headers[0].rows() != rows.size() - 1)
      refuse(top.number, "the header {} promises {} rows, but {} follow", shown(top.text()), headers[0].rows(),
             rows.size() - 1);
    headers.resize(1);
    headers[0].body = rows.subspan(1);
  }
  draft.format = hmetis ? "hMETIS" : "rows under a header of points and lines";
  draft.bare_words = false;
  Games games;
  for (const Header& header : headers) {
    std::vector<Row> lines(header.body.begin(), header.body.end() - (header.point_weights ? header.points : 0));
    const auto numbered = [](const Row& line) { return std::ranges::all_of(line, is_numeral); };
    Draft own = draft;
    own.points = point_count(std::to_string(header.points), top.number);
    own.settled =
        header.line_weights || draft.is(InputFormat::hmetis) ||
        (std::ranges::all_of(lines, numbered) && points_fit(header, lines) && matrix_fit(lines) != Fit::likely);
    if (header.line_weights || header.point_weights) own.notes.emplace_back("the weights are ignored");
    for (Row& line : lines) line.drop_front(header.line_weights ? 1 : 0);
    append(games, read_shape(lines, std::move(own)));
  }
  return games;
}

// Row k below the header lists the neighbours of vertex k, and is blank if there are none. The header's third number
// says which weights stand among them.
Games read_metis(Rows rows, Draft draft) {
  const Row& top = rows.front();
  const auto field = [&](std::size_t place, int absent) {
    return place < top.size() ? whole_number(top[place]).value_or(huge) : absent;
  };
  const int points = point_count(top[0], top.number);
  const std::int64_t code = field(2, 0);
  const std::size_t skipped = code / 100 + (code / 10 % 10 == 1 ? field(3, 1) : 0);
  std::set<PointList> arcs;
  for (std::size_t place = 1; place < rows.size(); ++place) {
    const Row& row = rows[place];
    const auto vertex = std::max<std::int64_t>(1, std::ssize(rows) == points + 1 ? place : row.number - top.number);
    for (std::size_t column = skipped; column < row.size(); column += code % 10 == 1 ? 2 : 1) {
      const std::int64_t other = whole_number(row[column]).value_or(0);
      if (other < 1 || other > points || vertex > points || other == vertex)
        refuse(row.number, "a neighbour must be another of the {} vertices, not {}", points, shown(row[column]));
      arcs.insert({static_cast<int>(vertex) - 1, static_cast<int>(other) - 1});
    }
  }
  SetFamily edges;
  std::ranges::copy_if(arcs, std::back_inserter(edges), [&](const PointList& arc) {
    return arc[0] < arc[1] && arcs.contains({arc[1], arc[0]});
  });
  if (arcs.size() != 2 * edges.size() || field(1, -1) != std::ssize(edges))
    refuse(top.number, "the header {} must count the vertices and the edges, each listed at both ends",
           shown(top.text()));
  draft.format = "a METIS graph";
  return draft.game(points, std::move(edges));
}

// A first row that is shorter than all the others is an odd line.
Fit headless_fit(Rows rows) {
  if (!std::ranges::all_of(rows.back(), is_numeral)) return Fit::none;
  return std::ranges::all_of(rows.subspan(1), [&](const Row& row) { return row.size() > rows[0].size(); })
             ? Fit::remote
             : Fit::possible;
}

// Such a row is suspect even if it does not count the others, as when a file has been cut.
Games read_headless(Rows rows, Draft draft) {
  if (rows.size() < 2 || draft.settled || !draft.detecting() || !std::ranges::all_of(rows[0], is_numeral))
    return read_shape(rows, std::move(draft));
  const Row& top = rows.front();
  const auto holds_all = [&](auto word) { return points_fit({whole_number(word).value_or(0)}, rows.subspan(1)); };
  const bool weighted = top.size() == 3 && is_one_of(top[2], {"10", "11"}) && rows.back().size() == 1;
  const bool suspect = top.size() <= 2 && headless_fit(rows) == Fit::remote && std::ranges::any_of(top, holds_all);
  if (suspect && top.size() == 2 && top[0] == top[1])
    refuse(top.number, "{} is neither a line of different points nor a header that counts the {} rows below",
           shown(top.text()), rows.size() - 1);
  if (suspect || weighted)
    draft.doubt(weighted ? InputFormat::hmetis : InputFormat::header,
                "row {} does not count the rows below, so it is taken as a line; if it is a header", top.number);
  return read_shape(rows, std::move(draft));
}

bool is_pace(Text text) {
  static const Pattern header(R"((?m)^[ \t,;"]*p[ \t,;]+[a-z]{2,}[ \t,;]+\d+[ \t,;]+\d+[ \t,;"]*$)");
  return header.find(text.characters).has_value();
}

Games read_pace(Text text, Draft draft) {
  Table table(draft.limits);
  text.for_each_row([&](std::string_view row, std::size_t number) {
    if (is_data_row(row) && !trimmed(row, padding).starts_with('c')) table.add_split(row, number);
  });
  const Rows rows = table.rows();
  const auto is_header = [](const Row& row) { return row.size() == 4 && row[0] == "p"; };
  auto top = std::ranges::find_if(
      rows, [&](const Row& row) { return is_header(row) || row[0] == "e" || std::ranges::all_of(row, is_numeral); });
  if (top == rows.end() || !is_header(*top))
    refuse(top == rows.end() ? text.first_row : top->number,
           "the lines must come after a header such as 'p hs POINTS LINES'");
  draft.format = "PACE";
  Games games;
  while (top != rows.end()) {
    const std::string_view problem = (*top)[1];
    if (!is_one_of(problem, {"hs", "htd", "ds", "tw", "td", "tdp", "tww", "cep", "edge", "edges", "col"}))
      refuse(top->number,
             "the problem must be one on hypergraphs or graphs, such as hs, htd, tw or edge, not " + shown(problem));
    const Rows lines(top + 1, std::find_if(top + 1, rows.end(), is_header));
    Draft own = draft;
    for (Row& line : lines) {
      line.drop_front(problem == "htd" || line[0] == "e" ? 1 : 0);
      if (problem.starts_with('h') || line.size() == 2) continue;
      if (line.size() != 3 || !is_numeral(line[0]))
        refuse(line.number, "an edge must be two vertices, and perhaps a weight, not " + shown(line.text()));
      --line.past;
      own.notes = {"the weights are ignored"};
    }
    if (!counts(whole_number((*top)[3]).value_or(huge), lines))
      refuse(top->number, "the header promises {} lines, but {} follow", shown((*top)[3]), lines.size());
    own.row = top->number;
    own.points = point_count((*top)[2], top->number);
    append(games, own.game(lines));
    top += std::ssize(lines) + 1;
  }
  return games;
}

}  // namespace avoidance::formats
