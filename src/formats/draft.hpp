// What the readers of the formats share.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "formats/table.hpp"

namespace avoidance::formats {

// A group as a file gives it.
struct Generators {
  std::size_t row = 0;
  Table cycles;                          // one a row, in the file's own names for the points
  std::vector<std::size_t> cycle_ends;   // each generator is the product of the cycles from one end to the next
  std::vector<Permutation> by_position;  // further generators, which act on the points in the board's order
  int degree = 0;                        // of those
};

// What is known of a game apart from its lines.
struct Draft {
  std::string name;
  std::string format;
  std::size_t row = 1;              // where it starts
  std::optional<int> points;        // the board's size, if the file states it
  std::vector<std::string> labels;  // the board, if the file lists it
  bool labels_by_number = false;    // the lines hold places in `labels`, not the labels themselves
  bool settled = false;             // each row is a line, whatever else it looks like
  bool mixed_words = false;         // a name among numbers is no slip
  std::shared_ptr<Generators> group;
  std::vector<std::string> notes;
};

struct Reading {
  const ReadOptions& options;
  const Limits& limits;
  GameVisitor visit;
  bool saw_summary = false;  // the input had a summary row of a list of games, and so may hold no game

  bool detecting() const { return options.format == InputFormat::detect; }
  bool is(InputFormat format) const { return options.format == format; }
  // "--input-format matrix"
  std::string flag(InputFormat format) const;
  // Names another possible reading, unless the user has chosen one.
  void doubt(Draft& draft, const std::string& otherwise, InputFormat format) const;

  // For a title or a name in a file with no group: refuses one that announces base lines, unless the user has chosen
  // the format.
  void refuse_if_base_lines(std::string_view name, std::size_t row) const;

  // Makes the game whose lines are the rows, and hands it over.
  void deliver_rows(Rows lines, Draft draft) const;
  // The same for lines whose points count from 0, on a board of `points` with the draft's labels.
  void deliver(int points, SetFamily lines, Draft draft) const;
};

// A number of points. Refuses any other word.
int point_count(std::string_view word, std::size_t row);

}  // namespace avoidance::formats
