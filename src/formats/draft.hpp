// What the readers of the formats share: the last step, from rows of words to a game.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "formats/table.hpp"
#include "formats/words.hpp"

namespace avoidance::formats {

// A group as a file gives it.
struct Generators {
  std::size_t row = 0;
  Table cycles{nullptr};                 // one a row, in the file's own names for the points
  std::vector<std::size_t> cycle_ends;   // each generator is the product of the cycles from one end to the next
  std::vector<Permutation> by_position;  // further generators, which act on the points in the board's order
  int degree = 0;                        // of those
};

using Games = std::vector<FileGame>;
inline void append(Games& games, Games more) { std::ranges::move(more, std::back_inserter(games)); }

// How a game is to be read, and what is known of it apart from its lines.
struct Draft {
  const ReadOptions* options = nullptr;
  const Limits* limits = nullptr;
  InputFormat chosen = InputFormat::detect;
  std::string name;
  std::string format;
  std::size_t row = 1;              // where it starts
  std::optional<int> points;        // the board's size, if the file states it
  std::vector<std::string> labels;  // the board, if the file lists it
  bool labels_by_number = false;    // the lines hold places in `labels`, not the labels themselves
  bool settled = false;             // each row is a line, whatever else it looks like
  bool mixed_words = false;         // a name among numbers is no slip
  bool bare_words = false;          // no bracket or heading says that the words are points
  int modulus = 0;                  // if not 0, the lines are base blocks to develop
  std::shared_ptr<Generators> group;
  Row heading;                      // the row above the lines, which may name the columns of a matrix
  std::vector<std::string> titles;  // text that was passed over
  std::vector<std::string> notes;
  std::vector<std::string> doubts;

  bool detecting() const { return chosen == InputFormat::detect; }
  bool is(InputFormat flagged) const { return chosen == flagged; }
  // "--input-format matrix"
  std::string flag(InputFormat other) const;

  template <class... Parts>
  void doubt(fmt::format_string<const Parts&...> sentence, const Parts&... parts) {
    doubts.push_back(fmt::format(sentence, parts...));
  }
  // A doubt that a flag would settle, unless the user has given one.
  template <class... Parts>
  void doubt(InputFormat remedy, fmt::format_string<const Parts&...> sentence, const Parts&... parts) {
    if (detecting()) doubt("{}, use {}", fmt::format(sentence, parts...), flag(remedy));
  }
  // What a title says of the game is compared with the game later.
  void skip_title(std::string_view text, std::size_t number);
  // For a title or a name: refuses one that announces base lines if there is no group, and no flag.
  void refuse_if_base_lines(std::string_view text, std::size_t number) const;

  // These use up the draft. The one game whose lines are the rows:
  Games game(Rows rows);
  // The same for lines whose points count from 0, on a board of `size` with the draft's labels.
  Games game(int size, SetFamily lines);
};

int points_in_no_line(int points, const SetFamily& lines);
// A number of points. Refuses any other word.
int point_count(std::string_view word, std::size_t row);

}  // namespace avoidance::formats
