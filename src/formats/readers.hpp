// The readers. Each gives the games of all that it is handed, starting from what the draft already says, or declines
// by throwing InputError with its reason. readers.cpp chooses among those of a text, and row_readers.cpp among those
// of rows.
#pragma once

#include "formats/draft.hpp"

namespace avoidance::formats {

// Any text that is neither a stream of graphs nor cut further by "# points:" rows.
Games read_text(Text text, Draft draft);

// Formats with a signature.
bool is_xml(Text text);
Games read_xml(Text text, Draft draft);
bool is_pg(Text text);
Games read_pg(Text text, Draft draft);
bool is_pace(Text text);
Games read_pace(Text text, Draft draft);
bool is_monomials(Text text);
Games read_monomials(Text text, Draft draft);
bool is_headed_table(Text text);
Games read_headed_table(Text text, Draft draft);
bool is_lists(Text text);
Games read_lists(Text text, Draft draft);
// Judges by the rows that it is given, which may be only the first few.
bool looks_like_graph6(Text text);
Games read_graph6_row(std::string_view row, Draft draft);

// Rows of words, with any titles and names of rows.
Games read_rows(Text text, Draft draft);
// Rows without those, perhaps under a header of numbers.
Games read_counted_rows(Rows rows, Draft draft);
// Rows without a header either: lines, packed words or a matrix.
Games read_shape(Rows rows, Draft draft);
// Each row is the name of a line and one of its points.
Games read_incidences(Rows pairs, Draft draft);

// Rows have no signature, only a look. A `remote` reading is worth a doubt only if its game is tidy: every point is in
// a line, and no line holds another.
enum class Fit { none, remote, possible, likely };

// `layout` is header or hmetis.
bool has_header(Rows rows, InputFormat layout);
Games read_under_header(Rows rows, InputFormat layout, Draft draft);
Games read_metis(Rows rows, Draft draft);
Fit headless_fit(Rows rows);
Games read_headless(Rows rows, Draft draft);

// The entries in a row of a matrix.
std::size_t matrix_width(const Row& row);
Fit matrix_fit(Rows rows);
Games read_matrix(Rows rows, bool by_columns, Draft draft);
Fit packed_fit(Rows rows);
Games read_packed(Rows rows, Draft draft);
Fit packed_columns_fit(Rows rows);
Games read_packed_columns(Rows rows, Draft draft);
Fit packed_designs_fit(Rows rows);
Games read_packed_designs(Rows rows, Draft draft);

}  // namespace avoidance::formats
