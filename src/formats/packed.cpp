// Packed lines, in which each character is a point: "124", "abd".
#include <fmt/core.h>

#include <bitset>
#include <unordered_set>

#include "formats/shapes.hpp"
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
  std::unordered_set<std::string_view> seen;
  std::unordered_set<std::string> seen_rows;
  for (const Row& row : rows) {
    std::vector<std::string_view> words;
    for (const std::string_view word : row) words.push_back(word);
    std::ranges::sort(words);
    std::string key;
    for (const std::string_view word : words) key.append(word) += ' ';
    if (!seen_rows.insert(key).second) continue;
    if (!std::ranges::all_of(words, [&](std::string_view word) { return seen.insert(word).second; })) return true;
  }
  return false;
}

}  // namespace

Likeness packed_likeness(Rows rows) {
  std::size_t words = 0;
  std::size_t repeating = 0;  // words with a character twice
  std::size_t shortest = SIZE_MAX;
  std::size_t longest = 0;
  Alphabet all;
  for (const Row& row : rows) {
    for (const std::string_view word : row) {
      if (!std::ranges::all_of(word, is_alphanumeric) || (row.size() > 1 && word.size() < 2))
        return Likeness::impossible;
      const Alphabet alphabet = alphabet_of(word);
      all |= alphabet;
      ++words;
      repeating += alphabet.count() < word.size() ? 1 : 0;
      shortest = std::min(shortest, word.size());
      longest = std::max(longest, word.size());
    }
    if (row.empty()) return Likeness::impossible;
  }
  if (longest < 2 || 2 * repeating > words || (repeating > 0 && (longest < 3 || words > rows.size())))
    return Likeness::impossible;
  if (words == rows.size()) return Likeness::likely;
  if (!starts_the_alphabet(all) || some_word_recurs(rows)) return Likeness::impossible;
  return words >= 3 && shortest >= 3 ? Likeness::likely : Likeness::possible;
}

// Tables of designs print the lines downward: every row repeats a character, and no column does.
bool looks_like_packed_columns(Rows rows) {
  constexpr std::size_t fewest_lines = 5;
  if (rows.size() < 2 || rows.front().empty() || rows.front()[0].size() < fewest_lines) return false;
  for (const Row& row : rows) {
    if (row.size() != 1 || row[0].size() != rows.front()[0].size() || !std::ranges::all_of(row[0], is_alphanumeric) ||
        alphabet_of(row[0]).count() == row[0].size()) {
      return false;
    }
  }
  for (std::size_t column = 0; column < rows.front()[0].size(); ++column) {
    Alphabet seen;
    for (const Row& row : rows) seen.set(row[0][column]);
    if (seen.count() < rows.size()) return false;
  }
  return true;
}

void read_packed(Rows rows, bool by_columns, Draft draft, const Reading& reading) {
  for (const Row& row : rows) {
    for (const std::string_view word : row) {
      if (!std::ranges::all_of(word, is_alphanumeric))
        refuse(row.number, "a packed line must be digits and letters, not " + shown(word));
    }
    if (row.empty()) refuse(row.number, "a line is empty, and it needs at least one point");
    if (by_columns && (row.size() != 1 || row[0].size() != rows.front()[0].size())) {
      refuse(row.number,
             fmt::format("a row must be one word of {} characters, not {}", rows.front()[0].size(), shown(row.text())));
    }
  }
  Table lines;
  for (std::size_t column = 0; by_columns && !rows.empty() && column < rows.front()[0].size(); ++column) {
    lines.start_row(rows.front().number);
    for (const Row& row : rows) lines.add_word(row[0].substr(column, 1));
  }
  bool could_be_points = !by_columns && !rows.empty();
  for (const Row& row : by_columns ? Rows() : rows) {
    for (const std::string_view word : row) {
      lines.start_row(row.number);
      for (std::size_t at = 0; at < word.size(); ++at) lines.add_word(word.substr(at, 1));
      could_be_points = could_be_points && whole_number(word).value_or(0) <= max_points;
    }
  }
  if (could_be_points)
    reading.doubt(draft, fmt::format("if {} is one point", shown(rows.front()[0])), InputFormat::plain);
  draft.format = by_columns ? "packed columns, each character a point" : "packed rows, each character a point";
  draft.mixed_words = true;
  reading.deliver_rows(lines.rows(), std::move(draft));
}

}  // namespace avoidance::formats
