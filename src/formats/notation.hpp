// One grammar for the literals of GAP, Python, Sage, JSON and LaTeX. Nothing is evaluated: a call is only a name with
// arguments. The values lie in one array, each followed by those inside it, at 20 bytes an entry.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "formats/table.hpp"
#include "orbits/limits.hpp"

namespace avoidance::formats {

inline constexpr int max_nesting = 32;

enum class Kind : std::uint8_t {
  word,      // 7, a, true, "a b"
  dots,      // the .. of a range
  list,      // [...], {...}, \{...\}, <...>
  tuple,     // (...)
  product,   // (...)(...)
  call,      // name(...)
  field,     // name := value, "name": value
  variable,  // stands for an earlier value
};

// Whether the text starts like <(1,2,3), (1,2)>.
bool opens_generators(std::string_view text);

class Notation;

class Value {
 public:
  struct Iterator {
    using difference_type = std::ptrdiff_t;
    using value_type = Value;

    const Notation* notation = nullptr;
    std::uint32_t index = 0;

    Value operator*() const { return {*notation, index}; }
    Iterator& operator++();
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator&) const = default;
  };

  // A variable gives the value that it stands for.
  Value(const Notation& notation, std::uint32_t index);

  Kind kind() const;
  bool is(Kind wanted) const { return kind() == wanted; }
  bool quoted() const;
  std::size_t row() const;
  // A word, or the name of a call or a field, without its quotes and escapes.
  std::string text() const;
  // The whole value, in a standard spelling.
  std::string spelling() const;

  // The values inside.
  Iterator begin() const { return {notation_, index_ + 1}; }
  Iterator end() const { return ++Iterator{notation_, index_}; }
  bool empty() const { return begin() == end(); }
  Value front() const { return *begin(); }

 private:
  friend class Notation;

  const Notation* notation_;
  std::uint32_t index_;
};

class Notation {
 public:
  Notation(Text text, const orbits::Limits& limits) : text_(text.characters), row_(text.first_row), limits_(limits) {}
  Notation(const Notation&) = delete;  // its values point to it
  Notation& operator=(const Notation&) = delete;

  std::size_t row() const { return row_; }
  std::string_view rest() const { return text_.substr(at_); }
  // Within the row.
  void skip(std::size_t characters) { at_ += characters; }
  // Also comments and LaTeX's spacing. Returns false at the end of the text.
  bool skip_blanks();

  Value parse_value();
  // The words up to the end of the row, as a list.
  Value parse_bare_row();

  // Lets the arguments of later calls, and later fields, name the value.
  void bind(const std::string& name, Value value);
  bool was_named_later(Value value) const { return named_later_.contains(value.index_); }

 private:
  friend class Value;

  struct Node {
    std::uint32_t start = 0;  // of its text; for a variable, the index of its value
    std::uint32_t length = 0;
    std::uint32_t row = 0;     // counted from the text's first, which may be far into a stream
    std::uint32_t extent = 1;  // the nodes that it takes, itself included
    Kind kind = Kind::word;
    bool quoted = false;
  };
  struct Binding {
    std::uint32_t index;
    int indirection;  // the longest chain of variables inside it
  };

  std::uint32_t add(Kind kind, std::size_t length);
  void close(std::uint32_t index) { nodes_[index].extent = static_cast<std::uint32_t>(nodes_.size()) - index; }
  void parse_item(int depth);
  void parse_string();
  void parse_tuples(int depth);
  void parse_entries(std::uint32_t index, char closer, int depth);
  void parse_entry(bool is_argument, int depth);
  void resolve_variable(std::uint32_t index);
  [[noreturn]] void refuse_here(std::string_view wanted) const;

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t row_;
  std::size_t first_row_ = row_;
  const orbits::Limits& limits_;
  std::deque<Node> nodes_;
  std::map<std::string, Binding> bindings_;
  std::set<std::uint32_t> named_later_;
  int indirection_ = 0;  // of the value parsed last
};

}  // namespace avoidance::formats
