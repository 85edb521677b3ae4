// Tells titles from lines. Each rule needs the rest of the file as its evidence, since a line may be any row of names.
#include <set>
#include <unordered_set>

#include "formats/readers.hpp"
#include "formats/shapes.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// Mostly words, or with a real word in it.
bool reads_like_prose(const Row& row) {
  std::size_t numbers = 0;
  for (const std::string_view word : row) {
    if (is_numeral(word) || is_infinity(word)) {
      ++numbers;
    } else if (longest_letter_run(word) >= 4 && !is_numeral(row[0])) {
      return true;
    }
  }
  return 2 * numbers <= row.size() && numbers < row.size();
}

// As long as a row of numbers, and with only one word that is none.
bool is_line_with_a_slip(const Row& row, const Row& sample) {
  return row.size() > 2 && row.size() == sample.size() && std::ranges::all_of(sample, is_numeral) &&
         std::ranges::count_if(row, is_numeral) + 1 == std::ssize(row);
}

bool has_real_word(const Row& row) {
  return std::ranges::any_of(row, [](auto word) { return longest_letter_run(word) >= 3 && !is_infinity(word); });
}

// Below the first row of numbers, rows of words are lines if they are the greater part, or if one is as long as that
// row and has only short names.
bool later_words_are_lines(Rows rows, const std::vector<bool>& prose) {
  const auto top = static_cast<std::size_t>(std::find(prose.begin(), prose.end(), false) - prose.begin());
  const auto names_a_value = [](std::string_view word) { return is_among(word.back(), ":="); };
  std::size_t later = 0;
  for (std::size_t place = top; place < rows.size(); ++place) {
    if (!prose[place]) continue;
    ++later;
    const Row& row = rows[place];
    if (row.size() > 1 && row.size() == rows[top].size() && !has_real_word(row) &&
        std::ranges::none_of(row, names_a_value))
      return true;
  }
  return 2 * later > rows.size() - top;
}

// Among numbers, a title is a row of words that the other rows never use.
std::vector<bool> titles_among_numbers(Rows rows) {
  std::vector<bool> titles(rows.size());
  for (std::size_t place = 0; place < rows.size(); ++place) titles[place] = reads_like_prose(rows[place]);
  const auto count = static_cast<std::size_t>(std::count(titles.begin(), titles.end(), true));
  if (!titles.front() || count == rows.size() || later_words_are_lines(rows, titles)) return {};
  std::unordered_set<std::string_view> names;
  for (std::size_t place = 0; place < rows.size(); ++place) {
    for (const std::string_view word : rows[place]) {
      if (!titles[place] && !is_numeral(word)) names.insert(word);
    }
  }
  for (std::size_t place = 0; place < rows.size(); ++place) {
    if (!titles[place]) continue;
    if (std::ranges::any_of(rows[place], [&](auto word) { return names.contains(word); })) return {};
  }
  return titles;
}

// Among names, the first rows are a title if they have a real word and are unlike the rest: those are packed, or use
// only short names, or are joined by their points while the title stands apart.
std::size_t title_length_among_names(Rows rows) {
  const Rows rest = rows.subspan(1);
  if (rest.empty()) return 0;

  const std::size_t length = std::ranges::find_if_not(rows, has_real_word) - rows.begin();
  const bool rest_is_short = length < rows.size() && std::ranges::none_of(rows.subspan(length), has_real_word);
  if (length == 0 || (!rest_is_short && rest.size() < 4)) return 0;
  const std::size_t title = rest_is_short ? length : 1;
  std::unordered_set<std::string_view> used;
  std::size_t words = 0;
  for (const Row& row : rows.subspan(title)) {
    if (used.size() > max_points) return 0;
    for (const std::string_view word : row) used.insert(word);
    words += row.size();
  }
  const auto shares_a_name = [&](const Row& row) {
    return std::ranges::any_of(
        row, [&](auto word) { return used.contains(word) && (!rest_is_short || longest_letter_run(word) >= 3); });
  };
  if (std::ranges::any_of(rows.first(title), shares_a_name)) return 0;
  return rest_is_short || words >= 2 * used.size() ? title : 0;
}

// Several games with short names for points, or packed, each under a title that uses none of its names.
std::vector<bool> titles_of_several_games(Rows rows) {
  if (!has_real_word(rows.front())) return {};
  const bool packed = rows.back().size() == 1;
  std::vector<bool> titles;
  std::vector<Row> lines;
  std::unordered_set<std::string_view> title_words;
  std::size_t games = 0;
  for (const Row& row : rows) {
    const bool title = has_real_word(row) && (!packed || row.size() > 1);
    games += title && (titles.empty() || !titles.back()) ? 1 : 0;
    titles.push_back(title);
    if (!title) lines.push_back(row);
    for (const std::string_view word : title ? row : Row()) title_words.insert(word);
  }
  const auto shares_a_name = [&](const Row& line) {
    return std::ranges::any_of(line, [&](auto word) { return !is_numeral(word) && title_words.contains(word); });
  };
  if (games < 2 || !titles.front() || titles.back() || lines.size() < 2 * games ||
      std::ranges::any_of(lines, shares_a_name))
    return {};
  return !packed || packed_likeness(lines) == Likeness::likely ? titles : std::vector<bool>();
}

// The words above a header that counts all the other rows.
std::size_t title_length_above_header(Rows rows) {
  const auto header = std::ranges::find_if_not(rows, has_real_word);
  if (header == rows.end() || header->size() != 2 || !std::ranges::all_of(*header, is_numeral)) return 0;
  const std::ptrdiff_t above = header - rows.begin();
  const std::ptrdiff_t below = rows.end() - header - 1;
  const bool counts = std::ranges::any_of(*header, [&](auto word) { return whole_number(word) == below; });
  return counts && above < below ? above : 0;
}

// The numbers 1, 2, 3, ... or 0, 1, 2, ... above the columns of a matrix.
bool numbers_the_columns(const Row& top, Rows rest) {
  const std::int64_t first = whole_number(top[0]).value_or(huge);
  if (top.size() < 3 || first > 1 || rest.empty() || matrix_width(rest.front()) != top.size()) return false;
  for (std::size_t place = 0; place < top.size(); ++place) {
    if (whole_number(top[place]) != first + place) return false;
  }
  return matrix_likeness(rest) == Likeness::likely;
}

// Above packed rows, a word is one of them if it shares most of its characters with them, or their length and kind.
bool is_title_of_packed_rows(const Row& top, Rows rest) {
  if (std::ranges::all_of(top, is_numeral) || std::ranges::all_of(top, [](auto word) { return word.size() == 1; }))
    return false;
  if (top.size() > 1 || !std::ranges::all_of(top[0], is_alphanumeric)) return true;
  std::set<char> used;
  for (const Row& row : rest) used.insert(row[0].begin(), row[0].end());
  const std::string_view word = top[0];
  if (2 * std::ranges::count_if(word, [&](char c) { return used.contains(c); }) > std::ssize(word)) return false;
  const auto fits = [&](auto kind) { return std::ranges::none_of(word, kind) || std::ranges::any_of(used, kind); };
  return !fits(is_upper) || !fits(is_lower) ||
         std::ranges::none_of(rest, [&](const Row& row) { return row[0].size() == word.size(); });
}

}  // namespace

std::vector<bool> find_titles(Rows rows, const Draft& draft, const Reading& reading) {
  if (reading.is(InputFormat::rows) || !draft.labels.empty()) return std::vector<bool>(rows.size());
  const Rows rest = rows.subspan(1);
  std::vector<bool> titles;
  if (std::ranges::all_of(rest, [](const Row& row) { return row.size() == 1; }) &&
      packed_likeness(rest) == Likeness::likely && std::ranges::none_of(rest, [](const Row& row) {
        return row[0].size() > 3 && is_upper(row[0][0]) && is_lower(row[0][1]);
      })) {
    titles = {is_title_of_packed_rows(rows.front(), rest)};
  } else if (!draft.settled && numbers_the_columns(rows.front(), rest)) {
    titles = {true};
  } else {
    titles = titles_among_numbers(rows);
    if (titles.empty()) titles.assign(title_length_above_header(rows), true);
    if (titles.empty()) titles = titles_of_several_games(rows);
    if (titles.empty()) titles.assign(title_length_among_names(rows), true);
  }
  for (std::size_t place = 0; place < titles.size(); ++place) {
    if (titles[place] && is_line_with_a_slip(rows[place], rows.back())) titles[place] = false;
  }
  if (draft.settled) titles.erase(std::find(titles.begin(), titles.end(), false), titles.end());
  titles.resize(rows.size());
  return titles;
}

}  // namespace avoidance::formats
