// Decides which point each word of a sheet names, and builds the game.
#include <cstring>

#include "base/text.hpp"
#include "formats/sheet.hpp"

namespace avoidance::formats {
namespace {

// Numbers name the points from 1, or from 0 if 0 occurs. If there are other words, the board is the words that occur.
class PointNaming {
 public:
  explicit PointNaming(const Sheet& sheet) : labels(sheet.labels) {
    const std::optional<int> stated = sheet.options->points ? sheet.options->points : sheet.points;
    std::vector<Rows> parts{sheet.rows, sheet.claimed, sheet.second_lines ? Rows(*sheet.second_lines) : Rows()};
    if (sheet.group) parts.insert(parts.end(), sheet.group->products.begin(), sheet.group->products.end());
    std::set<std::string> words;
    for (const Rows part : parts) {
      for (const auto& use : uses_in(part)) words.emplace(use.first);
    }
    words.erase("");
    const bool numeric = all_of(words, is_number);
    first_number_ = count(words, 0, number_in) > 0 ? 0 : 1;
    if (labels.empty() && numeric && !sheet.asks("names")) {
      const std::int64_t largest = words.empty() ? 0 : number_in(std::ranges::max(words, {}, number_in));
      const int degree = sheet.group ? sheet.group->by_position.degree : 0;
      size = stated.value_or(std::clamp<std::int64_t>(largest + 1 - first_number_, degree, max_points));
      for (int point = 0; first_number_ == 0 && point < size; ++point) labels.push_back(std::to_string(point));
      return;
    }
    by_number_ = !labels.empty() && numeric && (sheet.labels_by_number || none_of(labels, is_number));
    if (labels.empty()) labels = in_natural_order({words.begin(), words.end()});
    if (ssize(labels) > stated.value_or(max_points))
      refuse(sheet.row, "there are {} different points, and at most {} fit", labels.size(),
             stated.value_or(max_points));
    size = stated.value_or(static_cast<int>(labels.size()));
    for (const std::string& label : labels) {
      if (label.empty() || !places_.try_emplace(label, places_.size()).second)
        refuse(sheet.row, "each point needs a name of its own, which {} is not", shown(label));
    }
    if (all_of(labels, [&](const auto& label) { return label == std::to_string(places_[label] + 1); })) labels.clear();
    for (int number = ssize(labels) + 1; !labels.empty() && ssize(labels) < size; ++number) {
      if (const std::string name = fmt::format("_{}", number); !places_.contains(name)) labels.push_back(name);
    }
  }

  PointList points(const Row& row) const {
    PointList points;
    points.reserve(row.size());
    for (const Word word : row) {
      if (word.empty()) continue;
      const auto place = by_number_ ? places_.end() : places_.find(std::string(word));
      if (!by_number_ && place == places_.end())
        refuse(row.number, "{} is not one of the {} points of the board", shown(word), places_.size());
      points.push_back(by_number_ ? static_cast<int>(number_in(word)) - first_number_ : place->second);
      if (points.back() < size) continue;
      throw Unclear(row.number,
                    fmt::format("a point must be from {} to {}{}, not {}", first_number_, size - 1 + first_number_,
                                first_number_ == 0 ? ", since 0 occurs" : "", shown(word)),
                    size == max_points ? "names" : "");
    }
    return points;
  }

  int size = 0;
  std::vector<std::string> labels;  // empty if they are 1, ..., n

 private:
  int first_number_ = 1;
  bool by_number_ = true;
  std::unordered_map<std::string, int> places_;
};

Group group_on(const PointNaming& board, const Generators& given) {
  Group group{board.size, {}};
  for (const Rows cycles : given.products) {
    std::vector<int> images = Permutation::identity(board.size).images();
    std::set<int> moved;
    for (const Row& row : cycles) {
      const PointList cycle = board.points(row);
      for (std::size_t place = 0; place < cycle.size(); ++place) {
        if (!moved.insert(cycle[place]).second) refuse(row.number, "the cycles of a permutation must be disjoint");
        images[cycle[place]] = cycle[(place + 1) % cycle.size()];
      }
    }
    group.generators.emplace_back(std::move(images));
  }
  if (given.by_position.degree > board.size)
    refuse(given.row, "the group acts on {} points, but the board has {}", given.by_position.degree, board.size);
  for (const Permutation& generator : given.by_position.generators) {
    std::vector<int> images = Permutation::identity(board.size).images();
    std::ranges::copy(generator.images(), images.begin());
    group.generators.emplace_back(std::move(images));
  }
  return group;
}

// Adding 1 modulo n permutes 0, ..., n - 1, or 1, ..., n if the blocks have n and not 0. It fixes infinity.
Sheet with_translations(Sheet sheet) {
  if (sheet.group) refuse(sheet.row, "base lines may have a group or a modulus, not both");
  const int modulus = std::exchange(sheet.modulus, 0);
  const Uses uses = uses_in(sheet.rows);
  const int first = uses.contains(std::to_string(modulus)) && !uses.contains("0") ? 1 : 0;
  std::set<std::string> board;
  for (int point = 0; point < modulus; ++point) board.insert(std::to_string(first + point));
  for (const auto& use : uses) board.emplace(is_infinity(use.first) ? use.first : *board.begin());
  sheet.labels = in_natural_order({board.begin(), board.end()});
  sheet.group = {sheet.row, {}, orbits::cyclic_group(modulus)};
  return sheet;
}

SetFamily family_on(const PointNaming& board, Rows rows, const Sheet& sheet) {
  SetFamily lines;
  for (const Row& row : rows) {
    if (lines.size() % 4096 == 0) sheet.limits->check();
    PointList& line = lines.emplace_back(board.points(row));
    if (line.empty()) refuse(row.number, "a line is empty, and it needs at least one point");
    std::ranges::sort(line);
    line.erase(std::unique(line.begin(), line.end()), line.end());
  }
  if (!sheet.group) return lines;
  const Group acting = group_on(board, *sheet.group);
  return at_row(sheet.group->row, [&] {
    return orbits::orbits_of_base_lines(acting, lines, SIZE_MAX, sheet.options->max_expansion, *sheet.limits);
  });
}

}  // namespace

FileGame game_of_rows(const Sheet& sheet) {
  FileGame read = sheet.modulus > 0 ? game_of_rows(with_translations(sheet)) : sheet.read;
  if (read.format.empty()) read.format = "plain rows, one line a row";
  if (sheet.has_base_lines())
    read.format = counted(sheet.rows.size(), "base line") +
                  (sheet.group ? " under a group" : fmt::format(" mod {}", sheet.modulus));
  if (sheet.modulus > 0) return read;
  if (!sheet.group && sheet.line_count.value_or(sheet.rows.size()) != sheet.rows.size())
    refuse(sheet.row, "the file promises {}, and has {}", counted(*sheet.line_count, "line"), sheet.rows.size());
  const PointNaming board(sheet);
  read.game = Game(board.size, family_on(board, sheet.rows, sheet), board.labels, *sheet.limits);
  if (sheet.second_lines) read.game.set_second_lines(family_on(board, *sheet.second_lines, sheet), *sheet.limits);
  read.stated.first = board.points(sheet.claimed[0]);
  read.stated.second = board.points(sheet.claimed[1]);
  const auto [repeated, holding] = read.game.reduction();
  if (repeated > 0) read.notes.push_back("merged " + counted(repeated, "repeated line"));
  if (holding > 0)
    read.notes.push_back("dropped " + counted(holding, "line that holds", "lines that hold") + " another");
  return read;
}

int point_count(Word word, std::size_t row) {
  if (!is_number(word) || number_in(word) > max_points)
    refuse(row, "the number of points must be an integer from 0 to {}, not {}", max_points, shown(word));
  return static_cast<int>(number_in(word));
}

std::vector<std::string> in_natural_order(std::vector<std::string> names) {
  std::ranges::sort(names, [](const auto& a, const auto& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return names;
}

}  // namespace avoidance::formats
