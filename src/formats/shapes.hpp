// The ways in which rows of words can hold lines: one line a row, packed words, or a matrix.
#pragma once

#include "formats/draft.hpp"

namespace avoidance::formats {

enum class Shape { lines, hyphenated, packed, packed_columns, matrix, matrix_columns };

// The shape that the user chose, or else the one that the rows look like.
Shape shape_of(Rows rows, const Draft& draft, const Reading& reading);
// Reads the rows in that shape. A `heading` above a matrix may name its columns.
void read_shape(Rows rows, Draft draft, const Reading& reading, const Row& heading = {});
// Each row is the name of a line and one of its points.
void read_incidences(Rows pairs, Draft draft, const Reading& reading);

enum class Likeness { impossible, possible, likely };

Likeness matrix_likeness(Rows rows);
// The entries in a row of a matrix.
std::size_t matrix_width(const Row& row);
void read_matrix(Rows rows, bool by_columns, const Row& heading, Draft draft, const Reading& reading);

Likeness packed_likeness(Rows rows);
bool looks_like_packed_columns(Rows rows);
void read_packed(Rows rows, bool by_columns, Draft draft, const Reading& reading);

}  // namespace avoidance::formats
