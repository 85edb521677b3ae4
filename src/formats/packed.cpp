// Packed lines, in which each character is a point: "124", "abd".
#include <fmt/core.h>

#include <bitset>
#include <map>
#include <set>

#include "formats/readers.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

using Alphabet = std::bitset<256>;

Alphabet alphabet_of(std::string_view word) {
  Alphabet alphabet;
  for (const unsigned char c : word) alphabet.set(c);
  return alphabet;
}

// Whether the letters run from a or from A without a gap, as the points of a packed game do and names seldom do.
bool starts_the_alphabet(const Alphabet& alphabet) {
  for (char c = 'B'; c <= 'z'; ++c) {
    if (is_letter(c) && c != 'a' && alphabet[c] && !alphabet[c - 1]) return false;
  }
  return true;
}

// A point's name is used again in another line, but a packed line is not.
bool some_word_recurs(Rows rows) {
  std::set<std::string_view> seen;
  std::set<std::multiset<std::string_view>> seen_rows;
  return std::ranges::any_of(rows, [&](const Row& row) {
    return seen_rows.emplace(row.begin(), row.end()).second &&
           !std::ranges::all_of(row, [&](std::string_view word) { return seen.insert(word).second; });
  });
}

void require_packed(const Row& row) {
  if (row.empty()) refuse(row.number, "a line is empty, and it needs at least one point");
  for (const std::string_view word : row) {
    if (!std::ranges::all_of(word, is_alphanumeric))
      refuse(row.number, "a packed line must be digits and letters, not " + shown(word));
  }
}

Games packed_game(Table& lines, std::string_view layout, Draft draft, const Reading& reading) {
  draft.format = fmt::format("packed {}, each character a point", layout);
  draft.mixed_words = true;
  return reading.game(lines.rows(), std::move(draft));
}

}  // namespace

Fit packed_fit(Rows rows, const Reading& /*reading*/) {
  std::size_t words = 0;
  std::size_t repeating = 0;  // words with a character twice
  std::size_t shortest = SIZE_MAX;
  std::size_t longest = 0;
  Alphabet all;
  for (const Row& row : rows) {
    for (const std::string_view word : row) {
      if (!std::ranges::all_of(word, is_alphanumeric) || (row.size() > 1 && word.size() < 2)) return Fit::none;
      const Alphabet alphabet = alphabet_of(word);
      all |= alphabet;
      ++words;
      repeating += alphabet.count() < word.size() ? 1 : 0;
      shortest = std::min(shortest, word.size());
      longest = std::max(longest, word.size());
    }
    if (row.empty()) return Fit::none;
  }
  if (longest < 2 || 2 * repeating > words || (repeating > 0 && (longest < 3 || words > rows.size()))) return Fit::none;
  // Real words, one a row, skip letters of the alphabet and differ in length.
  const bool scattered =
      longest > 3 && !starts_the_alphabet(all) && (repeating > 0 || shortest < longest || words == 1);
  if (words == rows.size()) return scattered ? Fit::possible : Fit::likely;
  if (!starts_the_alphabet(all) || some_word_recurs(rows)) return Fit::none;
  return words >= 3 && shortest >= 3 ? Fit::likely : Fit::possible;
}

// Tables of designs print the lines downward: every row repeats a character, and no column does.
Fit packed_columns_fit(Rows rows, const Reading& /*reading*/) {
  constexpr std::size_t fewest_lines = 5;
  if (rows.size() < 2 || rows.front().empty() || rows.front()[0].size() < fewest_lines) return Fit::none;
  for (const Row& row : rows) {
    if (row.size() != 1 || row[0].size() != rows.front()[0].size() || !std::ranges::all_of(row[0], is_alphanumeric) ||
        alphabet_of(row[0]).count() == row[0].size()) {
      return Fit::none;
    }
  }
  for (std::size_t column = 0; column < rows.front()[0].size(); ++column) {
    Alphabet seen;
    for (const Row& row : rows) seen.set(row[0][column]);
    if (seen.count() < rows.size()) return Fit::none;
  }
  return Fit::likely;
}

// Each row is a design if all have words of one length on the same points, which they cover twice or more. A
// long design that is broken into rows could pass for that, but hardly with a word repeated, or each row regular.
Fit packed_designs_fit(Rows rows, const Reading& /*reading*/) {
  Alphabet board;
  bool regular = true;
  for (const Row& row : rows) {
    std::map<char, std::size_t> degrees;
    Alphabet points;
    for (const std::string_view word : row) {
      if (word.size() < 2 || word.size() != rows[0][0].size() || !std::ranges::all_of(word, is_alphanumeric) ||
          alphabet_of(word).count() < word.size())
        return Fit::none;
      points |= alphabet_of(word);
      for (const char point : word) ++degrees[point];
    }
    if (row.size() < 4 || (board.any() && points != board)) return Fit::none;
    const std::size_t mean = row.size() * row[0].size() / points.count();
    if (mean < 2) return Fit::none;
    regular = regular && std::ranges::all_of(degrees, [&](const auto& point) { return point.second == mean; });
    board = points;
  }
  if (rows.size() < 2) return Fit::none;
  return rows[0][0].size() > 2 && (regular || some_word_recurs(rows)) ? Fit::likely : Fit::possible;
}

Games read_packed(Rows rows, Draft draft, const Reading& reading) {
  Table lines(&reading.limits);
  for (const Row& row : rows) {
    require_packed(row);
    for (const std::string_view word : row) {
      lines.start_row(row.number);
      for (const char& point : word) lines.add_word({&point, 1});
    }
  }
  return packed_game(lines, "rows", std::move(draft), reading);
}

Games read_packed_columns(Rows rows, Draft draft, const Reading& reading) {
  for (const Row& row : rows) {
    require_packed(row);
    if (row.size() != 1 || row[0].size() != rows[0][0].size())
      refuse(row.number,
             fmt::format("a row must be one word of {} characters, not {}", rows[0][0].size(), shown(row.text())));
  }
  Table lines(&reading.limits);
  for (std::size_t column = 0; !rows.empty() && column < rows[0][0].size(); ++column) {
    lines.start_row(rows.front().number);
    for (const Row& row : rows) lines.add_word(row[0].substr(column, 1));
  }
  return packed_game(lines, "columns", std::move(draft), reading);
}

Games read_packed_designs(Rows rows, Draft draft, const Reading& reading) {
  Games games;
  for (Row& row : rows) append(games, read_packed({&row, 1}, draft, reading));
  for (FileGame& read : games) read.format = "one packed design a row";
  return games;
}

}  // namespace avoidance::formats
