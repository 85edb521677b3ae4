// Finds the games in a value: a list of lines, a record, a call such as BlockDesign(...), or a list of those.
#include <fmt/core.h>

#include <unordered_set>
#include <utility>

#include "formats/meaning.hpp"
#include "formats/readers.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

std::optional<Value> field_named(Value record, std::initializer_list<std::string_view> keywords) {
  for (const Value field : record) {
    if (field.is(Kind::field) && is_one_of(keyword(field.text), keywords)) return field.front();
  }
  return std::nullopt;
}

std::vector<std::string> listed_points(Value list, const Reading& reading) {
  LineTable table(reading, true);
  if (is_record(list)) {  // XGI gives each point its data
    table.start_line(list.row);
    for (const Value field : list) table.add_point({Kind::word, field.row, field.text, true});
  } else {
    table.add_line(list);
  }
  const Row points = table.rows().front();
  if (points.size() > max_points)
    refuse(list.row, fmt::format("{} points are listed, and at most {} are allowed", points.size(), max_points));
  return {points.begin(), points.end()};
}

// DESIGN names points by any objects, such as subspaces. Only words, and lists of words, can be labels.
bool are_plain_names(Value names) {
  const auto is_word = [](Value value) { return value.is(Kind::word); };
  return std::ranges::all_of(
      names, [&](Value name) { return is_word(name) || (name.is(Kind::list) && std::ranges::all_of(name, is_word)); });
}

// The lines are a list of lists, the fields of a record, or a list of packed words.
Games read_family(Value family, const Parts& parts, Draft draft, const Reading& reading) {
  apply_parts(parts, draft, reading);
  draft.row = family.row;
  LineTable table(reading, depth_of(family) > 2);
  if (depth_of(family) == 1 && !family.empty()) {
    table.add_line(family);
    if (!draft.group && packed_fit(table.rows(), reading) == Fit::none)
      refuse_value(family, "the lines must be a list of lists of points");
    if (!draft.group) return read_packed(table.rows(), std::move(draft), reading);
  } else if (family.is(Kind::word) || (family.is(Kind::call) && !is_record(family))) {
    refuse_value(family, "the lines must be a list of lists of points");
  } else {
    for (const Value line : family) table.add_line(line.is(Kind::field) ? line.front() : line);
  }
  return read_shape(table.rows(), std::move(draft), reading);
}

std::string hif_name(Value entry, std::string_view key) {
  const std::optional<Value> name = is_record(entry) ? field_named(entry, {key}) : std::nullopt;
  if (!name || !name->is(Kind::word))
    refuse_value(entry, fmt::format("in HIF, this must be a record with a name under '{}'", key));
  return std::string(name->text);
}

Value hif_list(Value list) {
  if (!list.is(Kind::list) || is_record(list)) refuse_value(list, "in HIF, this must be a list of records");
  return list;
}

Games read_hif(Value record, Value incidences, Draft draft, const Reading& reading) {
  Table pairs(&reading.limits);
  std::unordered_set<std::string> nodes;
  const auto add_node = [&](Value entry) {
    std::string name = hif_name(entry, "node");
    nodes.insert(name);
    if (nodes.size() > max_points)
      refuse(entry.row, fmt::format("the node {} is one too many: at most {} are allowed", shown(name), max_points));
    return name;
  };
  for (const Value incidence : hif_list(incidences)) {
    pairs.start_row(incidence.row);
    pairs.add_word(hif_name(incidence, "edge"));
    pairs.add_word(add_node(incidence));
  }
  if (const std::optional<Value> listed = field_named(record, {"nodes"}))
    std::ranges::for_each(hif_list(*listed), add_node);
  if (const std::optional<Value> listed = field_named(record, {"edges"})) {
    std::unordered_set<std::string_view> edges;
    for (const Row& pair : pairs.rows()) edges.insert(pair[0]);
    for (const Value edge : hif_list(*listed)) {
      if (!edges.contains(hif_name(edge, "edge"))) {
        refuse(edge.row, fmt::format("the edge {} has no incidence, and a line needs at least one point",
                                     shown(hif_name(edge, "edge"))));
      }
    }
  }
  if (const auto type = field_named(record, {"networktype"}); type && type->text == "directed")
    draft.doubts.emplace_back("the directions are ignored");
  draft.format = "HIF";
  draft.row = record.row;
  draft.labels.assign(nodes.begin(), nodes.end());
  std::ranges::sort(draft.labels, naturally_before);
  return read_incidences(pairs.rows(), std::move(draft), reading);
}

// A record with no field for lines may name each line, or each of several games.
Games read_named_entries(Value record, const Parts& parts, const Draft& draft, const Reading& reading) {
  const auto is_line = [](Value field) { return depth_of(field.front()) == 1; };
  const auto holds_games = [](Value field) {
    return depth_of(field.front()) >= 2 && role_of(field.text) == Role::none && keyword(field.text) != "metadata";
  };
  const bool has_board = std::ranges::any_of(
      record, [](Value field) { return field.text.size() > 1 && role_of(field.text) == Role::board; });
  if (!record.empty() && !has_board && std::ranges::all_of(record, is_line)) {
    Draft own = draft;
    const auto is_neighbour = [&](Value point) { return std::ranges::count(record, point.text, &Value::text) > 0; };
    const auto lists_neighbours = [&](Value field) {
      return std::ranges::count(field.front(), field.text, &Value::text) == 0 &&
             std::ranges::all_of(field.front(), is_neighbour);
    };
    if (record.size <= max_points && std::ranges::all_of(record, lists_neighbours))
      reading.doubt(own, "these could be lists of neighbours, which are not read; if they are lines",
                    InputFormat::lists);
    return read_family(record, {}, std::move(own), reading);
  }
  if (std::ranges::none_of(record, holds_games))
    refuse_value(record, "a record must have a field such as lines or blocks");
  Games games;
  for (const Value field : record) {
    Draft named = draft;
    named.name = field.text;
    if (holds_games(field)) append(games, read_value(field.front(), parts, std::move(named), reading));
  }
  return games;
}

Games read_record(Value record, Parts parts, Draft draft, const Reading& reading) {
  std::optional<Value> lines;
  std::optional<Value> base_lines;
  bool own_board = false;
  bool has_generators = false;
  for (const Value field : record) {
    if (!field.is(Kind::field)) refuse_value(field, "each entry of a record must have a name and a value");
    const Value value = unwrapped(field.front());
    const Role role = role_of(field.text);
    const std::string key = keyword(field.text);
    const bool is_null = value.is(Kind::word) && is_one_of(value.text, {"null", "None", "fail"});
    if (is_null) continue;
    if (role == Role::board && key != "x" && key != "p" &&
        (!std::exchange(own_board, true) || key == "points" || key == "v"))
      parts.board = value;
    if (role == Role::labels && (key != "pointnames" || are_plain_names(value))) parts.labels = value;
    if (role == Role::lines && !(value.is(Kind::word) && is_numeral(value.text))) {
      if (lines)
        draft.doubts.push_back(fmt::format("the field {} is ignored, as another gives the lines", shown(field.text)));
      lines = lines.value_or(value);
    }
    if (role == Role::base_lines && !value.is(Kind::word)) base_lines = value;
    if (role == Role::group && !has_generators) parts.group = {value};
    if (role == Role::name && value.is(Kind::word)) draft.name = value.text;
    has_generators = has_generators || (role == Role::group && key != "group");
  }
  const bool design = field_named(record, {"isblockdesign"}).has_value();
  draft.format = design ? "a DESIGN record" : record.is(Kind::call) ? "a record" : "JSON";
  // A result lists every line, and names its group only up to conjugacy.
  if (lines && (design || field_named(record, {"outcome", "automorphisms", "verdict"}))) parts.group.clear();
  if (const std::optional<Value> incidences = field_named(record, {"incidences"}))
    return read_hif(record, *incidences, std::move(draft), reading);
  if (field_named(record, {"isgraph"}))
    refuse(record.row, "this is a GRAPE graph, and only lines are allowed; convert it in GAP with GameFromGraph");
  if (lines || (base_lines && !parts.group.empty()))
    return read_family(lines ? *lines : *base_lines, parts, std::move(draft), reading);
  if (field_named(record, {"classes", "complete", "verdict"})) return {};  // the summary of a list of games
  if (base_lines) refuse(base_lines->row, "base lines need a field 'group' or 'generators'");
  return read_named_entries(record, parts, draft, reading);
}

// The columns of a matrix in Sage or Magma are the lines. Its entries are in rows, or all in one list after its size.
Games read_matrix_call(Value matrix, const Parts& parts, Draft draft, const Reading& reading) {
  apply_parts(parts, draft, reading);
  const Value entries = unwrapped(matrix);
  LineTable table(reading, false);
  if (depth_of(entries) == 1 && is_matrix_call(matrix)) {
    const auto* const stated =
        std::ranges::find_if(matrix, [](Value argument) { return whole_number(argument.text) > 0; });
    const std::size_t height = stated == matrix.end() ? 1 : *whole_number(stated->text);
    if (entries.size % height != 0) refuse_value(matrix, "a matrix's rows must be of one length");
    for (std::size_t place = 0; place < entries.size; ++place) {
      if (place % (entries.size / height) == 0) table.start_line(entries.inside[place].row);
      table.add_point(entries.inside[place]);
    }
  } else {
    if (depth_of(entries) != 2) refuse_value(matrix, "a matrix must be a list of rows");
    for (const Value row : entries) table.add_line(row);
  }
  draft.row = matrix.row;
  return (reading.is(InputFormat::matrix) ? read_matrix : read_matrix_columns)(table.rows(), std::move(draft), reading);
}

// The last list is the lines. Before or after it may come the board and a group.
Games read_game_call(Value call, Draft draft, const Reading& reading) {
  Parts parts;
  std::optional<Value> lines;
  std::optional<Value> matrix;
  for (const Value given : call) {
    const Value written = given.is(Kind::field) ? given.front() : given;
    const Value argument = unwrapped(written);
    const Role role = given.is(Kind::field) ? role_of(given.text) : Role::lines;
    if (role == Role::none || role == Role::name) continue;
    if (is_matrix_call(written) || (given.is(Kind::field) && keyword(given.text) == "incidencematrix")) {
      matrix = written;
    } else if (is_group(argument)) {
      parts.group = {argument};
    } else if (role == Role::board || (argument.is(Kind::word) && is_numeral(argument.text) && !parts.board)) {
      parts.board = argument;
    } else if (depth_of(argument) == 0 || (lines && parts.board)) {
      refuse_value(argument, "an argument must be the points, the lines or a group");
    } else {
      if (lines) parts.board = lines;
      lines = argument;
    }
  }
  if (matrix && lines) parts.board = lines;
  if (matrix) return read_matrix_call(*matrix, parts, std::move(draft), reading);
  if (!lines) refuse_value(call, "a game must list its lines");
  draft.format = fmt::format("the arguments of {}", call.text);
  draft.settled = true;
  return read_family(*lines, parts, std::move(draft), reading);
}

// Lists three deep are several games, or one game whose points are tuples such as (0, 1).
Games read_deep_list(Value list, const Parts& parts, const Draft& draft, const Reading& reading) {
  const Value line = unwrapped(list.front());
  if (depth_of(list) == 3 && !is_record(line) && !is_game_call(line)) {
    const bool tuples = unwrapped(line.front()).is(Kind::tuple) && line.is(Kind::list) && list.size > 1;
    if (reading.is(InputFormat::tuples) || (tuples && !reading.is(InputFormat::lists))) {
      Draft single = draft;
      single.format = "a list of lines whose points are tuples";
      reading.doubt(single, "if each tuple is a line, and the file holds several games", InputFormat::lists);
      return read_family(list, parts, std::move(single), reading);
    }
  }
  Draft next = draft;
  if (!is_record(line) && !is_game_call(line) && list.size > 1) {
    reading.doubt(next, "the list is taken as several games; if its innermost lists are points", InputFormat::tuples);
  }
  next.name.clear();
  Games games;
  for (const Value game : list) append(games, read_value(game, parts, next, reading));
  return games;
}

}  // namespace

void apply_parts(const Parts& parts, Draft& draft, const Reading& reading) {
  if (parts.board) {
    const Value board = unwrapped(*parts.board);
    if (!board.is(Kind::word)) draft.labels = listed_points(board, reading);
    draft.points = board.is(Kind::word) ? point_count(board.text, board.row) : std::ssize(draft.labels);
    draft.settled = true;
  }
  if (parts.labels && draft.labels.empty() && depth_of(*parts.labels) > 0) {
    draft.labels = listed_points(*parts.labels, reading);
    draft.labels_by_number = true;
    if (draft.points && *draft.points != std::ssize(draft.labels)) {
      refuse(parts.labels->row,
             fmt::format("there must be {} labels, one for each point, not {}", *draft.points, draft.labels.size()));
    }
  }
  if (!parts.group.empty()) draft.group = read_group(parts.group, reading);
}

Games read_value(Value value, const Parts& parts, Draft draft, const Reading& reading) {
  value = unwrapped(value);
  if (is_record(value)) return read_record(value, parts, std::move(draft), reading);
  if (is_game_call(value)) return read_game_call(value, std::move(draft), reading);
  if (depth_of(value) > 2) return read_deep_list(value, parts, draft, reading);
  draft.format = "a list of lines";
  return read_family(value, parts, std::move(draft), reading);
}

}  // namespace avoidance::formats
