#include "formats/meaning.hpp"

#include <fmt/core.h>

#include <utility>

namespace avoidance::formats {
namespace {

// "array" for numpy.array
std::string call_keyword(std::string_view name) { return keyword(name.substr(name.rfind('.') + 1)); }

bool is_conversion(std::string_view name) {
  static const Pattern conversion(
      "(?:frozen|as)?set|(?:as)?list|tuple|sorted|(?:make)?immutable|array|int32|int64|matrix");
  return conversion.whole(call_keyword(name)).has_value();
}

bool is_game_maker(std::string_view name) {
  static const Pattern maker(
      "avoidancegame(?:byorbits)?|(?:block)?design|incidencestructure|hypergraph|simplicialcomplex|sc(?:fromfacets)?|.*"
      "linearspace|.*(?:projective|affine)plane");
  return maker.whole(call_keyword(name)).has_value();
}

bool is_python_range(Value value) { return value.is(Kind::call) && value.text == "range"; }

bool is_sequence(Value value) { return value.is(Kind::list) || value.is(Kind::tuple) || value.is(Kind::product); }

std::int64_t range_bound(Value value) {
  const std::optional<std::int64_t> number = value.is(Kind::word) ? whole_number(value.text) : std::nullopt;
  if (!number || *number > max_points + 1)
    refuse_value(value, fmt::format("a bound of a range must be from 0 to {}", max_points));
  return *number;
}

}  // namespace

Role role_of(std::string_view name) {
  static const Pattern roles(  // in the order of Role
      "([vnxp]|degree|groundset|pointset|nodedata|(?:n|nr|num|numberof)?(?:points|vertices|nodes))|(labels|pointnames)|"
      "(lines|blocks|(?:hyper)?edges|facets|sets|triples|family|edgedict|incidencematrix)|"
      "(base(?:lines?|blocks?)?|representatives|orbits)|(group|generators?|gens)|(name)");
  const std::string key = keyword(name);
  const Pattern::Match found = key.empty() ? std::nullopt : roles.whole(key);
  return found ? static_cast<Role>(std::find(found->begin() + 1, found->end(), key) - found->begin()) : Role::none;
}

Value unwrapped(Value value) {
  while (value.is(Kind::call) && is_conversion(value.text)) {
    const bool matrix = call_keyword(value.text) == "matrix";  // Sage's may take a ring and a size first
    std::vector<Value> arguments;
    for (const Value argument : value) {
      const bool ring = matrix && !argument.is(Kind::list);
      if (!ring && !(argument.is(Kind::field) && argument.text == "dtype")) arguments.push_back(argument);
    }
    if (arguments.size() != 1) break;
    value = arguments.front();
  }
  return value;
}

bool is_matrix_call(Value value) { return value.is(Kind::call) && call_keyword(value.text) == "matrix"; }

bool is_record(Value value) {
  if (value.is(Kind::call)) return value.text == "rec" || value.text == "dict";
  return value.is(Kind::list) && !value.empty() && value.front().is(Kind::field);
}

bool is_game_call(Value value) { return value.is(Kind::call) && is_game_maker(value.text); }

bool is_known_call(std::string_view name) {
  return is_conversion(name) || is_game_maker(name) || is_group_name(name) || is_one_of(name, {"rec", "dict", "range"});
}

int depth_of(Value value) {
  value = unwrapped(value);
  if (is_record(value) || is_game_call(value)) return 2;
  if (is_python_range(value)) return 1;
  if (!is_sequence(value)) return 0;
  return value.empty() ? 1 : 1 + depth_of(value.front());
}

void refuse_value(Value value, std::string_view wanted) {
  const bool code = value.is(Kind::call) && !is_record(value);
  refuse(value.row, "{}, not {}{}", wanted, shown(value.spelling()),
         code ? "; a file is data, and is never run as code" : "");
}

void LineTable::add_line(Value value) {
  const Value line = unwrapped(value);
  table_.start_row(line.row);
  if (is_python_range(line)) {
    add_python_range(line);
  } else if (!is_sequence(line) || is_record(line)) {
    refuse_value(line, "a line must be a list of points");
  } else if (std::ranges::any_of(line, [](Value entry) { return entry.is(Kind::dots); })) {
    add_dotted_range(line);
  } else {
    for (const Value entry : line) add_point(entry);
  }
}

void LineTable::add_point(Value value) {
  const Value point = unwrapped(value);
  const std::string word = point.spelling();
  const bool atom =
      point.is(Kind::word) && !word.empty() &&
      (point.quoted || !is_one_of(word, {"null", "None", "fail", "true", "false", "True", "False", "nan"}));
  if (!atom && !(compound_points_ && is_sequence(point))) refuse_value(point, "a point must be a number or a name");
  table_.add_word(word);
}

void LineTable::add_range(Value range, std::int64_t first, std::int64_t step, std::int64_t count) {
  if (count <= 0) return;
  if (std::cmp_greater(count, budget_))
    refuse(range.row, "the ranges up to " + shown(range.spelling()) + " hold more entries than a file's ranges may");
  budget_ -= count;
  for (std::int64_t place = 0; place < count; ++place) table_.add_word(std::to_string(first + place * step));
}

// [1 .. 7] or [1, 3 .. 7]
void LineTable::add_dotted_range(Value range) {
  const std::vector<Value> entries(range.begin(), range.end());
  const std::size_t size = entries.size();
  if (size < 3 || size > 4 || !entries[size - 2].is(Kind::dots))
    refuse_value(range, "a range must be like [1 .. 7] or [1, 3 .. 7]");
  const std::int64_t first = range_bound(entries.front());
  const std::int64_t span = range_bound(entries.back()) - first;
  const std::int64_t step = size == 4 ? range_bound(entries[1]) - first : 1;
  if (step == 0 || span % step != 0) refuse_value(range, "the steps of a range must reach its end");
  add_range(range, first, step, span / step + 1);
}

void LineTable::add_python_range(Value call) {
  std::vector<std::int64_t> bounds;
  for (const Value argument : call) bounds.push_back(range_bound(argument));
  if (bounds.size() == 1) bounds.insert(bounds.begin(), 0);
  if (bounds.size() == 2) bounds.push_back(1);
  if (bounds.size() != 3 || bounds[2] == 0) refuse_value(call, "a range must be like range(7) or range(1, 8, 2)");
  add_range(call, bounds[0], bounds[2], (bounds[1] - bounds[0] + bounds[2] - 1) / bounds[2]);
}

}  // namespace avoidance::formats
