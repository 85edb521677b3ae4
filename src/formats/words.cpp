#include "formats/words.hpp"

#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "game/game.hpp"

namespace avoidance::formats {
namespace {

const Pattern quotation(R"x("((?:[^"]|"")*)"|'([^']*)'|“([^“”]*)”|‘([^‘’]*)’)x");

Word unquoted(Word cell) {
  const Pattern::Match found = cell.empty() || is_alphanumeric(cell[0]) ? Pattern::Match() : quotation.whole(cell);
  return found ? found.group() : cell;
}

// Whether one pair of brackets holds it all.
bool is_bracketed(Word word) {
  return word.size() > 1 && is_among(word[0], "([{") && is_among(word.back(), ")]}") &&
         !has_any(masked(word.substr(1, word.size() - 2)), ")]}");
}

Words cells_of(Word text, bool flat) {
  static const Pattern spaced_lists(R"((?:\w{1,2}(?:,\w{1,2})+,? +)+\w{1,2}(?:,\w{1,2})+,?)");  // 1,1 1,2 1,3
  const std::string mask = masked(text);
  Word separators = flat ? " ,;\t" : spaced_lists.matches(mask) ? " " : "|&\t;, ";
  while (!flat && separators.size() > 1 && !is_among(separators[0], mask)) separators.remove_prefix(1);
  Words cells;
  for (std::size_t start = mask.starts_with('|') ? 1 : 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(mask.find_first_of(flat ? separators : separators.substr(0, 1), start), text.size());
    const Word cell = trimmed(text.substr(start, end - start), " \t,;");
    if (separators[0] != ' ' || !cell.empty()) cells.push_back(cell);
  }
  while (!cells.empty() && unquoted(cells.back()).empty()) cells.pop_back();
  return cells;
}

}  // namespace

Word trimmed(Word text, Word characters) {
  while (!text.empty() && is_among(text.front(), characters)) text.remove_prefix(1);
  while (!text.empty() && is_among(text.back(), characters)) text.remove_suffix(1);
  return text;
}

Words split(Word text, Word separators) {
  Words parts;
  for (parts.reserve(8); !(text = trimmed(text, separators)).empty(); text.remove_prefix(parts.back().size()))
    parts.emplace_back(text.begin(), std::ranges::find_first_of(text, separators));
  return parts;
}

std::string keyword(Word text) {
  std::string word;
  for (const char c : text) {
    if (is_alphanumeric(c)) word += is_letter(c) ? static_cast<char>(c | 0x20) : c;
  }
  return word;
}

std::string shown(Word text) {
  std::size_t length = std::min<std::size_t>(text.size(), 50);
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  return fmt::format("'{}{}'", on_one_row(std::string(text.substr(0, length))), length < text.size() ? "..." : "");
}

Word kept(Word text, std::pmr::memory_resource& memory) {
  auto* const copy = static_cast<char*>(memory.allocate(text.size() + 1, 1));
  return {copy, std::ranges::copy(text, copy).out};
}

std::int64_t number_in(Word word) {
  std::int64_t digits = 0;
  for (const char c : word) digits = is_digit(c) && digits < huge ? 10 * digits + c - '0' : huge;
  if (!word.empty() && digits < huge) return digits;
  if (word.empty() || !is_digit(word[0]) || (has_any(word, "eE") && !has_any(word, ".+"))) return -1;  // 1e2 is a name
  double value = huge;
  const bool whole = std::from_chars(word.begin(), word.end(), value).ptr == word.end() && value == std::floor(value);
  return whole ? static_cast<std::int64_t>(std::min<double>(value, huge)) : -1;
}

bool is_numeral(Word word) {
  static const Pattern numeral(R"([-+]?(?:\d+|\d*\.\d+(?:[eE][-+]?\d+)?))");
  return is_number(word) || numeral.matches(word);
}

bool is_infinity(Word word) {
  static const Pattern infinity(R"((?i)(?:∞|\\?(?:inf|infty|infinity|oo))(?:_?\d+)?)");
  return word.size() > 1 && !is_digit(word[0]) && infinity.matches(word);
}

bool is_real_word(Word word) {
  static const Pattern letters(R"((?s).*\pL{3}.*)");
  return word.size() > 2 && letters.matches(word) && !is_infinity(word);
}

std::string Pattern::replaced(std::string text, const char* by) const {
  RE2::GlobalReplace(&text, compiled_, by);
  return text;
}

Pattern::Match Pattern::match(Word text, RE2::Anchor anchor) const {
  std::array<re2::StringPiece, 8> parts;
  Match all{{}, compiled_.Match(text, 0, text.size(), anchor, parts.data(), 1 + compiled_.NumberOfCapturingGroups())};
  if (all) std::ranges::transform(parts, all.begin(), [](auto part) { return Word(part.data(), part.size()); });
  return all;
}

std::string masked(Word text) {
  std::string mask(text);
  for (std::size_t at = 0, depth = 0; at < text.size(); ++at) {
    const bool opens = is_among(text[at], "\"'\xe2") && (at == 0 || is_among(text[at - 1], " \t,;|&([{"));
    const std::size_t length = opens ? quotation.front(text.substr(at))[0].size() : 0;
    if (is_among(text[at], "([{")) ++depth;
    if (depth + length > 0) std::fill_n(&mask[at], std::max<std::size_t>(length, 1), '_');
    if (depth > 0 && is_among(text[at], ")]}")) --depth;
    if (length > 0) at += length - 1;
  }
  return mask;
}

Words pieces_of(Word word) {
  if (!is_bracketed(word) && !has_any(word, ",;") && (!has_any(word, " ") || is_real_word(word))) return {};
  Words pieces = cells_of(is_bracketed(word) ? word.substr(1, word.size() - 2) : word, false);
  std::ranges::transform(pieces, pieces.begin(), unquoted);
  return pieces;
}

// A spreadsheet's errors, such as #N/A, are not comments. A fence and a rule across the page are.
bool is_data_row(Word row) {
  static const Pattern error(R"(#(?:N/A|[A-Z/0]+[!?]).*)");
  static const Pattern nothing(R"((?:[#%]|//|-- |sep=).*|```\w*|[-=*|+: ]{3,}|)");
  row = trimmed(row, padding);
  return (!row.empty() && is_digit(row[0])) || !nothing.matches(row) || error.matches(row);
}

std::string Row::text() const {
  const std::span start(begin(), std::min<std::size_t>(size(), 100));
  return fmt::format("{}{}{}", name(), named ? ": " : "", fmt::join(start, " "));
}

Row& Table::start_row(std::size_t number, Word name) {
  constexpr std::size_t most = max_lines + 2 * std::size_t{max_points};  // with room for a header and weights
  if (rows.size() == most) refuse(number, "a game may have at most {} lines", with_commas(max_lines));
  if (!name.empty()) words_.push_back(kept(name, memory_));
  const auto next = static_cast<std::uint32_t>(words_.size());
  return rows.emplace_back(Row{&words_, next, next, number, !name.empty()});
}

void Table::add_word(Word word) {
  if (words_.size() > max_words) refuse(rows.back().number, "at most {} entries are read", with_commas(max_words));
  if (words_.size() % 16384 == 16383) {
    limits_.check();  // the largest array is copied as it grows
    limits_.reserve_memory(std::max(sizeof(Word) * words_.size(), sizeof(Row) * rows.size()), "the file");
  }
  words_.push_back(kept(word, memory_));
  ++rows.back().past;
}

void Table::add_words(std::span<const Word> words) {
  for (const Word word : words) add_word(word);
}

Row Table::add_row(std::size_t number, std::span<const Word> words, Word name) {
  start_row(number, name);
  add_words(words);
  return rows.back();
}

Row Table::add_cells(Word text, bool flat) {
  static const Pattern doubled("\"\"");
  Row& row = rows.back();
  const bool simple = all_of(text, [](char c) { return is_alphanumeric(c) || c == ' '; });
  Words cells = simple ? split(text, " ") : cells_of(trimmed(text, " "), flat);
  // One cell, with any quotes or brackets around it, is the whole row.
  for (int round = 0; round < 3 && !simple && !flat && count(cells, "") + 1 == ssize(cells); ++round) {
    text = unquoted(cells.back());
    if (is_bracketed(text) && !std::exchange(row.bracketed, true)) text = text.substr(1, text.size() - 2);
    if (cells.size() == 1 || (has_any(text, " ,;") && !cells.back().starts_with('"'))) cells = cells_of(text, false);
  }
  row.spaced = simple || !has_any(masked(text), "|&\t;,");
  for (const Word cell : cells)
    add_word(cell.starts_with('"') ? doubled.replaced(std::string(trimmed(unquoted(cell))), "\"") : unquoted(cell));
  return row;
}

}  // namespace avoidance::formats
