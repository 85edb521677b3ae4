// Users' labels and names stay text in every format. Each function takes any bytes.
#pragma once

#include <string>
#include <string_view>

namespace avoidance::report {

// Valid UTF-8 on one row: control characters become spaces, and broken bytes U+FFFD.
std::string printable(std::string_view text);

// For the content of an element or a quoted attribute, in HTML and SVG.
std::string html_escaped(std::string_view text);
std::string markdown_escaped(std::string_view text);
// Needs only LaTeX's basic fonts; a character that they lack is written as [U+1234]. Long words may break.
std::string latex_escaped(std::string_view text);
// Quoted as RFC 4180 asks. An apostrophe goes before anything that a spreadsheet would take for a formula.
std::string csv_field(std::string_view text);

}  // namespace avoidance::report
