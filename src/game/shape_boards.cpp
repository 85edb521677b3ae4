#include "game/shape_boards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "base/text.hpp"
#include "game/boards.hpp"
#include "game/graphs.hpp"
#include "game/layout.hpp"

namespace avoidance {
namespace {

using Square = std::pair<int, int>;  // its column and row
using Shape = std::vector<Square>;

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> animals{{
    {"Elam", "a1"},
    {"Domino", "a1-b1"},
    {"Tic", "a1-b1-c1"},
    {"El", "a1-b1-a2"},
    {"Skinny", "a1-b1-c1-d1"},
    {"Elly", "a1-b1-c1-a2"},
    {"Knobby", "a1-b1-c1-b2"},
    {"Tippy", "a1-b1-b2-c2"},
    {"Fatty", "a1-b1-a2-b2"},
    {"Snaky", "a1-b1-c1-d1-d2-e2"},
}};

Shape parse_shape(std::string_view text) {
  std::string names;
  for (const auto& [name, squares] : animals) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    if (std::ranges::equal(name, text, {}, lower, lower)) return parse_shape(squares);
    names += fmt::format("{}, ", name);
  }
  Shape shape;
  for (const std::string_view label : split_at(text, '-')) {
    const std::vector<int> place = square_coordinates(label);
    if (place.size() != 2) {
      throw InputError(
          fmt::format("'{}' is not a shape: write {}or squares from a1 to bl64, such as a1-b1-c1-b2", text, names));
    }
    if (std::ranges::count(shape, Square(place[0], place[1])) > 0)
      throw InputError(fmt::format("the shape '{}' has the square {} twice", text, label));
    shape.emplace_back(place[0], place[1]);
  }
  return shape;
}

// The images under turns and reflections, each pushed against the first row and column.
std::set<Shape> orientations(Shape shape) {
  std::set<Shape> images;
  for (int step = 0; step < 8; ++step) {
    for (Square& square : shape) {
      square = step % 2 == 0 ? Square(square.second, square.first) : Square(-square.first, square.second);
    }
    const Square corner(std::ranges::min(shape).first, std::ranges::min(shape, {}, &Square::second).second);
    for (Square& square : shape) square = {square.first - corner.first, square.second - corner.second};
    std::ranges::sort(shape);
    images.insert(shape);
  }
  return images;
}

// A path is minimal if only its ends lie in the first and last rows, and no two cells touch but successive ones.
class HexPaths {
 public:
  HexPaths(int side, LineList& lines) : side_(side), neighbours_(side * side), touches_(side * side), lines_(lines) {
    for (int cell = 0; cell < side * side; ++cell) {
      for (const auto& [across, up] : {Square(1, 0), {-1, 0}, {0, 1}, {0, -1}, {-1, 1}, {1, -1}}) {
        const int column = cell % side + across;
        const int row = cell / side + up;
        if (column >= 0 && column < side && row > 0 && row < side) neighbours_[cell].push_back(row * side + column);
      }
    }
  }

  void add_all() {
    for (int cell = 0; cell < side_; ++cell) step_to(cell);
  }

 private:
  void step_to(int cell) {
    lines_.spend(neighbours_[cell].size());
    path_.push_back(cell);
    if (cell / side_ == side_ - 1) {
      lines_.add(path_);
    } else {
      ++touches_[cell];
      for (const int next : neighbours_[cell]) ++touches_[next];
      for (const int next : neighbours_[cell]) {
        if (touches_[next] == 1) step_to(next);
      }
      for (const int next : neighbours_[cell]) --touches_[next];
      --touches_[cell];
    }
    path_.pop_back();
  }

  int side_;
  SetFamily neighbours_;      // beyond the first row
  std::vector<int> touches_;  // by cell: how many of the path's are it or next to it
  PointList path_;
  LineList& lines_;
};

}  // namespace

KnownBoard polyomino_board(int columns, int rows, std::string_view shape, const Limits& limits) {
  const std::string name = fmt::format("polyomino:{},{},{}", columns, rows, shape);
  if (columns < 1 || rows < 1) throw InputError(name + " needs sides of at least 1");
  const int points = board_size(static_cast<double>(columns) * rows, name);
  const std::set<Shape> images = orientations(parse_shape(shape));
  LineList lines(name, limits);
  const auto add_lines = [&] {
    for (const Shape& image : images) {
      for (int corner = 0; corner < points; ++corner) {
        PointList line;
        for (const auto& [across, up] : image) {
          if (corner % columns + across >= columns || corner / columns + up >= rows) break;
          line.push_back(corner + up * columns + across);
        }
        if (line.size() == image.size()) lines.add(line);
      }
    }
  };
  return {lines.game(points, square_labels(points, {columns, rows}), add_lines),
          [=](const Limits&) { return box_group(columns, rows); }};
}

KnownBoard hex_board(int side, const Limits& limits) {
  constexpr int longest_hex_side = 8;
  const std::string name = fmt::format("hex:{}", side);
  if (side < 1 || side > longest_hex_side) {
    throw InputError(fmt::format("{} needs a side from 1 to {}: a longer one gives more lines than a game may have",
                                 name, longest_hex_side));
  }
  const int points = side * side;
  LineList lines(name, limits);
  HexPaths paths(side, lines);
  std::vector<int> half_turn(points);
  for (int cell = 0; cell < points; ++cell) half_turn[cell] = points - 1 - cell;
  return {lines.game(points, square_labels(points, {side, side}), [&] { paths.add_all(); }), [=](const Limits&) {
            return Group{points, {Permutation(half_turn)}};
          }};
}

}  // namespace avoidance
