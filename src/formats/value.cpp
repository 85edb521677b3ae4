#include <charconv>

#include "formats/notation.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

// Takes "\uXXXX" from the front of the text.
std::optional<char32_t> take_code_unit(std::string_view& text) {
  constexpr std::size_t length = 6;
  std::uint32_t unit = 0;
  if (text.size() < length || !text.starts_with("\\u") ||
      std::from_chars(&text[2], text.data() + length, unit, 16).ptr != text.data() + length) {
    return std::nullopt;
  }
  text.remove_prefix(length);
  return unit;
}

std::string without_escapes(std::string_view text, bool quoted) {
  std::string plain;
  while (!text.empty()) {
    if (text.starts_with("\\\n")) {  // GAP breaks long rows anywhere
      text.remove_prefix(2);
    } else if (std::optional<char32_t> code = quoted ? take_code_unit(text) : std::nullopt) {
      if (*code >> 10 == 0xd800 >> 10)
        code = 0x10000 + ((*code & 0x3ff) << 10 | (take_code_unit(text).value_or(0) & 0x3ff));
      append_utf8(plain, *code);
    } else {
      if (quoted && text.size() > 1 && text[0] == '\\' && is_among(text[1], "\\\"'/")) text.remove_prefix(1);
      plain += text.front();
      text.remove_prefix(1);
    }
  }
  return plain;
}

}  // namespace

Value::Iterator& Value::Iterator::operator++() {
  index += notation->nodes_[index].extent;
  return *this;
}

Value::Value(const Notation& notation, std::uint32_t index) : notation_(&notation), index_(index) {
  if (is(Kind::variable)) index_ = notation.nodes_[index].start;
}

Kind Value::kind() const { return notation_->nodes_[index_].kind; }
bool Value::quoted() const { return notation_->nodes_[index_].quoted; }
std::size_t Value::row() const { return notation_->first_row_ + notation_->nodes_[index_].row; }

std::string Value::text() const {
  const Notation::Node& node = notation_->nodes_[index_];
  const std::string_view text = notation_->text_.substr(node.start, node.length);
  return without_escapes(node.quoted ? text.substr(1, text.size() - 2) : text, node.quoted);
}

std::string Value::spelling() const {
  if (is(Kind::word) || is(Kind::dots)) return text();
  std::string inside;
  for (const Value entry : *this) inside += (inside.empty() || is(Kind::product) ? "" : ",") + entry.spelling();
  if (is(Kind::field)) return text() + ":" + inside;
  if (is(Kind::product)) return inside;
  return is(Kind::list) ? "[" + inside + "]" : (is(Kind::call) ? text() : "") + "(" + inside + ")";
}

}  // namespace avoidance::formats
