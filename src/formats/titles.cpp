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

// Among numbers, a title is a row of words that the other rows never use.
std::vector<bool> titles_among_numbers(Rows rows) {
  std::vector<bool> titles(rows.size());
  for (std::size_t place = 0; place < rows.size(); ++place) titles[place] = reads_like_prose(rows[place]);
  const auto count = static_cast<std::size_t>(std::count(titles.begin(), titles.end(), true));
  if (!titles.front() || count == rows.size()) return {};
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
  const auto wordy = [](const Row& row) {
    return std::ranges::any_of(row, [](auto word) { return longest_letter_run(word) >= 3 && !is_infinity(word); });
  };
  const Rows rest = rows.subspan(1);
  if (rest.empty()) return 0;

  const std::size_t length = std::ranges::find_if_not(rows, wordy) - rows.begin();
  const bool rest_is_short = length < rows.size() && std::ranges::none_of(rows.subspan(length), wordy);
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
  } else {
    titles = titles_among_numbers(rows);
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
