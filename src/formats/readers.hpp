// The readers. Each gives the games of all that it is handed, starting from what the draft already says, or declines
// by throwing InputError with its reason. readers.cpp chooses among those of a text, and row_readers.cpp among those
// of rows.
#pragma once

#include "formats/draft.hpp"

namespace avoidance::formats {

// Any text that is neither a stream of graphs nor cut further by "# points:" rows.
Games read_text(Text text, Draft draft, const Reading& reading);

// Formats with a signature.
bool is_xml(Text text);
Games read_xml(Text text, Draft draft, const Reading& reading);
bool is_pg(Text text);
Games read_pg(Text text, Draft draft, const Reading& reading);
bool is_pace(Text text);
Games read_pace(Text text, Draft draft, const Reading& reading);
bool is_monomials(Text text);
Games read_monomials(Text text, Draft draft, const Reading& reading);
bool is_headed_table(Text text);
Games read_headed_table(Text text, Draft draft, const Reading& reading);
bool is_lists(Text text);
Games read_lists(Text text, Draft draft, const Reading& reading);
// Judges by the rows that it is given, which may be only the first few.
bool looks_like_graph6(Text text);
Games read_graph6_row(std::string_view row, std::size_t number, const Reading& reading);

// Rows of words, with any titles and names of rows.
Games read_rows(Text text, Draft draft, const Reading& reading);
// Rows without those, perhaps under a header of numbers.
Games read_counted_rows(Rows rows, Draft draft, const Reading& reading);
// Rows without a header either: lines, packed words or a matrix.
Games read_shape(Rows rows, Draft draft, const Reading& reading);
// Each row is the name of a line and one of its points.
Games read_incidences(Rows pairs, Draft draft, const Reading& reading);
// Whether the headings are of one kind, as in "p1,p2,p3" and "source,target".
bool are_alike(const Row& headings);

// Rows have no signature, only a look. A `remote` reading is worth a doubt only if its game is tidy: every point is in
// a line, and no line holds another.
enum class Fit { none, remote, possible, likely };

Fit header_fit(Rows rows, const Reading& reading);
Games read_header(Rows rows, Draft draft, const Reading& reading);
Fit hmetis_fit(Rows rows, const Reading& reading);
Games read_hmetis(Rows rows, Draft draft, const Reading& reading);
Fit metis_fit(Rows rows, const Reading& reading);
Games read_metis(Rows rows, Draft draft, const Reading& reading);
Fit headless_fit(Rows rows, const Reading& reading);
Games read_headless(Rows rows, Draft draft, const Reading& reading);

// The entries in a row of a matrix.
std::size_t matrix_width(const Row& row);
Fit matrix_fit(Rows rows, const Reading& reading);
Games read_matrix(Rows rows, Draft draft, const Reading& reading);
Games read_matrix_columns(Rows rows, Draft draft, const Reading& reading);
Fit packed_fit(Rows rows, const Reading& reading);
Games read_packed(Rows rows, Draft draft, const Reading& reading);
Fit packed_columns_fit(Rows rows, const Reading& reading);
Games read_packed_columns(Rows rows, Draft draft, const Reading& reading);
Fit packed_designs_fit(Rows rows, const Reading& reading);
Games read_packed_designs(Rows rows, Draft draft, const Reading& reading);

}  // namespace avoidance::formats
