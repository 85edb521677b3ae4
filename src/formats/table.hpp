// Rows of words: what every format comes down to before its words become points.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "orbits/limits.hpp"

namespace avoidance::formats {

// Whole rows of a file, each ending in a newline.
struct Text {
  std::string_view characters;
  std::size_t first_row = 1;

  // The first rows, which are enough to know a format by.
  std::string_view head() const { return characters.substr(0, characters.find('\n', 4096)); }

  // Calls visit(row, its number in the file).
  template <class Visit>
  void for_each_row(Visit visit) const {
    std::size_t number = first_row;
    for (std::string_view rest = characters; !rest.empty(); ++number) {
      const std::size_t end = rest.find('\n');
      visit(rest.substr(0, end), number);
      rest.remove_prefix(end + 1);
    }
  }
};

// The most words or list entries in one game.
inline constexpr std::size_t max_words = 100'000'000;

// Neither blank nor a comment.
bool is_data_row(std::string_view row);

struct Cell {
  std::string text;  // without its quotes, or the spaces around it
  bool quoted = false;
};

// Takes a record of CSV from the front of the text. A quoted cell may hold separators, row ends and doubled quotes.
std::vector<Cell> take_record(std::string_view& text, std::string_view separators);

class Table;

// A view of some words of a table.
struct Row {
  struct Iterator {
    using difference_type = std::ptrdiff_t;
    using value_type = std::string_view;
    using reference = std::string_view;
    using pointer = void;
    using iterator_category = std::forward_iterator_tag;

    const Table* table = nullptr;
    std::uint32_t index = 0;

    std::string_view operator*() const;
    Iterator& operator++() { return ++index, *this; }
    Iterator operator++(int) { return {table, index++}; }
    bool operator==(const Iterator&) const = default;
  };

  const Table* table = nullptr;
  std::uint32_t first = 0;
  std::uint32_t past = 0;
  std::size_t number = 0;  // in the file

  std::size_t size() const { return past - first; }
  bool empty() const { return past == first; }
  Iterator begin() const { return {table, first}; }
  Iterator end() const { return {table, past}; }
  std::string_view operator[](std::size_t place) const;
  void drop_front(std::size_t count) { first += static_cast<std::uint32_t>(count); }
  // The words with spaces between them, cut if there are many.
  std::string text() const;
};

using Rows = std::span<Row>;

class Table {
 public:
  // With limits, it grows only within their memory.
  explicit Table(const orbits::Limits* limits = nullptr) : limits_(limits) {}
  Table(const Table&) = delete;  // its rows point to it
  Table& operator=(const Table&) = delete;

  void start_row(std::size_t number);
  void add_word(std::string_view word);
  // Adds the words of a row of text, if it has any. "1 2; 3 4" and "1,2 3,4" make two rows.
  void add_split(std::string_view row, std::size_t number);

  Rows rows() { return rows_; }
  std::string_view word(std::uint32_t index) const {
    return {characters_.data() + starts_[index], starts_[index + 1] - starts_[index]};
  }

 private:
  const orbits::Limits* limits_;
  std::string characters_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<Row> rows_;
};

inline std::string_view Row::Iterator::operator*() const { return table->word(index); }
inline std::string_view Row::operator[](std::size_t place) const {
  return table->word(first + static_cast<std::uint32_t>(place));
}

}  // namespace avoidance::formats
