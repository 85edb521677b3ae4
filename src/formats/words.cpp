#include "formats/words.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "orbits/limits.hpp"

namespace avoidance::formats {
namespace {

constexpr bool is_continuation(char c) { return (c & 0xc0) == 0x80; }

// Takes from the front of the text a run of digits, less its leading zeros.
std::string_view take_digits(std::string_view& text) {
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, is_digit));
  text.remove_prefix(digits.size());
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

Pattern::Match match(const RE2& pattern, std::string_view text, RE2::Anchor anchor) {
  std::array<re2::StringPiece, 5> parts;
  const int count = 1 + pattern.NumberOfCapturingGroups();
  if (!pattern.Match({text.data(), text.size()}, 0, text.size(), anchor, parts.data(), count)) return std::nullopt;
  Pattern::Match found(std::in_place);
  std::ranges::transform(parts, found->begin(), [](auto part) { return std::string_view(part.data(), part.size()); });
  return found;
}

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view characters) {
  while (!text.empty() && is_among(text.front(), characters)) text.remove_prefix(1);
  while (!text.empty() && is_among(text.back(), characters)) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!(text = trimmed(text, separators)).empty()) {
    parts.push_back(text.substr(0, text.find_first_of(separators)));
    text.remove_prefix(parts.back().size());
  }
  return parts;
}

std::string keyword(std::string_view text) {
  std::string word;
  for (const char c : text) {
    if (is_alphanumeric(c)) word += is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return word;
}

std::string shown(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::size_t length = std::min(text.size(), longest);
  while (length < text.size() && is_continuation(text[length])) ++length;
  return fmt::format("'{}{}'", on_one_row(std::string(text.substr(0, length))), length < text.size() ? "..." : "");
}

std::optional<std::int64_t> whole_number(std::string_view word) {
  if (word.empty() || !is_digit(word.front())) return std::nullopt;
  std::int64_t value = 0;
  std::size_t at = 0;
  for (; at < word.size() && is_digit(word[at]); ++at) value = std::min(huge, 10 * value + (word[at] - '0'));
  if (at == word.size()) return value;
  if (word[at] != '.' && !contains(word, "+")) return std::nullopt;  // "1e2" may be a name
  double real = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), real);
  if (error != std::errc() || end != word.end() || real != std::floor(real)) return std::nullopt;
  return static_cast<std::int64_t>(std::min<double>(real, huge));
}

bool is_numeral(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  const auto digit_or_dot = [](char c) { return is_digit(c) || c == '.'; };
  return (std::ranges::all_of(word, digit_or_dot) && std::ranges::any_of(word, is_digit)) || whole_number(word);
}

bool is_infinity(std::string_view word) {
  static const Pattern infinity(R"((?i)(?:∞|\\infty).*|\W*(?:inf|infty|infinity|oo)(?:_?\d+)?\W*)");
  return !word.empty() && !is_digit(word.front()) && word.size() > 1 && infinity.whole(word);
}

std::size_t longest_letter_run(std::string_view word) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char c : word) {
    if (is_continuation(c)) continue;
    run = is_letter(c) || (c & 0x80) != 0 ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

bool naturally_before(std::string_view a, std::string_view b) {
  const bool tie_break = a < b;
  while (!a.empty() && !b.empty()) {
    if (is_digit(a.front()) && is_digit(b.front())) {
      const std::string_view x = take_digits(a);
      const std::string_view y = take_digits(b);
      if (x != y) return std::pair(x.size(), x) < std::pair(y.size(), y);
    } else if (a.front() != b.front()) {
      return a.substr(0, 1) < b.substr(0, 1);
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? tie_break : a.empty();
}

Pattern::Pattern(const std::string& expression) : compiled_(std::make_shared<RE2>(expression)) {}
Pattern::Match Pattern::find(std::string_view text) const { return match(*compiled_, text, RE2::UNANCHORED); }
Pattern::Match Pattern::front(std::string_view text) const { return match(*compiled_, text, RE2::ANCHOR_START); }
Pattern::Match Pattern::whole(std::string_view text) const { return match(*compiled_, text, RE2::ANCHOR_BOTH); }

std::size_t Pattern::length_at_front(std::string_view text) const {
  const Match found = front(text);
  return found ? found->front().size() : 0;
}

std::string Pattern::replaced(std::string text, const char* replacement) const {
  RE2::GlobalReplace(&text, *compiled_, replacement);
  return text;
}

void refuse(std::size_t row, const std::string& reason) {
  throw orbits::InputError(fmt::format("row {}: {}", row, reason));
}

}  // namespace avoidance::formats
