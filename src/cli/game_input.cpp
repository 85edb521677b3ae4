#include "cli/game_input.hpp"

#include "formats/read.hpp"

namespace avoidance::cli {

void for_each_game(const Arguments& arguments, const std::function<void(const InputGame&)>& visit) {
  const std::string path = arguments.text("GAME").value();
  std::size_t place = 0;
  read_game_file(path, arguments.integer("--points", 0, max_points), [&](Game game) {
    ++place;
    visit({std::move(game), place == 1 ? path : path + ": game " + std::to_string(place), place});
  });
}

InputGame single_game(const Arguments& arguments) {
  std::optional<InputGame> only;
  for_each_game(arguments, [&](const InputGame& input) {
    if (only) throw InputError(*arguments.text("GAME") + " holds several games, and this command takes one");
    only = input;
  });
  if (!only) throw InputError(*arguments.text("GAME") + " holds no game");
  return std::move(*only);
}

}  // namespace avoidance::cli
