// Cuts a text of lists into statements, and tells titles from values.
#include <set>

#include "formats/meaning.hpp"
#include "formats/readers.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

// Where the first list opens. The brackets of x_{1}, a[1] and \mathcal{B} open none.
std::size_t find_opener(std::string_view row) {
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (is_alphanumeric(row[at]) || row[at] == ' ') continue;
    const std::string_view rest = row.substr(at);
    if (rest.starts_with("\\{") || rest.starts_with("\\lbrace") || rest.starts_with("\\left") ||
        rest.starts_with("\\big"))
      return at;
    const bool attached = at > 0 && (is_alphanumeric(row[at - 1]) || is_among(row[at - 1], "_^\\}"));
    if (is_among(row[at], "[{") && (!attached || rest.starts_with("[["))) return at;
  }
  return nowhere;
}

struct Named {
  std::string_view name;
  std::string_view sign;  // ":=", "=", ":" or nothing
  std::string_view rest;
};

// Splits off what names a value: "facets :=", "Block 3:", or mere words before a bracket.
Named split_name(std::string_view row) {
  constexpr std::size_t longest_name = 200;
  const std::string_view head = row.substr(0, longest_name);
  const std::string_view before = head.substr(0, std::min(find_opener(head), head.find('\n')));
  const std::size_t sign = before.find_first_of(":=");
  const std::string_view name = before.substr(0, sign);
  const auto unclosed = std::ranges::count(name, '(') - std::ranges::count(name, ')');
  if (sign != nowhere && unclosed == 0 && !contains(name, ";") && !name.starts_with('(')) {
    // Python may give a type, as in "lines: list[list[int]] =".
    if (const std::size_t typed = before.find("] =", sign); typed != nowhere && before[sign] == ':')
      return {trimmed(name), "=", row.substr(typed + 3)};
    const std::size_t length = row.substr(sign).starts_with(":=") ? 2 : 1;
    return {trimmed(name, " \t$&\""), row.substr(sign, length), row.substr(sign + length)};
  }
  const bool words = std::ranges::all_of(before, [](char c) { return is_alphanumeric(c) || is_among(c, " \t.)$"); });
  if (words && before.size() == find_opener(head)) return {trimmed(before, " \t$"), "", row.substr(before.size())};
  return {"", "", row};
}

// A name may have a # in it, as in "manifold_#12".
std::string_view without_comment(std::string_view row) {
  std::size_t at = row.find_first_of("#%");
  while (at != nowhere && at > 0 && (is_letter(row[at - 1]) || row[at - 1] == '_'))
    at = row.find_first_of("#%", at + 1);
  return trimmed(row.substr(0, at));
}

// The names in the cycles so far. They tell a base line without brackets from a title.
class CyclePoints {
 public:
  void add(Value value) {
    for (const Value entry : value) {
      if (names_.size() > max_points) return;
      if (value.is(Kind::tuple) && entry.is(Kind::word)) names_.insert(entry.text);
      add(entry);
    }
  }

  bool is_bare_row(std::string_view row) const {
    return !row.empty() && std::ranges::all_of(split(row, " \t,;"), [&](auto word) { return is_bare_word(word); });
  }

 private:
  bool is_bare_word(std::string_view word) const {
    if (std::ranges::all_of(word, is_alphanumeric) && longest_letter_run(word) < 2) return true;
    const auto is_name = [&](char c) { return names_.contains(std::string_view(&c, 1)); };
    return (is_infinity(word) && word.find_first_of("([:=") == nowhere) || names_.contains(word) ||
           std::ranges::all_of(word, is_name);
  }

  std::set<std::string_view> names_;
};

bool is_tuple_row(std::string_view row) {
  return row.starts_with('(') && trimmed(row, " \t,;.$\\").ends_with(')') && longest_letter_run(row) < 4;
}

bool starts_with_known_call(std::string_view row) {
  return contains(row, "(") && is_known_call(trimmed(row.substr(0, row.find('('))));
}

bool states_a_group(const Named& named) {
  const std::string_view rest = trimmed(named.rest, padding);
  if (opens_generators(trimmed(rest, " $"))) return true;
  if (named.sign.empty() || role_of(named.name) != Role::group || rest.empty()) return false;
  return contains(rest, "(") || !contains(rest, " ");
}

bool is_title(std::string_view row, const CyclePoints& points) {
  const Named named = split_name(row);
  const std::string_view rest = trimmed(named.rest);
  const bool citation = named.sign.empty() && longest_letter_run(named.name) > 3 && rest.ends_with(']') &&
                        whole_number(rest.substr(1, rest.size() - 2));
  if (citation) return true;
  if (find_opener(row) != nowhere || named.sign == ":=" || row.ends_with(");") || states_a_group(named)) return false;
  if (is_tuple_row(rest) || points.is_bare_row(row) || starts_with_known_call(rest)) return false;
  if (named.sign.empty()) return true;
  if (rest.empty()) return named.sign == ":";
  const Role role = role_of(named.name);
  if (role == Role::base_lines || role == Role::lines)
    return !points.is_bare_row(rest) || (role == Role::lines && is_numeral(rest));
  return role != Role::board || !is_numeral(trimmed(rest, padding));
}

std::size_t prompt_length(std::string_view row) {
  for (const std::string_view prompt : {"gap>", "sage:", "julia>", "....:", ">>>", ">>", "> ", "return "}) {
    if (row.starts_with(prompt)) return prompt.size();
  }
  return 0;
}

bool may_hold_cycles(const Statement& statement) {
  const std::optional<Value>& value = statement.value;
  return value && (value->is(Kind::tuple) || value->is(Kind::product) || is_group(*value) ||
                   role_of(statement.name) == Role::group);
}

Statement parse_statement(Notation& notation, std::size_t place, bool starts_row, const CyclePoints& points) {
  const std::size_t number = notation.row();
  const std::string_view row = starts_row ? without_comment(notation.rest().substr(0, notation.rest().find('\n'))) : "";
  if (starts_row && (is_title(row, points) || row.starts_with("local ") || row.starts_with("LoadPackage("))) {
    const std::size_t length = is_title(row, points) ? row.size() : std::min(row.find(';'), row.size());
    notation.skip(length);
    return {std::string(trimmed(row.substr(0, length), padding)), std::nullopt, number};
  }
  const Named named = split_name(notation.rest());
  const std::size_t name_length = notation.rest().size() - named.rest.size();
  notation.skip(name_length);
  const std::string_view rest = trimmed(row.substr(std::min(name_length, row.size())));
  // After "base :=", a single word is a variable.
  const bool may_be_bare = named.name.empty() || named.sign == ":" || is_digit(rest.empty() ? ' ' : rest.back());
  const Role role = role_of(named.name);
  const bool bare = points.is_bare_row(rest) && may_be_bare &&
                    (named.name.empty() || role == Role::lines || role == Role::base_lines);
  const Value value = bare ? notation.parse_bare_row() : notation.parse_value();
  if (named.sign.ends_with('=')) notation.bind(std::string(named.name), value, place);
  return {std::string(named.name), value, number, bare};
}

}  // namespace

std::deque<Statement> parse_statements(Notation& notation) {
  if (const std::optional<Value> json = notation.parse_json()) return {{"", json, json->row}};
  std::deque<Statement> statements;
  CyclePoints points;
  std::size_t last_row = 0;
  while (notation.skip_blanks()) {
    const std::string_view rest = notation.rest();
    const bool starts_row = notation.row() != last_row;
    std::size_t noise = is_among(rest.front(), ",;.") ? 1 : 0;
    if (starts_row) noise = std::max(noise, prompt_length(rest));
    if (starts_row && is_among(rest.front(), "-=*`") && !is_data_row(rest.substr(0, rest.find('\n'))))
      noise = rest.find('\n');
    notation.skip(noise);
    if (noise > 0) continue;
    if (statements.size() > max_lines)
      refuse(notation.row(), "a file of lists may have at most " + std::to_string(max_lines) + " statements");
    statements.push_back(parse_statement(notation, statements.size(), starts_row, points));
    if (may_hold_cycles(statements.back())) points.add(*statements.back().value);
    last_row = notation.row();
  }
  return statements;
}

// A title may have brackets in it, so those in the first row count only if they start it or are not closed at once.
bool is_lists(Text text) {
  std::size_t rows = 0;
  bool found = false;
  bool last_has_list = false;
  text.for_each_row([&](std::string_view whole, std::size_t /*number*/) {
    const auto* mark = std::ranges::find_if(whole, [](char c) { return is_among(c, "[{(:=\\"); });
    if (found || !is_data_row(whole)) return;
    ++rows;
    last_has_list = false;
    const std::string_view row = without_comment(whole);
    if (mark == whole.end() || (row.starts_with('"') && !contains(row, "\":"))) return;
    const Named named = split_name(row);
    const std::string_view rest = trimmed(named.rest, " \t$");
    const bool opens = find_opener(row) != nowhere;
    last_has_list = opens;
    found = (opens && (rows > 1 || find_opener(trimmed(row, "$ ")) == 0 || contains(row, "[[") ||
                       contains(row, "[ [") || is_among(row.back(), "[{"))) ||
            named.sign == ":=" || states_a_group(named) || (is_tuple_row(rest) && (named.name.empty() || rows > 1)) ||
            starts_with_known_call(rest) || row.ends_with(");");
  });
  return found || last_has_list;
}

}  // namespace avoidance::formats
