#include "formats/table.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// Room for the lines of the largest game, with its header and its weights.
constexpr std::size_t max_table_rows = max_lines + 2 * max_points;

constexpr std::string_view cell_separators = ",;\t&|";

struct Cell {
  std::string_view text;  // within its quotes, if it has them
  char quote = 0;
  char separator = 0;  // the one that follows; a quote if only spaces part it from a quoted word, or the reverse
};

// A spreadsheet's errors, such as #N/A, are not comments.
bool starts_comment(std::string_view text) {
  for (const std::string_view error : {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}) {
    if (text.starts_with(error)) return false;
  }
  return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

// The length of the quoted word at the front of the text, or 0. Inside it, a quote is doubled.
std::size_t quoted_length(std::string_view text) {
  if (!text.starts_with('"') && !text.starts_with('\'')) return 0;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] != text.front()) continue;
    if (++at == text.size() || text[at] != text.front()) return at;
  }
  return 0;
}

// Takes a cell from the front of the row. A comment ends the row.
Cell take_cell(std::string_view& row) {
  row = row.substr(std::min(row.find_first_not_of(' '), row.size()));
  if (const std::size_t length = quoted_length(row); length > 0) {
    const std::string_view next = trimmed(row.substr(length), " ");
    const bool spaced = !next.empty() && !is_among(next.front(), cell_separators) && !starts_comment(next);
    const Cell cell{row.substr(1, length - 2), row.front(), spaced ? '"' : '\0'};
    row.remove_prefix(length);
    return cell;
  }
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (is_alphanumeric(row[at])) continue;
    const std::string_view rest = row.substr(at);
    const bool starts_word = at == 0 || row[at - 1] == ' ';
    const bool ends_row = rest.starts_with("\\\\") || (starts_word && starts_comment(rest));
    const bool opens_quote = at > 0 && starts_word && row[at] == '"';
    if (!ends_row && !opens_quote && !is_among(row[at], cell_separators)) continue;
    const Cell cell{trimmed(row.substr(0, at)), 0, row[at]};
    row = ends_row ? "" : rest.substr(opens_quote ? 0 : 1);
    return cell;
  }
  return {trimmed(std::exchange(row, {}))};
}

std::string unquoted(const Cell& cell) {
  std::string word;
  for (std::size_t at = 0; at < cell.text.size(); at += cell.text[at] == cell.quote ? 2 : 1) word += cell.text[at];
  return word;
}

// How a row uses spaces beside its other separators.
enum class Spacing { separates_points, inside_names, separates_points_of_several_lines };

Spacing spacing_of(std::string_view row) {
  std::size_t cells = 0;
  std::size_t spaced = 0;
  bool prose = false;
  bool quoted = false;
  while (!row.empty()) {
    const Cell cell = take_cell(row);
    quoted = quoted || cell.separator == '"';
    if (cell.text.empty()) continue;
    ++cells;
    if (cell.quote != 0 || !contains(cell.text, " ")) continue;
    ++spaced;
    prose = prose || (longest_letter_run(cell.text) >= 3 && !contains(cell.text, ":"));
  }
  if (cells < 2 || spaced == 0 || quoted) return Spacing::separates_points;
  if (prose) return Spacing::inside_names;
  return spaced == cells ? Spacing::separates_points_of_several_lines : Spacing::separates_points;
}

// The lines of "1,2; 3,4" or "1,2 3,4". Nothing for any other row.
std::vector<std::string_view> comma_separated_lines(std::string_view row) {
  row = trimmed(row, " \t,;");
  const auto plain = [](char c) { return is_alphanumeric(c) || is_among(c, " \t,;."); };
  if (!contains(row, ",") || row.find_first_of(" \t;") == std::string_view::npos || !std::ranges::all_of(row, plain))
    return {};
  std::vector<std::string_view> lines = split(row, contains(row, ";") ? ";" : " \t");
  const auto has_inner_comma = [](std::string_view line) { return contains(trimmed(line, " \t,"), ","); };
  if (!std::ranges::all_of(lines, has_inner_comma)) lines.clear();
  return lines;
}

// LaTeX's dollars and spacing are no part of a word.
std::string_view without_markup(std::string_view word) {
  word = trimmed(word, " $~");
  if (word.ends_with('\\')) word.remove_suffix(1);
  return is_one_of(word, {"\\quad", "\\qquad"}) ? "" : word;
}

}  // namespace

bool is_data_row(std::string_view row) {
  row = trimmed(row, padding);
  if (!row.empty() && is_alphanumeric(row.front())) return true;
  if (row.empty() || starts_comment(row)) return false;
  for (const std::string_view markup :
       {"```", "\\begin{", "\\end{", "\\hline", "\\toprule", "\\midrule", "\\bottomrule", "\\[", "\\]", "$$"}) {
    if (row.starts_with(markup) && !contains(row, "\\{") && !contains(row, "&")) return false;
  }
  return !trimmed(row, "-=*|+: ").empty() || row.size() < 3;  // a rule across the page
}

std::string Row::text() const {
  constexpr std::size_t enough = 200;
  std::string joined;
  for (std::size_t place = 0; place < size() && joined.size() < enough; ++place) {
    joined.append(place == 0 ? "" : " ").append((*this)[place]);
  }
  return joined;
}

void Table::start_row(std::size_t number) {
  if (rows_.size() == max_table_rows)
    refuse(number, fmt::format("a game may have at most {} lines", with_commas(max_lines)));
  const auto next = static_cast<std::uint32_t>(starts_.size() - 1);
  rows_.push_back({this, next, next, number});
}

void Table::add_word(std::string_view word) {
  if (starts_.size() > max_words || characters_.size() + word.size() > UINT32_MAX) {
    refuse(rows_.back().number, fmt::format("a game may have at most {} entries", with_commas(max_words)));
  }
  characters_ += word;
  starts_.push_back(static_cast<std::uint32_t>(characters_.size()));
  ++rows_.back().past;
}

void Table::drop_final_stop() {
  const auto words = static_cast<std::uint32_t>(starts_.size() - 1);
  const std::string_view last = words == 0 ? "" : word(words - 1);
  const std::size_t stop = last.ends_with("$.") ? 2 : 1;
  if (last.size() <= stop || last.back() != '.' || !is_alphanumeric(last[last.size() - stop - 1])) return;
  for (std::uint32_t index = 0; index + 1 < words; ++index) {
    if (word(index) == last) return;
  }
  characters_.resize(characters_.size() - stop);
  starts_.back() = static_cast<std::uint32_t>(characters_.size());
}

void Table::add_split(std::string_view row, std::size_t number) {
  if (const std::vector<std::string_view> lines = comma_separated_lines(row); lines.size() > 1) {
    for (const std::string_view line : lines) add_split(line, number);
    return;
  }
  const Spacing spacing = spacing_of(row);
  bool started = false;
  const auto add = [&](std::string_view word) {
    if (word.empty()) return;
    if (!std::exchange(started, true)) start_row(number);
    add_word(word);
  };
  while (!row.empty()) {
    const Cell cell = take_cell(row);
    if (cell.quote != 0 || spacing == Spacing::inside_names) {
      add(trimmed(unquoted(cell)));
      continue;
    }
    if (spacing == Spacing::separates_points_of_several_lines) started = false;
    for (std::string_view rest = cell.text; !rest.empty();) {
      const auto* end = std::ranges::find_if(rest, [](char c) { return c == ' ' || c == ':' || c == '='; });
      const std::size_t length = std::min<std::size_t>(end - rest.begin() + 1, rest.size());
      add(without_markup(rest.substr(0, length)));
      rest.remove_prefix(length);
    }
  }
}

}  // namespace avoidance::formats
