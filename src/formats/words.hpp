// Characters and words, the same in every locale.
#pragma once

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace avoidance::formats {

constexpr bool is_digit(char c) { return '0' <= c && c <= '9'; }
constexpr bool is_upper(char c) { return 'A' <= c && c <= 'Z'; }
constexpr bool is_lower(char c) { return 'a' <= c && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_among(char c, std::string_view characters) {
  return std::find(characters.begin(), characters.end(), c) != characters.end();
}
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

// The brackets that open, less those that close.
inline std::ptrdiff_t bracket_balance(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return is_among(c, "([{"); }) -
         std::ranges::count_if(text, [](char c) { return is_among(c, ")]}"); });
}

// What a spreadsheet leaves around a row.
inline constexpr std::string_view padding = " \t,;\"";

std::string_view trimmed(std::string_view text, std::string_view characters = " \t");
// The parts between any of the separators, less the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
// In lower case, and with letters and digits only: "Base_Lines" gives "baselines".
std::string keyword(std::string_view text);
// In quotes for a message, cut if it is long.
std::string shown(std::string_view text);

// "7", "07", "7.0" or "7E+00". A number above `huge` gives `huge`.
inline constexpr std::int64_t huge = 1'000'000'000'000;
std::optional<std::int64_t> whole_number(std::string_view word);
// Also "-1" and "2.5".
bool is_numeral(std::string_view word);
// A spelling of the point that designs call infinity.
bool is_infinity(std::string_view word);
// The most letters that stand together. A character beyond ASCII counts as a letter.
std::size_t longest_letter_run(std::string_view word);
// The order in which a2 comes before a10.
bool naturally_before(const std::string& a, const std::string& b);
// Three letters together, as the short names of points (a, x12, 0:1, inf) never have.
inline bool is_real_word(std::string_view word) { return longest_letter_run(word) >= 3 && !is_infinity(word); }

// A regular expression, matched in linear time.
class Pattern {
 public:
  using Match = std::optional<std::array<std::string_view, 7>>;  // the whole, and then the groups

  Pattern(const char* expression) : compiled_(expression) {}
  Match find(std::string_view text) const { return match(text, RE2::UNANCHORED); }
  Match front(std::string_view text) const { return match(text, RE2::ANCHOR_START); }
  Match whole(std::string_view text) const { return match(text, RE2::ANCHOR_BOTH); }
  std::size_t length_at_front(std::string_view text) const {
    return front(text).value_or(Match::value_type())[0].size();
  }
  std::string replaced(std::string text, const char* by) const {
    return RE2::GlobalReplace(&text, compiled_, by), text;
  }

 private:
  Match match(std::string_view text, RE2::Anchor anchor) const;

  RE2 compiled_;
};

// Throws InputError.
[[noreturn]] void refuse(std::size_t row, const std::string& reason);
template <class First, class... Rest>
[[noreturn]] void refuse(std::size_t row, fmt::format_string<const First&, const Rest&...> reason, const First& first,
                         const Rest&... rest) {
  refuse(row, fmt::format(reason, first, rest...));
}

// Calls work(), and adds the row to any InputError that it throws.
void at_row(std::size_t row, const std::function<void()>& work);

}  // namespace avoidance::formats
