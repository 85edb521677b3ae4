// What is left of the lines for one player. A line that the opponent has entered is gone. Of any other, the free part
// is left: a single point is unsafe, two points conflict, and more make a long line. A part with an unsafe point says
// nothing new, and is dropped.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/game.hpp"
#include "game/up_set.hpp"
#include "solve/move_list.hpp"
#include "solve/target.hpp"

namespace avoidance {

// As it was after the player's own last move.
struct Side {
  PointSet owned = 0;
  PointSet safe = 0;              // the free points that complete no line
  ByPoint<PointSet> conflicts{};  // for safe points only, and not cleared of points that are no longer safe
  const UpSet* up_set = nullptr;  // if there is one, it stands in for the list of long lines
  std::vector<PointSet> long_lines;
};

// A side as it is now, when the opponent may have claimed more.
class Prospects {
 public:
  Prospects(const Side& side, PointSet open) : side_(side), safe_(side.safe & open) {}

  const Side& side() const { return side_; }
  PointSet safe() const { return safe_; }
  PointSet conflicts(int point) const { return side_.conflicts[point] & safe_; }
  bool lists_long_lines() const { return side_.up_set == nullptr; }

  template <class Visit>
  void for_each_long_line(Visit visit) const {
    for (const PointSet line : side_.long_lines) {
      if (orbits::is_subset(line, safe_)) visit(line);
    }
  }

  // Writes the side after claiming a safe point.
  void claim(int point, Side& next) const;

 private:
  const Side& side_;
  PointSet safe_;
};

// What is left of a game, and what is asked of it.
struct Remainder {
  Prospects mover;
  Prospects other;
  PointSet open;  // the free points
  Target target;
  bool decisive = false;   // no play from here is drawn, and the target is to win at all
  bool hopeful = true;     // the mover is the favourite, expected to succeed; no answer depends on this
  PointSet claimable = 0;  // the favourite can safely claim all of these that are free

  Claims claims() const { return {mover.side().owned, other.side().owned}; }
};

// A game's lines: a list, which shrinks as play goes on, or where they are many, a table over all sets of points.
class LineIndex {
 public:
  enum class Form { automatic, list, table };

  LineIndex(const Game& game, Form form, const Limits& limits);

  bool holds_line(PointSet set) const;
  // Writes the side of a player who owns no line.
  void start(PointSet owned, PointSet open, Side& side) const;

  bool is_table() const { return up_set_.has_value(); }
  const std::vector<PointSet>& lines() const { return lines_; }
  std::size_t bytes() const { return bytes_; }

 private:
  std::vector<PointSet> lines_;
  std::optional<UpSet> up_set_;
  std::size_t bytes_;
};

// Room for the sides along one line of play.
class SideStack {
 public:
  explicit SideStack(PointSet board) : board_(board), sides_(orbits::set_size(board) + 2) {}

  // A player to whom lines do nothing has none.
  Remainder start(const LineIndex& lines, Rules rules, const Moment& moment, Target target);
  // After the mover claims a safe point, and before his turn ends.
  Remainder after(const Remainder& left, int point) {
    const PointSet open = left.open ^ orbits::singleton(point);
    Side& moved = sides_[orbits::set_size(open)];
    left.mover.claim(point, moved);
    return {{moved, open}, {left.other.side(), open}, open, left.target};
  }
  std::size_t bytes() const;

 private:
  PointSet board_;
  std::vector<Side> sides_;  // by the number of free points; the last two are the root's
};

inline Remainder turn_ended(const Remainder& left) {
  return {left.other, left.mover, left.open, left.target.after_turn()};
}

}  // namespace avoidance
