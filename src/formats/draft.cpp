#include "formats/draft.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "formats/board.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {
namespace {

SetFamily lines_on(const Board& board, Rows rows, Draft& draft, const Limits& limits) {
  SetFamily lines;
  lines.reserve(rows.size());
  bool noted = false;
  for (const Row& row : rows) {
    if (lines.size() % 4096 == 0) limits.check();
    if (row.empty()) refuse(row.number, "a line is empty, and it needs at least one point");
    PointList& line = lines.emplace_back();
    line.reserve(row.size());
    for (const std::string_view word : row) line.push_back(board.point(word, row.number));
    std::sort(line.begin(), line.end());
    line.erase(std::unique(line.begin(), line.end()), line.end());
    if (line.size() < row.size() && !std::exchange(noted, true))
      draft.doubts.push_back(fmt::format("row {} names a point twice, and it is counted once", row.number));
  }
  return lines;
}

Permutation product_of_cycles(const Board& board, Rows cycles) {
  std::vector<int> images = Permutation::identity(board.size()).images();
  std::vector<bool> moved(images.size());
  for (const Row& cycle : cycles) {
    for (std::size_t place = 0; place < cycle.size(); ++place) {
      const int point = board.point(cycle[place], cycle.number);
      if (moved[point])
        refuse(cycle.number, fmt::format("a permutation has the point {} twice, and its cycles must be disjoint",
                                         shown(cycle[place])));
      moved[point] = true;
      images[point] = board.point(cycle[(place + 1) % cycle.size()], cycle.number);
    }
  }
  return Permutation(std::move(images));
}

Group group_on(const Board& board, Generators& given) {
  Group group{board.size(), {}};
  std::size_t start = 0;
  for (const std::size_t end : given.cycle_ends) {
    group.generators.push_back(product_of_cycles(board, given.cycles.rows().subspan(start, end - start)));
    start = end;
  }
  if (given.degree > board.size()) {
    refuse(given.row, fmt::format("the group acts on {} points, but the board has {}", given.degree, board.size()));
  }
  for (const Permutation& generator : given.by_position) {
    std::vector<int> images = Permutation::identity(board.size()).images();
    std::ranges::copy(generator.images(), images.begin());
    group.generators.emplace_back(std::move(images));
  }
  return group;
}

// Adding 1 modulo n permutes 0, ..., n - 1, or 1, ..., n if the blocks have n and not 0. It fixes infinity.
std::shared_ptr<Generators> translations(Rows blocks, const Draft& draft) {
  const auto occurs = [&](int number) {
    return std::ranges::any_of(blocks,
                               [&](const Row& block) { return std::ranges::count(block, number, whole_number) > 0; });
  };
  const int first = occurs(draft.modulus) && !occurs(0) ? 1 : 0;
  for (const Row& block : blocks) {
    for (const std::string_view word : block) {
      if (!is_infinity(word) && whole_number(word).value_or(huge) >= first + draft.modulus)
        refuse(block.number, fmt::format("a point mod {} must be from 0 to {}, or inf, not {}", draft.modulus,
                                         draft.modulus - 1, shown(word)));
    }
  }
  auto group = std::make_shared<Generators>();
  group->row = draft.row;
  group->cycles.start_row(draft.row);
  for (int point = 0; point < draft.modulus; ++point) group->cycles.add_word(std::to_string(first + point));
  group->cycle_ends = {1};
  return group;
}

SetFamily orbits_of(const SetFamily& base_lines, const Group& group, std::size_t row, const Reading& reading) {
  try {
    return orbits::orbits_of_base_lines(group, base_lines, SIZE_MAX, reading.options.max_expansion, reading.limits);
  } catch (const InputError& error) {
    refuse(row, error.what());
  }
}

// Whether the file's numbers leave gaps, which are points in no line unless the numbers are only names.
void note_gaps(const Board& board, const SetFamily& lines, Draft& draft, const Reading& reading) {
  std::vector<bool> used(board.size());
  for (const PointList& line : lines) {
    for (const int point : line) used[point] = true;
  }
  const auto unused = std::count(used.begin(), used.end(), false);
  if (unused == 0) return;
  reading.doubt(
      draft, fmt::format("the board has {} in no line; to keep only the numbers that occur", counted(unused, "point")),
      InputFormat::names);
}

// A title is not read, but it can show that the rows are not the whole game.
void compare_titles(int points, std::size_t lines, Draft& draft) {
  static const Pattern board(R"((?i)\b(\d+) (?:points|vertices)\b|(?:\d-|STS|SQS)\( ?(\d+))");
  static const Pattern count(R"((?i)\b(\d+) (?:lines|blocks|facets|triples)\b)");
  static const Pattern developing(
      R"((?i)\bmod(?:ulo)?\b|develop|shift|translat|orbit|starter|difference (?:set|fam)|complement)");
  for (const std::string& title : draft.titles) {
    const auto states_more = [&](const Pattern& pattern, std::int64_t found) {
      const Pattern::Match stated = pattern.find(title);
      return stated && whole_number((*stated)[(*stated)[1].empty() ? 2 : 1]) > found;
    };
    if (states_more(board, points) || states_more(count, static_cast<std::int64_t>(lines))) {
      draft.doubts.push_back(fmt::format("{} speaks of more than the {} and {} that were read", shown(title),
                                         counted(points, "point"), counted(lines, "line")));
    } else if (!draft.group && developing.find(title)) {
      draft.doubts.push_back(shown(title) + " is ignored, and the lines are taken as they stand");
    }
  }
}

}  // namespace

void Draft::skip_title(std::string_view text, std::size_t number) {
  constexpr std::size_t most_notes = 5;
  if (name.empty()) name = text;
  if (titles.size() < most_notes) notes.push_back(fmt::format("row {}, {}, is taken as a title", number, shown(text)));
  if (titles.size() < 10 * most_notes) titles.emplace_back(text);
}

void append(Games& games, Games more) { std::ranges::move(more, std::back_inserter(games)); }

std::string Reading::flag(InputFormat other) const {
  return fmt::format("{}{}{}", options.format_prefix, to_string(other), options.format_suffix);
}

void Reading::doubt(Draft& draft, const std::string& otherwise, InputFormat other) const {
  if (detecting()) draft.doubts.push_back(fmt::format("{}, use {}", otherwise, flag(other)));
}

void Reading::refuse_if_base_lines(std::string_view name, std::size_t row) const {
  const std::string key = keyword(name);
  if (!detecting() || !(key == "base" || key.starts_with("baseblock") || key.starts_with("baselines"))) return;
  refuse(row, fmt::format("{} needs a group, such as 'mod 7' or 'group: (0,1,2)'; if these are all the lines, use {}",
                          shown(name), flag(InputFormat::plain)));
}

Games Reading::game(Rows rows, Draft draft) const {
  if (draft.modulus > 0 && draft.group) refuse(draft.row, "base lines may have a group or a modulus, not both");
  if (draft.modulus > 0) draft.group = translations(rows, draft);
  const Board board(rows, draft, *this);
  SetFamily lines = lines_on(board, rows, draft, limits);
  if (draft.group) {
    draft.format = fmt::format("a group with {}", counted(lines.size(), "base line"));
    if (draft.modulus > 0) draft.format = fmt::format("{} mod {}", counted(lines.size(), "base block"), draft.modulus);
    lines = orbits_of(lines, group_on(board, *draft.group), draft.group->row, *this);
  }
  if (board.size_is_guessed()) note_gaps(board, lines, draft, *this);
  draft.labels = board.labels();
  return game(board.size(), std::move(lines), std::move(draft));
}

Games Reading::game(int points, SetFamily lines, Draft draft) const {
  limits.check();
  if (options.points && *options.points < points) {
    refuse(draft.row, fmt::format("the game has {} points, more than the {} asked for", points, *options.points));
  }
  points = options.points.value_or(points);
  if (detecting()) compare_titles(points, lines.size(), draft);
  Games games;
  games.push_back({Game(points, std::move(lines), completed_labels(std::move(draft.labels), points), limits),
                   std::move(draft.name),
                   std::move(draft.format),
                   std::move(draft.notes),
                   std::move(draft.doubts),
                   {}});
  const auto [repeated, holding_another] = games[0].game.reduction();
  if (repeated > 0) games[0].notes.push_back("merged " + counted(repeated, "repeated line"));
  if (holding_another > 0)
    games[0].notes.push_back("dropped " +
                             counted(holding_another, "line that holds another", "lines that hold another"));
  return games;
}

int point_count(std::string_view word, std::size_t row) {
  const std::optional<std::int64_t> count = whole_number(word);
  if (!count || *count > max_points) {
    refuse(row, fmt::format("the number of points must be an integer from 0 to {}, not {}", max_points, shown(word)));
  }
  return static_cast<int>(*count);
}

}  // namespace avoidance::formats
