// One reader for each syntax. Each hands over the games of a text, starting from what the draft already says.
#pragma once

#include "formats/draft.hpp"

namespace avoidance::formats {

// Rows of words, with any titles and headers.
void read_rows(Text text, Draft draft, const Reading& reading);

// For each row, whether it is a title. There must be a row.
std::vector<bool> find_titles(Rows rows, const Draft& draft, const Reading& reading);

// Rows under a header of numbers, as in hMETIS. Returns false, having read nothing, if the first row is no header.
bool read_under_header(Rows rows, Draft& draft, const Reading& reading);

bool looks_like_pace(Text text);
void read_pace(Text text, Draft draft, const Reading& reading);

bool looks_like_pg(Text text);
void read_pg(Text text, Draft draft, const Reading& reading);

// Judges by the rows that it is given, which may be only the first few.
bool looks_like_graph6(Text text);
void read_graph6_row(std::string_view row, std::size_t number, const Reading& reading);

// Lists, sets and records in the notation of GAP, Python, Sage, JSON or LaTeX.
bool looks_like_lists(Text text);
void read_lists(Text text, Draft draft, Reading& reading);

}  // namespace avoidance::formats
