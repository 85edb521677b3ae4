// Incidence matrices: rows such as "1 1 0 1" or "1101".
#include <fmt/core.h>

#include <set>

#include "formats/readers.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

bool is_bit_string(const Row& row) { return row.size() == 1 && std::ranges::all_of(row[0], is_digit); }

std::string_view matrix_entry(const Row& row, std::size_t column, bool bit_string) {
  return bit_string ? row[0].substr(column, 1) : row[column];
}

// GAP shows a zero as a dot, and a spreadsheet may hold truth values. Anything else gives more than 1.
std::int64_t entry_value(std::string_view entry) {
  if (const std::optional<std::int64_t> number = whole_number(entry)) return *number;
  if (is_one_of(entry, {".", "FALSE", "False", "false"})) return 0;
  return is_one_of(entry, {"TRUE", "True", "true"}) ? 1 : huge;
}

// For each row, the columns that hold a 1.
SetFamily ones_by_row(Rows rows, std::size_t width, const Limits& limits) {
  SetFamily sets(rows.size());
  for (std::size_t place = 0; place < rows.size(); ++place) {
    if (place % 4096 == 0) limits.check();
    const Row& row = rows[place];
    if (matrix_width(row) != width) {
      refuse(row.number, fmt::format("the matrix's first row has {} entries, so this one must too, not {}", width,
                                     matrix_width(row)));
    }
    const bool bit_string = is_bit_string(row);
    for (std::size_t column = 0; column < width; ++column) {
      const std::string_view entry = matrix_entry(row, column, bit_string);
      const std::int64_t value = entry_value(entry);
      if (value > 1) refuse(row.number, "an entry of an incidence matrix must be 0 or 1, not " + shown(entry));
      if (value == 1) sets[place].push_back(static_cast<int>(column));
    }
  }
  return sets;
}

SetFamily transposed(const SetFamily& sets, std::size_t width) {
  SetFamily columns(width);
  for (std::size_t place = 0; place < sets.size(); ++place) {
    for (const int column : sets[place]) columns[column].push_back(static_cast<int>(place));
  }
  return columns;
}

Games read_ones(Rows rows, bool by_columns, Draft draft, const Reading& reading) {
  const std::size_t width = rows.empty() ? 0 : matrix_width(rows.front());
  const std::size_t points = by_columns ? rows.size() : width;
  const std::string other_way =
      by_columns ? "" : "; if its columns are the lines, use " + reading.flag(InputFormat::matrix_columns);
  if (points > max_points)
    refuse(rows[0].number,
           fmt::format("the matrix has {} points, and at most {} are allowed{}", points, max_points, other_way));
  SetFamily lines = ones_by_row(rows, width, reading.limits);
  bool adjacency = rows.size() == width && lines == transposed(lines, width);
  if (by_columns) lines = transposed(lines, width);
  for (std::size_t place = 0; place < lines.size(); ++place) {
    adjacency = adjacency && !std::ranges::binary_search(lines[place], static_cast<int>(place));
    if (!lines[place].empty()) continue;
    refuse(rows[by_columns ? 0 : place].number,
           fmt::format("the matrix's {} has no 1, and a line needs at least one point{}",
                       by_columns ? fmt::format("column {}", place + 1) : "row", other_way));
  }
  if (adjacency)
    reading.doubt(draft, "this could be a graph's adjacency matrix, which is not read; if its rows are lines",
                  InputFormat::matrix);
  Row heading = draft.heading;
  if (heading.size() == width + 1) heading.drop_front(1);
  if (!by_columns && heading.size() == width) draft.labels.assign(heading.begin(), heading.end());
  if (draft.labels.size() != points || std::set(draft.labels.begin(), draft.labels.end()).size() != points)
    draft.labels.clear();
  draft.format = by_columns ? "an incidence matrix, one line a column" : "an incidence matrix, one line a row";
  return reading.game(static_cast<int>(points), std::move(lines), std::move(draft));
}

}  // namespace

std::size_t matrix_width(const Row& row) { return is_bit_string(row) ? row[0].size() : row.size(); }

// Three entries from 0 and 1 repeat a point, so they are no line. A few other entries are then slips in a matrix.
Fit matrix_fit(Rows rows, const Reading& /*reading*/) {
  std::size_t entries = 0;
  std::size_t bits = 0;
  std::size_t most_bits = 0;
  bool even = true;
  bool varied = false;
  for (const Row& row : rows) {
    const std::size_t width = matrix_width(row);
    const bool bit_string = is_bit_string(row);
    std::size_t row_bits = 0;
    for (std::size_t column = 0; column < width; ++column) {
      row_bits += entry_value(matrix_entry(row, column, bit_string)) <= 1 ? 1 : 0;
    }
    entries += width;
    if (entries > 4096 && 2 * (bits + row_bits) < entries) return Fit::none;
    bits += row_bits;
    most_bits = std::max(most_bits, row_bits);
    even = even && width == matrix_width(rows.front());
    varied = varied || !std::ranges::equal(row, rows.front());
  }
  if (most_bits >= 3 && 8 * bits >= 7 * entries && (even || 3 * rows.size() <= entries)) return Fit::likely;
  if (bits < entries || !even || most_bits < 2) return Fit::none;
  return varied ? Fit::likely : Fit::possible;
}

Games read_matrix(Rows rows, Draft draft, const Reading& reading) {
  return read_ones(rows, false, std::move(draft), reading);
}
Games read_matrix_columns(Rows rows, Draft draft, const Reading& reading) {
  return read_ones(rows, true, std::move(draft), reading);
}

}  // namespace avoidance::formats
