// The values that a text of lists holds. JSON has its library's parser, and one grammar covers the literals of GAP,
// Magma, Python, Sage, Julia, MATLAB and LaTeX. Nothing is evaluated: a call is only a name with arguments.
#pragma once

#include <deque>
#include <map>
#include <memory_resource>
#include <optional>
#include <set>
#include <string>

#include "formats/table.hpp"

namespace avoidance::formats {

enum class Kind : std::uint8_t {
  word,     // 7, a, true, "a b"
  dots,     // the .. of a range
  list,     // [...], {...}, \{...\}, {@...@}, <...>
  tuple,    // (...)
  product,  // (...)(...)
  call,     // name(...), name<...|...>
  field,    // name := value, "name": value
};

// A view into the Notation that made it.
struct Value {
  Kind kind = Kind::word;
  std::size_t row = 0;
  std::string_view text;  // a word, or the name of a call or a field, without its quotes and escapes
  bool quoted = false;
  std::uint32_t size = 0;  // of the values inside
  const Value* inside = nullptr;

  bool is(Kind wanted) const { return kind == wanted; }
  const Value* begin() const { return inside; }
  const Value* end() const { return inside + size; }
  bool empty() const { return size == 0; }
  Value front() const { return *inside; }
  // The whole value, in a standard spelling.
  std::string spelling() const;
};

// Whether the text starts like <(1,2,3), (1,2)>.
bool opens_generators(std::string_view text);

class Notation {
 public:
  Notation(Text text, const orbits::Limits& limits) : rest_(text.characters), row_(text.first_row), limits_(limits) {}

  std::size_t row() const { return row_; }
  std::string_view rest() const { return rest_; }
  std::string_view skip(std::size_t characters);
  // Also comments and LaTeX's spacing. Returns false at the end of the text.
  bool skip_blanks();

  // All the text, if it is JSON.
  std::optional<Value> parse_json();
  Value parse_value() { return parse_item(0); }
  // The words up to the end of the row, as a list.
  Value parse_bare_row();

  // Lets the arguments of later calls, and later fields, name the value of a statement.
  void bind(const std::string& name, Value value, std::size_t statement) { bindings_[name] = {value, statement}; }
  bool was_named_later(std::size_t statement) const { return named_later_.contains(statement); }

 private:
  void count(std::size_t depth);
  std::string_view keep(std::string_view text);
  Value holding(Value outer, std::span<const Value> entries);
  Value parse_item(std::size_t depth);
  Value parse_constructor(Value call, std::size_t depth);
  Value parse_string();
  Value parse_tuples(std::size_t depth);
  Value parse_entries(Value outer, char closer, std::size_t depth);
  Value parse_entry(bool is_argument, std::size_t depth);
  Value resolved(Value value, std::size_t depth);
  [[noreturn]] void refuse_here(std::string_view wanted) const;

  std::string_view rest_;
  std::size_t row_;
  const orbits::Limits& limits_;
  std::pmr::monotonic_buffer_resource memory_;
  std::size_t values_ = 0;  // with those that each use of a variable stands for
  bool in_angles_ = false;
  std::map<std::string, std::pair<Value, std::size_t>, std::less<>> bindings_;
  std::set<std::size_t> named_later_;
};

// The top level of a text of lists: values with or without names, and the titles between them.
struct Statement {
  enum class Use { title, ignored, board, labels, group, more_generators, line, games };

  std::string name;            // what stands before the value, or the whole of a title
  std::optional<Value> value;  // none for a title
  std::size_t row = 0;
  bool bare = false;  // a row of points without brackets
  Use use = Use::title;
};

std::deque<Statement> parse_statements(Notation& notation);

}  // namespace avoidance::formats
