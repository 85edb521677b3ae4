#include "formats/notation.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// "\left", or nothing.
std::string_view latex_command(std::string_view text) {
  if (!text.starts_with('\\')) return {};
  const std::string_view command(text.begin(), std::find_if_not(text.begin() + 1, text.end(), is_letter));
  return command.size() > 1 ? command : "";
}

// The length of "{...}" at the front of the text, or 0.
std::size_t latex_group_length(std::string_view text) {
  constexpr std::size_t longest = 64;
  const std::size_t end = text.starts_with('{') ? text.substr(0, longest).find_first_of("}\n") : std::string_view::npos;
  return end != std::string_view::npos && text[end] == '}' ? end + 1 : 0;
}

// The length of what means nothing at the front of the text, short of the row's end.
std::size_t blank_length(std::string_view text) {
  if (is_among(text.front(), " \t$~&")) return 1;
  if (is_among(text.front(), "#%") || text.starts_with("//")) return text.find('\n');
  if (text.front() != '\\') return 0;
  if (text[1] == '\n') return 1;
  if (is_among(text[1], ",;:! \\[]()")) return 2;
  const std::string_view command = latex_command(text);
  if (is_one_of(command, {"\\begin", "\\end"})) {
    const std::size_t length = command.size() + latex_group_length(text.substr(command.size()));
    const bool has_columns = text.starts_with("\\begin{array}") || text.starts_with("\\begin{tabular}");
    return length + (has_columns ? latex_group_length(text.substr(length)) : 0);
  }
  const bool sizing = command.starts_with("\\big") || command.starts_with("\\Big");
  return sizing ||
                 is_one_of(command, {"\\left", "\\right", "\\quad", "\\qquad", "\\allowbreak", "\\nonumber", "\\hline"})
             ? command.size()
             : 0;
}

std::size_t bracket_length(std::string_view text, char bracket) {
  if (text.starts_with(bracket)) return 1;
  if (is_among(bracket, "<>")) {
    const std::string_view command = bracket == '<' ? "\\langle" : "\\rangle";
    return latex_command(text) == command ? command.size() : 0;
  }
  if (!is_among(bracket, "{}") || text.size() < 2 || text.front() != '\\') return 0;
  if (text[1] == bracket) return 2;
  return latex_command(text) == (bracket == '{' ? "\\lbrace" : "\\rbrace") ? latex_command(text).size() : 0;
}

std::size_t dots_length(std::string_view text) {
  if (text.starts_with("..")) return text.find_first_not_of('.');
  return is_one_of(latex_command(text), {"\\dots", "\\ldots", "\\cdots"}) ? latex_command(text).size() : 0;
}

// A word may hold LaTeX's commands and subscripts, as in \infty_{1}, and GAP's breaks of a row.
std::size_t word_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    const std::string_view rest = text.substr(at);
    if (is_alphanumeric(rest.front())) {
      ++at;
    } else if (rest.starts_with("\\\n") && at > 0) {
      at += 2;
    } else if (is_among(rest.front(), "\n,;()[]{}:=&\"") || blank_length(rest) > 0 || dots_length(rest) > 0 ||
               bracket_length(rest, '}') > 0) {
      break;
    } else {
      const std::size_t length = std::max<std::size_t>(1, latex_command(rest).size());
      if (rest.front() == '\\' && length == 1) break;
      at += length + (is_among(rest.front(), "\\_^") ? latex_group_length(rest.substr(length)) : 0);
    }
  }
  return at;
}

std::size_t assignment_length(std::string_view text) {
  if (text.starts_with(":=") || text.starts_with("=>")) return 2;
  return text.starts_with(':') || text.starts_with('=') ? 1 : 0;
}

}  // namespace

bool opens_generators(std::string_view text) {
  const std::size_t length = bracket_length(text, '<');
  return length > 0 && trimmed(text.substr(length, 8)).starts_with('(');
}

bool Notation::skip_blanks() {
  while (at_ < text_.size()) {
    const bool ends_row = text_[at_] == '\n';
    const std::size_t length = ends_row ? 1 : blank_length(rest());
    if (length == 0) return true;
    at_ += length;
    if (ends_row && at_ < text_.size()) ++row_;
  }
  return false;
}

void Notation::refuse_here(std::string_view wanted) const {
  const std::string_view found = rest().substr(0, rest().find('\n'));
  refuse(row_, fmt::format("expected {}, not {}", wanted, rest().empty() ? "the end of the file" : shown(found)));
}

std::uint32_t Notation::add(Kind kind, std::size_t length) {
  if (nodes_.size() % 4096 == 0) limits_.check();
  if (nodes_.size() >= max_words)
    refuse(row_, fmt::format("a game may have at most {} entries", with_commas(max_words)));
  nodes_.push_back({.start = static_cast<std::uint32_t>(at_),
                    .length = static_cast<std::uint32_t>(length),
                    .row = static_cast<std::uint32_t>(row_ - first_row_),
                    .kind = kind});
  if (kind == Kind::word) row_ += std::ranges::count(rest().substr(0, length), '\n');
  at_ += length;
  return static_cast<std::uint32_t>(nodes_.size() - 1);
}

Value Notation::parse_value() {
  const auto index = static_cast<std::uint32_t>(nodes_.size());
  indirection_ = 0;
  parse_item(0);
  return {*this, index};
}

Value Notation::parse_bare_row() {
  const std::uint32_t index = add(Kind::list, 0);
  while (at_ < text_.size() && text_[at_] != '\n') {
    const std::size_t gap = is_among(text_[at_], ",;") ? 1 : blank_length(rest());
    at_ += gap;
    if (gap == 0) parse_item(1);
  }
  close(index);
  return {*this, index};
}

void Notation::parse_item(int depth) {
  if (depth >= max_nesting) refuse(row_, fmt::format("brackets may be nested at most {} deep", max_nesting));
  if (!skip_blanks()) refuse_here("a value");
  const std::string_view text = rest();
  if (text.front() == '(') {
    parse_tuples(depth);
  } else if (text.front() == '[') {
    parse_entries(add(Kind::list, 1), ']', depth);
  } else if (const std::size_t brace = bracket_length(text, '{'); brace > 0) {
    parse_entries(add(Kind::list, brace), '}', depth);
  } else if (opens_generators(text)) {
    parse_entries(add(Kind::list, bracket_length(text, '<')), '>', depth);
  } else if (is_among(text.front(), "\"'")) {
    parse_string();
  } else if (const std::size_t dots = dots_length(text); dots > 0) {
    add(Kind::dots, dots);
  } else {
    const std::size_t length = word_length(text);
    if (length == 0) refuse_here(text.front() == ',' ? "a value, since a list may have no holes" : "a value");
    const std::uint32_t index = add(Kind::word, length);
    const std::size_t spaces = length > 2 && rest().starts_with(" (") ? 1 : 0;
    if (!is_letter(text.front()) || !rest().substr(spaces).starts_with('(')) return;
    at_ += spaces + 1;
    nodes_[index].kind = Kind::call;
    parse_entries(index, ')', depth);
  }
}

void Notation::parse_string() {
  const std::string_view text = rest();
  std::size_t at = 1;
  while (at < text.size() && text[at] != text.front() && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
  if (at >= text.size() || text[at] == '\n') refuse_here("a string that ends on its row");
  nodes_[add(Kind::word, at + 1)].quoted = true;
}

// Tuples with no comma between them are the cycles of one permutation.
void Notation::parse_tuples(int depth) {
  const std::uint32_t index = add(Kind::tuple, 1);
  parse_entries(index, ')', depth);
  const auto another_follows = [&] {
    if (depth > 0) skip_blanks();
    while (rest().starts_with(' ')) ++at_;
    return rest().starts_with('(');
  };
  if (!another_follows()) return;
  const Node product{.row = nodes_[index].row, .kind = Kind::product};
  nodes_.insert(nodes_.begin() + index, product);
  do {
    parse_entries(add(Kind::tuple, 1), ')', depth);
  } while (another_follows());
  close(index);
}

void Notation::parse_entries(std::uint32_t index, char closer, int depth) {
  const std::size_t opened = row_;
  std::size_t entries = 0;
  std::size_t semicolons = 0;
  while (true) {
    if (!skip_blanks())
      refuse(opened, fmt::format("the file ends before the '{}' that closes a bracket of this row", closer));
    if (bracket_length(rest(), closer) > 0) break;
    if (is_among(text_[at_], ")]}")) refuse_here(fmt::format("'{}', to close a bracket of row {}", closer, opened));
    parse_entry(nodes_[index].kind == Kind::call, depth + 1);
    ++entries;
    skip_blanks();
    semicolons += rest().starts_with(';') ? 1 : 0;
    if (rest().starts_with(',') || rest().starts_with(';')) ++at_;
  }
  if (semicolons > 0 && semicolons + 1 < entries && nodes_[index + 1].kind == Kind::word) {
    refuse(opened, "semicolons split a list into parts, and each line must have brackets or a row of its own");
  }
  at_ += bracket_length(rest(), closer);
  close(index);
}

void Notation::parse_entry(bool is_argument, int depth) {
  const auto index = static_cast<std::uint32_t>(nodes_.size());
  parse_item(depth);
  if (nodes_[index].kind != Kind::word) return;
  skip_blanks();
  if (const std::size_t length = assignment_length(rest()); length > 0) {
    at_ += length;
    nodes_[index].kind = Kind::field;
    parse_item(depth);
    resolve_variable(index + 1);
    close(index);
  } else if (is_argument) {
    resolve_variable(index);
  }
}

// Chains of variables are kept short, so that a small file cannot stand for an enormous value.
void Notation::resolve_variable(std::uint32_t index) {
  constexpr int longest_chain = 2;
  if (bindings_.empty() || nodes_[index].kind != Kind::word || nodes_[index].quoted) return;
  const auto bound = bindings_.find(Value(*this, index).text());
  if (bound == bindings_.end() || bound->second.indirection >= longest_chain) return;
  nodes_[index].kind = Kind::variable;
  nodes_[index].start = bound->second.index;
  named_later_.insert(bound->second.index);
  indirection_ = std::max(indirection_, bound->second.indirection + 1);
}

void Notation::bind(const std::string& name, Value value) {
  bindings_.insert_or_assign(name, Binding{value.index_, indirection_});
}

}  // namespace avoidance::formats
