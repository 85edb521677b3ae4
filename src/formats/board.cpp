#include "formats/board.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "formats/words.hpp"

namespace avoidance::formats {

// What kinds of words the lines and the group's cycles hold.
struct Board::Census {
  struct Name {
    std::string_view word;
    std::size_t row;
    std::size_t uses = 0;
  };

  std::array<Rows, 2> parts;
  std::size_t numbers = 0;
  std::size_t others = 0;
  std::int64_t largest = 0;
  bool zero = false;

  template <class Visit>
  void for_each_word(Visit visit) const {
    for (const Rows part : parts) {
      for (const Row& row : part) {
        for (const std::string_view word : row) visit(word, row.number);
      }
    }
  }

  Census(Rows lines, Rows cycles) : parts{lines, cycles} {
    for_each_word([&](std::string_view word, std::size_t /*row*/) {
      const std::optional<std::int64_t> number = whole_number(word);
      ++(number ? numbers : others);
      largest = std::max(largest, number.value_or(0));
      zero = zero || number == 0;
    });
  }

  // The distinct words in order of appearance, of which there may be `most`.
  std::vector<Name> names(std::size_t most) const {
    std::vector<Name> found;
    std::unordered_map<std::string_view, std::size_t> places;
    for_each_word([&](std::string_view word, std::size_t row) {
      const auto [place, is_new] = places.try_emplace(word, found.size());
      if (is_new && found.size() == most) {
        refuse(row,
               fmt::format("{} makes {} different points, and at most {} are allowed", shown(word), most + 1, most));
      }
      if (is_new) found.push_back({word, row});
      ++found[place->second].uses;
    });
    return found;
  }
};

namespace {

bool has_open_bracket(std::string_view word) {
  const auto count = [&](std::string_view brackets) {
    return std::ranges::count_if(word, [&](char c) { return is_among(c, brackets); });
  };
  return count("([{") != count(")]}");
}

// "Rome" and "rome." are two points, which the user may not mean.
void note_similar_names(const std::vector<std::string>& names, Draft& draft) {
  std::unordered_map<std::string, std::string_view> seen;
  for (const std::string& name : names) {
    if (longest_letter_run(keyword(name)) < 3) continue;
    const auto [other, is_new] = seen.try_emplace(keyword(name), name);
    if (is_new) continue;
    draft.doubts.push_back(fmt::format("{} and {} are taken as different points", shown(other->second), shown(name)));
    return;
  }
}

}  // namespace

Board::Board(Rows lines, Draft& draft, const Reading& reading)
    : reading_(reading), stated_(reading.options.points ? reading.options.points : draft.points) {
  const Census census(lines, draft.group ? draft.group->cycles.rows() : Rows());
  labels_ = draft.labels;
  if (labels_.empty()) {
    if (census.others == 0 && !reading.is(InputFormat::names)) {
      use_numbers(census, draft);
    } else {
      use_names(census, draft);
    }
    return;
  }
  if (std::ssize(labels_) > stated_.value_or(max_points)) {
    refuse(draft.row, fmt::format("{} points are listed, and at most {} are allowed", labels_.size(),
                                  stated_.value_or(max_points)));
  }
  use_labels(draft.row);
  const auto numeric = [](const std::string& label) { return whole_number(label).has_value(); };
  by_number_ = census.others == 0 && (draft.labels_by_number || std::ranges::none_of(labels_, numeric));
  first_number_ = census.zero ? 0 : 1;
}

void Board::use_numbers(const Census& census, const Draft& draft) {
  first_number_ = census.zero ? 0 : 1;
  guessed_ = !stated_;
  const int degree = draft.group ? draft.group->degree : 0;
  size_ = stated_.value_or(std::clamp<std::int64_t>(census.largest + 1 - first_number_, degree, max_points));
}

// A name among numbers is more likely a slip than a point, unless it is used again.
void Board::refuse_slips(const Census& census) const {
  for (const auto& [word, row, uses] : census.names(max_points)) {
    if (whole_number(word) || is_infinity(word)) continue;
    if (is_numeral(word) || has_open_bracket(word) || (uses == 1 && census.numbers >= census.others)) {
      refuse(row, fmt::format("a point must be a whole number up to {}, not {}; if it is a point's name, use {}",
                              stated_.value_or(max_points), shown(word), reading_.flag(InputFormat::names)));
    }
  }
}

// Nothing but their arrangement says that these words are points. Short names, such as a1, say so by themselves. Real
// words must be used as points are: never twice in a row, and in rows that meet each other or are of one length.
void Board::require_table_of_names(const Census& census, Draft& draft) const {
  static const Pattern markup(
      R"(.*(?:[=<>"`]|\d,\d|\w\(.*,).*|.+[:!?]|[^\pL\pN∞+-]*|(?i:the|and|with|are|has|for|from|this|not))");
  const auto decline = [&](std::size_t row, const std::string& why) {
    refuse(row, fmt::format("this is in no format that is read, nor plainly a table of names, since {}; if its words "
                            "are points, use {}",
                            why, reading_.flag(InputFormat::names)));
  };
  std::unordered_map<std::string_view, std::size_t> uses;
  bool real_words = false;
  for (const auto& [word, row, count] : census.names(max_points)) {
    if (markup.whole(word) || (count == 1 && word.ends_with('.'))) decline(row, "it has " + shown(word));
    real_words = real_words || is_real_word(word);
    uses[word] = count;
  }
  if (!real_words) return;
  const Rows rows = census.parts[0];
  std::size_t apart = 0;
  std::array<bool, 2> named_end{true, true};  // the first and the last column hold no number
  for (const Row& row : rows) {
    if (std::unordered_set<std::string_view>(row.begin(), row.end()).size() < row.size())
      decline(row.number, "the row has a word twice");
    apart += std::ranges::all_of(row, [&](auto word) { return uses[word] == 1; }) ? 1 : 0;
    named_end = {named_end[0] && !is_numeral(row[0]), named_end[1] && !is_numeral(row[row.size() - 1])};
  }
  if (census.numbers > 0 && (named_end[0] || named_end[1])) decline(draft.row, "words stand beside columns of numbers");
  const auto like_first = [&](const Row& row) { return row.size() == rows[0].size() && row.size() > 1; };
  if (2 * apart > rows.size() && (rows.size() == 1 || !std::ranges::all_of(rows, like_first)))
    decline(draft.row, "its rows share no words");
  if (apart > 0)
    reading_.doubt(draft, "some rows share no word with the others; if they are lines too", InputFormat::rows);
}

void Board::use_names(const Census& census, Draft& draft) {
  if (!draft.mixed_words && !reading_.is(InputFormat::names) && !reading_.is(InputFormat::rows)) {
    refuse_slips(census);
    if (draft.bare_words && !draft.points && reading_.detecting()) require_table_of_names(census, draft);
    const auto is_name = [](const Census::Name& name) { return !whole_number(name.word) && !is_infinity(name.word); };
    if (census.numbers > 0 && !draft.group && std::ranges::any_of(census.names(max_points), is_name))
      draft.doubts.push_back("the points mix numbers and names; if that is meant, use " +
                             reading_.flag(InputFormat::names));
  }
  for (const Census::Name& name : census.names(stated_.value_or(max_points))) labels_.emplace_back(name.word);
  std::sort(labels_.begin(), labels_.end(), naturally_before);
  if (reading_.detecting()) note_similar_names(labels_, draft);
  use_labels(draft.row);
  by_number_ = false;
}

void Board::use_labels(std::size_t row) {
  size_ = stated_.value_or(static_cast<int>(labels_.size()));
  for (const std::string& label : labels_) {
    if (label.empty()) refuse(row, "a point must be a number or a name, not ''");
    if (!places_.try_emplace(label, places_.size()).second) {
      refuse(row, fmt::format("the point {} is listed twice, and each may be listed once", shown(label)));
    }
  }
}

std::vector<std::string> Board::labels() const {
  if (!labels_.empty() || first_number_ == 1) return labels_;
  std::vector<std::string> numerals(size_);
  for (int point = 0; point < size_; ++point) numerals[point] = std::to_string(point);
  return numerals;
}

int Board::point(std::string_view word, std::size_t row) const {
  if (!by_number_) {
    const auto place = places_.find(word);
    if (place == places_.end())
      refuse(row, fmt::format("{} is not one of the {} points that the file lists", shown(word), labels_.size()));
    return place->second;
  }
  const std::int64_t point = whole_number(word).value() - first_number_;
  if (point < size_) return static_cast<int>(point);
  if (size_ == 0) refuse(row, fmt::format("the board has no points, so there is no point {}", shown(word)));
  const std::string hint = guessed_ ? "; if the numbers are only names, use " + reading_.flag(InputFormat::names) : "";
  refuse(row, fmt::format("a point must be from {} to {}{}, not {}{}", first_number_, size_ - 1 + first_number_,
                          first_number_ == 0 ? ", since 0 occurs" : "", shown(word), hint));
}

std::vector<std::string> completed_labels(std::vector<std::string> labels, int points) {
  bool usual = true;
  for (std::size_t place = 0; place < labels.size(); ++place)
    usual = usual && labels[place] == std::to_string(place + 1);
  if (usual) return {};
  if (std::ssize(labels) == points) return labels;
  std::unordered_set<std::string> taken(labels.begin(), labels.end());
  while (std::ssize(labels) < points) {
    std::string label = "_" + std::to_string(labels.size() + 1);
    while (!taken.insert(label).second) label += '_';
    labels.push_back(label);
  }
  return labels;
}

}  // namespace avoidance::formats
