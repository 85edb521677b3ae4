#include "formats/draft.hpp"

#include <fmt/core.h>

#include <set>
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
    if (line.size() < row.size() && !std::exchange(noted, true)) {
      draft.notes.push_back(fmt::format("row {} names a point twice; it counts once", row.number));
    }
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

SetFamily orbits_of(const SetFamily& base_lines, const Group& group, const Draft& draft, const Reading& reading) {
  std::set<PointList> found;
  std::vector<const PointList*> pending;
  std::size_t entries = 0;
  const auto reach = [&](PointList line) {
    const auto [place, is_new] = found.insert(std::move(line));
    if (is_new) pending.push_back(&*place);
    return is_new ? place->size() : 0;
  };
  for (const PointList& line : base_lines) reach(line);
  while (!pending.empty()) {
    reading.limits.check();
    const PointList& line = *pending.back();
    pending.pop_back();
    for (const Permutation& generator : group.generators) entries += reach(generator.image(line));
    if (entries > reading.options.max_expansion) {
      refuse(draft.group->row, fmt::format("the orbits of the base lines may hold at most {} entries",
                                           with_commas(reading.options.max_expansion)));
    }
  }
  return {found.begin(), found.end()};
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

}  // namespace

std::string Reading::flag(InputFormat format) const {
  return fmt::format("{}{}{}", options.format_prefix, to_string(format), options.format_suffix);
}

void Reading::doubt(Draft& draft, const std::string& otherwise, InputFormat format) const {
  if (detecting()) draft.notes.push_back(fmt::format("{}, use {}", otherwise, flag(format)));
}

void Reading::refuse_if_base_lines(std::string_view name, std::size_t row) const {
  const std::string key = keyword(name);
  if (!detecting() || !(key == "base" || key.starts_with("baseblock") || key.starts_with("baselines"))) return;
  refuse(row,
         fmt::format("{} needs a group, in a row such as 'group: (0,1,2,3,4,5,6)'; if these are all the lines, use {}",
                     shown(name), flag(InputFormat::plain)));
}

void Reading::deliver_rows(Rows rows, Draft draft) const {
  const Board board(rows, draft, *this);
  SetFamily lines = lines_on(board, rows, draft, limits);
  if (draft.group) {
    draft.format = fmt::format("a group with {}", counted(lines.size(), "base line"));
    lines = orbits_of(lines, group_on(board, *draft.group), draft, *this);
  }
  if (board.size_is_guessed() && !draft.mixed_words) note_gaps(board, lines, draft, *this);
  draft.labels = board.labels();
  deliver(board.size(), std::move(lines), std::move(draft));
}

void Reading::deliver(int points, SetFamily lines, Draft draft) const {
  limits.check();
  if (options.points && *options.points < points) {
    refuse(draft.row, fmt::format("the game has {} points, more than the {} asked for", points, *options.points));
  }
  points = options.points.value_or(points);
  FileGame read{Game(points, std::move(lines), completed_labels(std::move(draft.labels), points), limits),
                std::move(draft.name), std::move(draft.format), std::move(draft.notes)};
  const auto [repeated, holding_another] = read.game.reduction();
  if (repeated > 0) read.notes.push_back("merged " + counted(repeated, "repeated line"));
  if (holding_another > 0) {
    read.notes.push_back("dropped " + counted(holding_another, "line that holds another", "lines that hold another"));
  }
  visit(std::move(read));
}

int point_count(std::string_view word, std::size_t row) {
  const std::optional<std::int64_t> count = whole_number(word);
  if (!count || *count > max_points) {
    refuse(row, fmt::format("the number of points must be an integer from 0 to {}, not {}", max_points, shown(word)));
  }
  return static_cast<int>(*count);
}

}  // namespace avoidance::formats
