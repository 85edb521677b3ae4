// The writers behind render().
#pragma once

#include "report/document.hpp"

namespace avoidance::report {

std::string as_text(const Document& document);
std::string as_markdown(const Document& document);
std::string as_html(const Document& document);
std::string as_latex(const Document& document);

std::string csv_row(const std::vector<std::string>& cells);
// A whole page that may load nothing. The title is plain text, and `style` adds to the common one.
std::string html_page(std::string_view title, std::string_view body, std::string_view style = {},
                      std::string_view script = {});

}  // namespace avoidance::report
