// Packed lines, in which each character is a point: "124", "abd".
#include <fmt/core.h>

#include <bitset>
#include <ranges>
#include <set>

#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

using Alphabet = std::bitset<256>;

bool is_packed_word(std::string_view word) { return std::ranges::all_of(word, is_alphanumeric); }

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

}  // namespace

Fit packed_fit(Rows rows) {
  std::size_t words = 0;
  std::size_t repeating = 0;  // words with a character twice
  std::size_t shortest = SIZE_MAX;
  std::size_t longest = 0;
  Alphabet all;
  for (const Row& row : rows) {
    for (const std::string_view word : row) {
      if (!is_packed_word(word) || (row.size() > 1 && word.size() < 2)) return Fit::none;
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
Fit packed_columns_fit(Rows rows) {
  std::vector<Alphabet> columns(rows[0].size() == 1 && rows[0][0].size() < 65536 ? rows[0][0].size() : 0);
  for (const Row& row : rows) {
    if (row.size() != 1 || row[0].size() != columns.size() || !is_packed_word(row[0]) ||
        alphabet_of(row[0]).count() == columns.size())
      return Fit::none;
    for (std::size_t column = 0; column < columns.size(); ++column) columns[column].set(row[0][column]);
  }
  return rows.size() > 1 && columns.size() >= 5 &&
                 std::ranges::min(columns, {}, &Alphabet::count).count() == rows.size()
             ? Fit::likely
             : Fit::none;
}

// Each row is a design if all have words of one length on the same points, which they cover twice or more. A
// long design that is broken into rows could pass for that, but hardly with a word repeated, or each row regular.
Fit packed_designs_fit(Rows rows) {
  if (rows.size() < 2) return Fit::none;
  Alphabet board;
  bool regular = true;
  for (const Row& row : rows) {
    std::string points;
    for (const std::string_view word : row) {
      if (row.size() < 4 || word.size() < 2 || word.size() != rows[0][0].size() || !is_packed_word(word))
        return Fit::none;
      points += word;
    }
    if (board.none()) board = alphabet_of(points);
    if (points.empty() || alphabet_of(points) != board || points.size() < 2 * board.count()) return Fit::none;
    const auto usual = [&](char point) {
      return !board[point] || std::ranges::count(points, point) * board.count() == points.size();
    };
    regular = regular && std::ranges::all_of(std::views::iota('0', '{'), usual);
  }
  return rows[0][0].size() > 2 && (regular || some_word_recurs(rows)) ? Fit::likely : Fit::possible;
}

Games read_packed(Rows rows, Draft draft) {
  Table lines(draft.limits);
  for (const Row& row : rows) {
    if (row.empty()) lines.start_row(row.number);
    for (const std::string_view word : row) {
      if (!is_packed_word(word)) refuse(row.number, "a packed line must be digits and letters, not " + shown(word));
      lines.start_row(row.number);
      for (const char& point : word) lines.add_word({&point, 1});
    }
  }
  draft.format = "packed rows, each character a point";
  draft.mixed_words = true;
  return draft.game(lines.rows());
}

Games read_packed_columns(Rows rows, Draft draft) {
  std::vector<std::string> columns(rows[0].empty() ? 0 : rows[0][0].size());
  for (const Row& row : rows) {
    if (row.size() != 1 || row[0].size() != columns.size())
      refuse(row.number, "a row must be one word of {} characters, not {}", columns.size(), shown(row.text()));
    for (std::size_t column = 0; column < columns.size(); ++column) columns[column] += row[0][column];
  }
  Table turned(draft.limits);
  turned.start_row(rows[0].number);
  for (const std::string& column : columns) turned.add_word(column);
  Games games = read_packed(turned.rows(), std::move(draft));
  games[0].format = "packed columns, each character a point";
  return games;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): all readers of rows have one signature
Games read_packed_designs(Rows rows, Draft draft) {
  Games games;
  for (Row& row : rows) append(games, read_packed({&row, 1}, draft));
  for (FileGame& read : games) read.format = "one packed design a row";
  return games;
}

}  // namespace avoidance::formats
