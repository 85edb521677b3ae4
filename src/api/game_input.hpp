// The parameters that give a game, its rules and its position.
//
// A game is typed as a name such as ramsey:7,3, a file in any format, or "-" for standard input. A program may also
// give {name}, {file}, {text} (a file's bytes), {points, lines} with any labels, or {group, base_lines}; each with a
// `title`, and with what its file had `stated`.
#pragma once

#include "api/operations.hpp"
#include "constructions/any_game.hpp"
#include "game/setup.hpp"
#include "solve/position.hpp"

namespace avoidance::api {

namespace shared {
Parameter optional_game();
Parameter game();
// How to read its file.
Parameters reading();
Parameters rules();
// An operation without it refuses a game that has them.
Parameter second_lines();
Parameters position();
}  // namespace shared

struct InputGame {
  AnyGame game;
  std::string name;       // as typed; for a file that names its games, or after its first, "FILE: NAME"
  std::size_t place = 1;  // in the input, counting from 1
  Json reading;           // for a file, the keys of a row that say how it was read
  Setup setup;            // what its file states, overridden by the parameters other than first and second
  Rules rules;            // those of the setup
};

// The file that a game's value means. A game's name means none, unless it has a dot and a file has it too.
std::optional<std::string> game_file(const Json& source);
// Throws InputError if what was typed is neither a file nor in a family of names.
void require_game_exists(const Json& source);

// Adds what a row needs to be understood: any labels of the points, and how a file was read.
Json with_input(Json row, const InputGame& input);
// The same for a row with moves, where the edges of a game like Sim count as labels too.
Json with_point_names(Json row, const InputGame& input);

// The parameters that choose the rules, each as it was given. A study varies them.
struct RuleChoice {
  std::optional<std::string> name;
  std::optional<std::string> bias;
};
// All but the claimed points, whose names depend on the game.
Setup given_setup(const Call& call, const RuleChoice& chosen);
Rules given_rules(const Call& call);
// One item of a parameter of points.
PointList points_of_value(const Call& call, const Game& game, const std::string& parameter, const Json& item);
PointList given_points(const Call& call, const Game& game, const std::string& parameter);
// From the parameters first, second and to_move.
Position given_position(const Call& call, const InputGame& input, const Limits& limits);

// Calls `visit` for each game as soon as it is read, after a note on how it was read. What `visit` throws ends the
// reading. Throws InputError for bad input, and LimitReached.
using InputVisitor = std::function<void(const InputGame&)>;
void for_each_game(Call& call, const Json& source, const RuleChoice& chosen, const Limits& limits,
                   const InputVisitor& visit);
// The same for the parameter `game`, which may be repeatable.
void for_each_game(Call& call, const InputVisitor& visit);
// Throws InputError if the parameter's value holds no game or several.
InputGame single_game(Call& call, const std::string& parameter = "game");

}  // namespace avoidance::api
