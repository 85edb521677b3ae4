// Words, and rows of words: what every format comes down to before its words become points.
#pragma once

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <memory_resource>
#include <optional>
#include <span>
#include <utility>

#include "base/types.hpp"

namespace avoidance::formats {

using std::ranges::all_of, std::ranges::any_of, std::ranges::none_of, std::ranges::count, std::ranges::count_if;
using std::ranges::find_if, std::ranges::adjacent_find, std::ssize;
using Word = std::string_view;
using Words = std::vector<Word>;

constexpr bool is_digit(char c) { return '0' <= c && c <= '9'; }
constexpr bool is_letter(char c) { return ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z'); }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_among(char c, Word among) { return std::ranges::find(among, c) != among.end(); }
constexpr bool contains(Word text, Word part) { return text.find(part) != Word::npos; }
constexpr bool has_any(Word text, Word among) { return std::ranges::find_first_of(text, among) != text.end(); }
inline bool is_one_of(Word word, std::initializer_list<Word> words) { return count(words, word) > 0; }
inline Word before(Word text, char end) { return text.substr(0, text.find(end)); }

inline constexpr Word padding = " \t,;\"";  // what a spreadsheet leaves around a row

Word trimmed(Word text, Word characters = " \t");
// The parts between any of the separators, less the empty ones.
Words split(Word text, Word separators);
// In lower case, and with letters and digits only: "Base_Lines" gives "baselines".
std::string keyword(Word text);
// In quotes for a message, cut if it is long.
std::string shown(Word text);
// A copy that lives as long as the memory.
Word kept(Word text, std::pmr::memory_resource& memory);

// The value of "7", "07", "7.0" or "7E+00", or `huge` if it is more; -1 for any other word.
std::int64_t number_in(Word word);
inline constexpr std::int64_t huge = 1'000'000'000;
inline bool is_number(Word word) { return number_in(word) >= 0; }
// Also "-1" and "2.5".
bool is_numeral(Word word);
// A spelling of the point that designs call infinity.
bool is_infinity(Word word);
// Three letters together, as the short names of points (a, x12, 0:1, inf) never have.
bool is_real_word(Word word);

// A regular expression, matched in linear time.
class Pattern {
 public:
  // The whole, and then the groups; all empty if there is no match.
  struct Match : std::array<Word, 8> {
    bool found = false;
    explicit operator bool() const { return found; }
    // Where each alternative has one group: the one that matched.
    Word group() const { return *std::max_element(begin() + 1, end()); }
  };

  Pattern(const char* expression) : compiled_(expression) {}
  Match find(Word text) const { return match(text, RE2::UNANCHORED); }
  Match front(Word text) const { return match(text, RE2::ANCHOR_START); }
  Match whole(Word text) const { return match(text, RE2::ANCHOR_BOTH); }
  bool matches(Word text) const { return RE2::FullMatch(text, compiled_); }
  std::string replaced(std::string text, const char* by) const;

 private:
  Match match(Word text, RE2::Anchor anchor) const;

  RE2 compiled_;
};

template <class... Parts>
[[noreturn]] void refuse(std::size_t row, fmt::format_string<const Parts&...> reason, const Parts&... parts) {
  throw InputError(fmt::format("row {}: {}", row, fmt::format(reason, parts...)));
}

// Calls work(), and adds the row to any InputError that it throws.
template <class Work>
auto at_row(std::size_t row, Work work) try {
  return work();
} catch (const InputError& error) {
  refuse(row, "{}", error.what());
}

inline constexpr std::size_t max_words = 100'000'000;  // or list entries, in one game

// Whole rows of a file, each ending in a newline.
struct Text {
  Word characters;
  std::size_t first_row = 1;

  // Calls visit(row, its number in the file).
  template <class Visit>
  void for_each_row(Visit visit) const {
    std::size_t number = first_row;
    for (Word rest = characters; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1))
      visit(before(rest, '\n'), number++);
  }
};

// Neither blank nor a comment.
bool is_data_row(Word row);
// The text with an underscore for each character in quotes or brackets.
std::string masked(Word text);
// The points in a word such as "1,2,4" or "(a b)"; none if it is a single point, as "New York" is.
Words pieces_of(Word word);

// A view of some words of a table.
struct Row {
  const Words* words = nullptr;
  std::uint32_t first = 0;
  std::uint32_t past = 0;
  std::size_t number = 0;  // in the file
  bool named = false;      // the word before the first is its name
  bool bracketed = false;
  bool spaced = false;  // only spaces part its words

  std::size_t size() const { return past - first; }
  bool empty() const { return past == first; }
  const Word* begin() const { return words == nullptr ? nullptr : words->data() + first; }
  const Word* end() const { return begin() + size(); }
  // Past the end, these are empty.
  Word operator[](std::size_t place) const { return place < size() ? begin()[place] : ""; }
  Word back() const { return (*this)[size() - 1]; }
  Word name() const { return named ? begin()[-1] : ""; }
  // For a message.
  std::string text() const;
};

using Rows = std::span<const Row>;

// Its rows point to it, so it never moves.
class Table {
 public:
  explicit Table(const Limits& limits) : limits_(limits) {}

  Row& start_row(std::size_t number, Word name = "");
  Row add_row(std::size_t number, std::span<const Word> words, Word name = "");
  // These add to the last row.
  void add_word(Word word);
  void add_words(std::span<const Word> words);
  // Cells are parted by the strongest separator that stands outside quotes and brackets, so a cell may hold weaker
  // ones. Empty cells stay, except at the end. If `flat`, every separator parts them.
  Row add_cells(Word text, bool flat = false);

  std::vector<Row> rows;
  std::optional<bool> quotes_numbers;  // so far: 1 and "1" may be one point or two

 private:
  const Limits& limits_;
  std::pmr::monotonic_buffer_resource memory_;
  Words words_;
};

}  // namespace avoidance::formats
