// Incidence matrices: rows such as "1 1 0 1" or "1101".
#include <fmt/core.h>

#include <set>

#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

bool is_bit_string(const Row& row) { return row.size() == 1 && std::ranges::all_of(row[0], is_digit); }

// Calls visit(entry, its value). GAP shows a zero as a dot, and a spreadsheet may hold truth values.
template <class Visit>
void for_each_entry(const Row& row, Visit visit) {
  const bool bit_string = is_bit_string(row);
  for (std::size_t column = 0, width = matrix_width(row); column < width; ++column) {
    const std::string_view entry = bit_string ? row[0].substr(column, 1) : row[column];
    const std::optional<std::int64_t> number = whole_number(entry);
    visit(entry, number                                      ? *number
                 : entry == "." || keyword(entry) == "false" ? 0
                 : keyword(entry) == "true"                  ? 1
                                                             : huge);
  }
}

SetFamily transposed(const SetFamily& sets, std::size_t width) {
  SetFamily columns(width);
  for (std::size_t place = 0; place < sets.size(); ++place) {
    for (const int column : sets[place]) columns[column].push_back(static_cast<int>(place));
  }
  return columns;
}

}  // namespace

std::size_t matrix_width(const Row& row) { return is_bit_string(row) ? row[0].size() : row.size(); }

// Three entries from 0 and 1 repeat a point, so they are no line. A few other entries are then slips in a matrix.
Fit matrix_fit(Rows rows) {
  std::size_t entries = 0;
  std::size_t bits = 0;
  std::size_t most_bits = 0;
  bool even = true;
  bool varied = false;
  for (const Row& row : rows) {
    const std::size_t width = matrix_width(row);
    std::size_t row_bits = 0;
    for_each_entry(row, [&](std::string_view /*entry*/, std::int64_t value) { row_bits += value <= 1 ? 1 : 0; });
    entries += width;
    if (entries > 4096 && 2 * (bits + row_bits) < entries) return Fit::none;
    bits += row_bits;
    most_bits = std::max(most_bits, row_bits);
    even = even && width == matrix_width(rows.front());
    varied = varied || !std::ranges::equal(row, rows.front());
  }
  if (most_bits >= 3 && 8 * bits >= 7 * entries && (even || 3 * rows.size() <= entries)) return Fit::likely;
  if (bits < entries || !even || entries < 2) return Fit::none;
  return varied && most_bits > 1 ? Fit::likely : Fit::possible;
}

Games read_matrix(Rows rows, bool by_columns, Draft draft) {
  const std::size_t width = rows.empty() ? 0 : matrix_width(rows.front());
  const std::size_t points = by_columns ? rows.size() : width;
  const std::string other_way =
      by_columns ? "" : "; if its columns are the lines, use " + draft.flag(InputFormat::matrix_columns);
  if (points > max_points)
    refuse(rows[0].number, "the matrix has {} points, and at most {} are allowed{}", points, max_points, other_way);
  SetFamily lines;
  for (const Row& row : rows) {
    if (lines.size() % 4096 == 0) draft.limits->check();
    if (matrix_width(row) != width)
      refuse(row.number, "the matrix's first row has {} entries, so this one must too, not {}", width,
             matrix_width(row));
    for_each_entry(row,
                   [&, &ones = lines.emplace_back(), column = 0](std::string_view entry, std::int64_t value) mutable {
                     if (value > 1)
                       refuse(row.number, "an entry of an incidence matrix must be 0 or 1, not " + shown(entry));
                     if (value == 1) ones.push_back(column);
                     ++column;
                   });
  }
  bool adjacency = rows.size() == width && lines == transposed(lines, width);
  if (by_columns) lines = transposed(lines, width);
  for (std::size_t place = 0; place < lines.size(); ++place) {
    adjacency = adjacency && !std::ranges::binary_search(lines[place], static_cast<int>(place));
    if (!lines[place].empty()) continue;
    refuse(rows[by_columns ? 0 : place].number, "the matrix's {} has no 1, and a line needs at least one point{}",
           by_columns ? fmt::format("column {}", place + 1) : "row", other_way);
  }
  if (adjacency)
    draft.doubt(InputFormat::matrix,
                "this could be a graph's adjacency matrix, which is not read; if its rows are lines");
  Row heading = draft.heading;
  if (heading.size() == width + 1) heading.drop_front(1);
  if (!by_columns && heading.size() == width) draft.labels.assign(heading.begin(), heading.end());
  if (draft.labels.size() != points || std::set(draft.labels.begin(), draft.labels.end()).size() != points)
    draft.labels.clear();
  draft.format = by_columns ? "an incidence matrix, one line a column" : "an incidence matrix, one line a row";
  return draft.game(static_cast<int>(points), std::move(lines));
}

}  // namespace avoidance::formats
