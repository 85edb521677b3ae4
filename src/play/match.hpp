// A game between a person and the computer, as a dialogue in text. The doors do the reading and the printing.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "paper/strategies/strategy.hpp"
#include "solve/solver.hpp"

namespace avoidance {

struct MatchOptions {
  Rules rules = Rules::avoid;
  std::optional<Player> person;        // by default the first, unless that is the side of the computer's strategy
  std::optional<std::string> against;  // "perfect", "paper" or a strategy's name; by default perfect, up to 64 points
  double seconds = 60;                 // for each search
};

class Match {
 public:
  // `turns` are those of an earlier match to go on with. The deadline of the limits is ignored. Throws InputError if
  // the game has no such opponent.
  Match(Game game, const MatchOptions& options, Limits limits, SetFamily turns = {});

  // The text up to the person's first turn.
  std::string open();
  // The answer to what the person typed: a move, "hint", "undo", "help" or "quit".
  std::string respond(std::string_view typed);

  bool has_quit() const { return has_quit_; }
  const SetFamily& turns() const { return turns_; }

 private:
  Player to_move() const { return turns_.size() % 2 == 0 ? rules_.starter : opponent(rules_.starter); }
  PointList points_of(Player player) const;
  PointList free_points() const;
  // The free points with which the player to move would end the game.
  PointList completing_points() const;
  // The line with which the last turn ended the game.
  const PointList* completed_line() const;
  bool is_over() const { return completed_line() != nullptr || free_points().empty(); }
  std::vector<int> single_moves() const;
  Position position() const;
  Solver& solver();

  std::string take_turn(const std::vector<std::string>& words);
  std::string reply();
  PointList searched_move();
  // A move that looks no further than the lines it would complete.
  PointList plain_move() const;
  std::string undo();
  std::string hint();
  std::string searched_hint();
  std::string help() const;
  std::string state() const;
  std::string listed(const PointList& points) const;

  Game game_;
  Rules rules_;
  double seconds_;
  Limits limits_;
  SetFamily turns_;
  Player person_ = Player::first;
  std::optional<Strategy> strategy_;  // otherwise the computer searches
  std::optional<Solver> solver_;
  std::optional<int> vertices_;  // of the complete graph, in a sim-like game
  bool has_quit_ = false;
};

}  // namespace avoidance
