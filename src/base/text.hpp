// Small pieces of readable text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/types.hpp"

namespace avoidance {

// "24,250"
std::string with_commas(const Integer& number);
// "1 line", "1,326 lines"; `plural` is needed where adding an s is wrong.
std::string counted(const Integer& number, std::string_view noun, std::string_view plural = {});
// "0.3 seconds", "12 minutes", "3.1e+09 years"
std::string duration_text(double seconds);
// "12%", "0.3%": rounded down, so that only the whole is "100%".
std::string fraction_text(double fraction);
// "3", "3..5", "3,5", or "all" if the range leaves out no size from 1 to `points`.
std::string sizes_text(SizeRange sizes, int points);
// "{1,2,4}", with points from 1.
std::string set_text(const PointList& points);
// The pieces between the separators, empty ones too.
std::vector<std::string> split_at(std::string_view text, std::string_view separator);
// The same as views of the text.
std::vector<std::string_view> split_at(std::string_view text, char separator);
// With a space for each control character.
std::string on_one_row(std::string text);
// As one word of a POSIX shell.
std::string shell_quoted(const std::string& word);
// Rows in columns two spaces apart, with columns of numbers set to the right. The first row is the heading.
std::string aligned_table(const std::vector<std::vector<std::string>>& rows);

}  // namespace avoidance
