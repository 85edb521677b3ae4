#include "formats/words.hpp"

#include <charconv>
#include <cmath>
#include <cstring>

#include "base/text.hpp"
#include "orbits/limits.hpp"

namespace avoidance::formats {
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
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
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
    if ((c & 0xc0) == 0x80) continue;  // the rest of a character
    run = is_letter(c) || (c & 0x80) != 0 ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

bool naturally_before(const std::string& a, const std::string& b) { return strverscmp(a.c_str(), b.c_str()) < 0; }

Pattern::Match Pattern::match(std::string_view text, RE2::Anchor anchor) const {
  std::array<re2::StringPiece, 7> parts;
  if (!compiled_.Match(text, 0, text.size(), anchor, parts.data(), 1 + compiled_.NumberOfCapturingGroups())) return {};
  Match found(std::in_place);
  std::ranges::transform(parts, found->begin(), [](auto part) { return std::string_view(part.data(), part.size()); });
  return found;
}

void refuse(std::size_t row, const std::string& reason) {
  throw orbits::InputError(fmt::format("row {}: {}", row, reason));
}

void at_row(std::size_t row, const std::function<void()>& work) try { work(); } catch (const InputError& error) {
  refuse(row, error.what());
}

}  // namespace avoidance::formats
