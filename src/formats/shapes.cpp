#include "formats/shapes.hpp"

#include <unordered_set>

#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// Base lines are packed if their characters are points of the group, and the words themselves are not.
bool are_packed_base_lines(Rows rows, Generators& group) {
  if (packed_likeness(rows) != Likeness::likely) return false;
  std::unordered_set<std::string_view> names;
  for (const Row& cycle : group.cycles.rows()) {
    for (const std::string_view word : cycle) names.insert(word);
  }
  const auto is_point = [&](std::string_view word) {
    return names.contains(word) || (group.degree > 0 && whole_number(word).value_or(huge) <= group.degree);
  };
  const auto is_packed = [&](std::string_view word) {
    for (std::size_t at = 0; at < word.size(); ++at) {
      if (!is_point(word.substr(at, 1))) return false;
    }
    return !is_point(word);
  };
  return std::ranges::all_of(rows, [&](const Row& row) { return std::ranges::all_of(row, is_packed); });
}

// "1-2-4", alone on its row.
bool is_hyphenated(const Row& row) {
  return row.size() == 1 && is_alphanumeric(row[0].front()) && is_alphanumeric(row[0].back()) && contains(row[0], "-");
}

void read_hyphenated(Rows rows, Draft draft, const Reading& reading) {
  Table lines;
  for (const Row& row : rows) {
    lines.start_row(row.number);
    for (const std::string_view point : split(row[0], "-")) lines.add_word(point);
  }
  draft.format = "rows of points joined by hyphens";
  reading.doubt(draft, "if " + shown(rows.front()[0]) + " is one point", InputFormat::plain);
  reading.deliver_rows(lines.rows(), std::move(draft));
}

}  // namespace

Shape shape_of(Rows rows, const Draft& draft, const Reading& reading) {
  switch (reading.options.format) {
    case InputFormat::packed:
      return Shape::packed;
    case InputFormat::packed_columns:
      return Shape::packed_columns;
    case InputFormat::matrix:
      return Shape::matrix;
    case InputFormat::matrix_columns:
      return Shape::matrix_columns;
    case InputFormat::plain:
    case InputFormat::rows:
    case InputFormat::names:
    case InputFormat::hmetis:
      return Shape::lines;
    default:
      break;
  }
  if (draft.settled || rows.empty()) return Shape::lines;
  if (draft.group) return are_packed_base_lines(rows, *draft.group) ? Shape::packed : Shape::lines;
  if (std::ranges::all_of(rows, is_hyphenated)) return Shape::hyphenated;
  if (matrix_likeness(rows) == Likeness::likely) return Shape::matrix;
  if (looks_like_packed_columns(rows)) return Shape::packed_columns;
  return packed_likeness(rows) == Likeness::likely ? Shape::packed : Shape::lines;
}

void read_shape(Rows rows, Draft draft, const Reading& reading, const Row& heading) {
  const Shape shape = shape_of(rows, draft, reading);
  if (shape == Shape::matrix || shape == Shape::matrix_columns) {
    read_matrix(rows, shape == Shape::matrix_columns, heading, std::move(draft), reading);
    return;
  }
  if (shape == Shape::hyphenated) {
    read_hyphenated(rows, std::move(draft), reading);
    return;
  }
  if (shape != Shape::lines) {
    read_packed(rows, shape == Shape::packed_columns, std::move(draft), reading);
    return;
  }
  if (!rows.empty() && !draft.group) {
    const bool wide = matrix_width(rows.front()) > 2;
    if ((!draft.settled || wide) && matrix_likeness(rows) != Likeness::impossible) {
      reading.doubt(draft, "if the rows are those of an incidence matrix", InputFormat::matrix);
    } else if (!draft.settled && packed_likeness(rows) != Likeness::impossible) {
      reading.doubt(draft, "if each character is a point, as in " + shown(rows.front()[0]), InputFormat::packed);
    }
  }
  reading.deliver_rows(rows, std::move(draft));
}

void read_incidences(Rows pairs, Draft draft, const Reading& reading) {
  for (const Row& pair : pairs) {
    if (pair.size() != 2) refuse(pair.number, "a row must name a line and a point, not " + shown(pair.text()));
  }
  std::ranges::stable_sort(pairs, {}, [](const Row& pair) { return pair[0]; });
  Table lines;
  for (std::size_t place = 0; place < pairs.size(); ++place) {
    if (place == 0 || pairs[place][0] != pairs[place - 1][0]) lines.start_row(pairs[place].number);
    lines.add_word(pairs[place][1]);
  }
  reading.deliver_rows(lines.rows(), std::move(draft));
}

}  // namespace avoidance::formats
