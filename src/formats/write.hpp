// Games as text. doc/formats.md describes each form.
#pragma once

#include "constructions/construction.hpp"
#include "game/setup.hpp"

namespace avoidance {

enum class OutputFormat { plain, gap, json, dreadnaut };

// "# points: N", the labels if the game has its own, a "# " row for each comment, then one line a row. Texts that are
// joined make a file of several games.
std::string plain_text(const Game& game, const std::vector<std::string>& comments = {}, const Setup& setup = {},
                       const Limits& limits = {});

// The game as number `place` of a file, counting from 1. Throws InputError if the format cannot hold all of it.
std::string game_text(const Game& game, OutputFormat format, std::size_t place = 1, const Setup& setup = {},
                      const Limits& limits = {});
// By its name alone, which the readers take too.
std::string named_text(const Construction& game, const std::string& comment);

}  // namespace avoidance
