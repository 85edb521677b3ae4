#include "formats/table.hpp"

#include <boost/spirit/home/x3.hpp>
#include <utility>

#include "base/text.hpp"
#include "formats/words.hpp"
#include "game/game.hpp"

namespace avoidance::formats {
namespace {

// A spreadsheet's errors, such as #N/A, are not comments.
bool starts_comment(std::string_view text) {
  static const Pattern error(R"(#(?:N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!))");
  return (text.starts_with('#') && !error.front(text)) || text.starts_with('%') || text.starts_with("//");
}

// The cells that are not empty, up to a comment or LaTeX's end of a row.
std::vector<Cell> cells_of(std::string_view row, std::string_view separators) {
  std::vector<Cell> cells;
  for (Cell& cell : take_record(row, separators)) {
    std::size_t end = cell.quoted ? cell.text.size() : 0;
    for (; end < cell.text.size(); ++end) {
      const std::string_view rest = std::string_view(cell.text).substr(end);
      if (rest.starts_with("\\\\") || ((end == 0 || cell.text[end - 1] == ' ') && starts_comment(rest))) break;
    }
    if (const std::string_view kept = trimmed(std::string_view(cell.text).substr(0, end)); !kept.empty())
      cells.push_back({std::string(kept), cell.quoted});
    if (end < cell.text.size()) break;
  }
  return cells;
}

// LaTeX's dollars and spacing are no part of a word.
std::string_view without_markup(std::string_view word) {
  word = trimmed(word, " $~");
  if (word.ends_with('\\')) word.remove_suffix(1);
  return is_one_of(word, {"\\quad", "\\qquad"}) ? "" : word;
}

}  // namespace

std::vector<Cell> take_record(std::string_view& text, std::string_view separators) {
  namespace x3 = boost::spirit::x3;
  const auto stop = x3::char_(std::string(separators) + '\n');
  const auto blanks = x3::omit[*(x3::char_(' ') - stop)];
  std::vector<Cell> cells;
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto quoted_by = [&](char quote, std::string& inside) {
    const char* past = at;
    const auto character = ~x3::char_(quote) | (x3::lit(quote) >> x3::char_(quote));
    inside.clear();
    return x3::parse(past, end, blanks >> quote >> *character >> quote >> blanks >> &(stop | x3::eoi), inside) &&
           (quote == '"' || !contains(inside, "\n")) && (at = past) != nullptr;
  };
  do {
    Cell& cell = cells.emplace_back();
    cell.quoted = quoted_by('"', cell.text) || quoted_by('\'', cell.text);
    const char* const start = at;
    if (!cell.quoted) x3::parse(at, end, *(x3::char_ - stop));
    cell.text = std::string(trimmed(cell.quoted ? cell.text : std::string_view(start, at)));
  } while (at != end && *at++ != '\n');
  text = {at, end};
  return cells;
}

bool is_data_row(std::string_view row) {
  row = trimmed(row, padding);
  if (!row.empty() && is_alphanumeric(row.front())) return !row.starts_with("sep=");
  if (row.empty() || starts_comment(row)) return false;
  static const Pattern markup(R"(```|\\(?:begin\{|end\{|hline|(?:top|mid|bottom)rule|\[|\])|\$\$)");
  if (is_among(row.front(), "`\\$") && markup.front(row) && !contains(row, "\\{") && !contains(row, "&")) return false;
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
  constexpr std::size_t most = max_lines + 2 * std::size_t{max_points};  // with room for a header and weights
  if (rows_.size() == most) refuse(number, "a game may have at most {} lines", with_commas(max_lines));
  const auto next = static_cast<std::uint32_t>(starts_.size() - 1);
  rows_.push_back({this, next, next, number});
}

void Table::add_word(std::string_view word) {
  if (starts_.size() > max_words || characters_.size() + word.size() > UINT32_MAX)
    refuse(rows_.back().number, "a game may have at most {} entries", with_commas(max_words));
  if (limits_ != nullptr && starts_.size() % 16384 == 0) {
    limits_->check();  // the largest array is copied as it grows
    limits_->reserve_memory(std::max({characters_.size(), 4 * starts_.size(), sizeof(Row) * rows_.size()}), "the file");
  }
  characters_ += word;
  starts_.push_back(static_cast<std::uint32_t>(characters_.size()));
  ++rows_.back().past;
}

void Table::add_split(std::string_view row, std::size_t number) {
  bool started = false;
  const auto add = [&](std::string_view word) {
    if (word.empty()) return;
    if (!std::exchange(started, true)) start_row(number);
    add_word(word);
  };
  row = trimmed(row, " \t,;");
  for (const char separator : {' ', ',', '\t'}) {  // most rows are this simple
    if (std::ranges::all_of(row, [&](char c) { return is_alphanumeric(c) || c == separator; })) {
      std::ranges::for_each(split(row, {&separator, 1}), add);
      return;
    }
  }
  static const Pattern by_semicolons(R"((?:[\w .\t]*\w[ .\t]*,[\w ,.\t]*\w[ ,.\t]*(?:;+|$)){2,})");
  static const Pattern by_spaces(R"((?:,*(?:[\w.]+,+)+[\w.]+,*(?:[ \t]+|$)){2,})");
  if (by_semicolons.whole(row) || by_spaces.whole(row)) {
    for (const std::string_view line : split(row, contains(row, ";") ? ";" : " \t")) add_split(line, number);
    return;
  }
  std::vector<Cell> cells = cells_of(row, ",;\t&|");
  const auto hides_quotes = [](const Cell& cell) {
    return !cell.quoted && (is_among(cell.text.front(), "\"'") || contains(cell.text, " \""));
  };
  if (std::ranges::any_of(cells, hides_quotes)) cells = cells_of(row, " ,;\t&|");
  // Spaces part the points, unless they stand inside real names ("New York, Rome").
  const auto spaced = [](const Cell& cell) { return !cell.quoted && contains(cell.text, " "); };
  const auto is_name = [&](const Cell& cell) {
    return spaced(cell) && longest_letter_run(cell.text) >= 3 && !contains(cell.text, ":") &&
           !contains(cell.text, "\\");
  };
  const bool names = cells.size() > 1 && std::ranges::any_of(cells, is_name);
  const bool several_lines = !names && std::ranges::all_of(cells, spaced);
  for (const Cell& cell : cells) {
    if (several_lines) started = false;
    if (cell.quoted || names) {
      add(cell.text);
    } else {
      for (const std::string_view word : split(cell.text, " ")) add(without_markup(word));
    }
  }
}

}  // namespace avoidance::formats
