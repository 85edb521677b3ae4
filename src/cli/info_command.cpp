#include "app/game.hpp"
#include "cli/console.hpp"
#include "cli/game_input.hpp"
#include "cli/gap/group_library.hpp"
#include "json/values.hpp"

namespace avoidance::cli {
namespace {

Status compare_games(const Arguments& arguments, const std::string& other_name) {
  if (other_name == "-" && arguments.text("GAME") == "-")
    throw InputError("only one game can come from standard input");
  const Limits limits = arguments.limits();
  std::map<std::string, std::vector<std::string>> values{{"GAME", {other_name}}};
  if (arguments.has("--strict")) values["--strict"] = {};
  const Game other = single_game(Arguments(arguments.words(), values)).game;
  for_each_game(arguments, [&](const InputGame& input) {
    const Game& game = input.game;
    const auto map = game.points() == other.points()
                         ? orbits::find_isomorphism(game.points(), game.lines(), other.lines(), limits)
                         : std::nullopt;
    arguments.has("--json") ? print_row(with_input(isomorphism_json(map), input))
                            : print(isomorphism_text(game, other, map));
  });
  return Status::answered;
}

Status run_info(const Arguments& arguments) {
  if (const auto other = arguments.text("--isomorphic")) return compare_games(arguments, *other);
  const Limits limits = arguments.limits();
  GroupLibrary library(limits);
  Status status = Status::answered;
  for_each_game(arguments, [&](const InputGame& input) {
    const GameFacts facts = app::info(input.game, library, limits);
    if (arguments.has("--json")) {
      print_row(with_input(facts_json(input.game, facts), input));
    } else {
      print((input.place > 1 ? "\n" + input.name + "\n" : "") + facts_text(input.game, facts));
    }
    if (facts.draws.possible) return;
    note("whether a draw is possible was not decided; --time and --memory can allow more");
    if (limits.stopped()) status = status_after(limits.stop_reason());
  });
  return status;
}

}  // namespace

Command info_command() {
  return {"info",
          "Describe a game and its symmetry, or compare two games",
          {option::game,
           {"--isomorphic", "GAME", "instead, look for a relabelling that gives this other game"},
           option::points,
           option::input_format,
           option::strict,
           option::json,
           option::time,
           option::memory},
          {"avoid info sim", "avoid info games.txt --json", "avoid info isbell:6 --isomorphic even:6"},
          run_info};
}

}  // namespace avoidance::cli
