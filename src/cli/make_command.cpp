#include "base/text.hpp"
#include "cli/console.hpp"
#include "cli/game_input.hpp"
#include "formats/write.hpp"
#include "json/values.hpp"
#include "paper/names.hpp"

namespace avoidance::cli {
namespace {

std::string catalogue_table() {
  std::vector<std::vector<std::string>> table{{"name", "example", "game"}};
  for (const auto& [form, example, description] : game_catalogue()) {
    table.push_back({std::string(form), std::string(example), std::string(description)});
  }
  return aligned_table(table);
}

Status run_make(const Arguments& arguments) {
  if (!arguments.has("GAME")) {
    print(catalogue_table());
    return Status::answered;
  }
  const OutputFormat format =
      parse_output_format(arguments.text("--format").value_or(arguments.has("--json") ? "json" : "plain"));
  if (arguments.has("--json") && format != OutputFormat::json)
    throw InputError("--json and --format ask for different forms");
  for_each_game(arguments, [&](const InputGame& input) {
    std::optional<InputGame> renumbered;
    if (arguments.has("--renumber")) renumbered.emplace(input).game = Game(input.game.points(), input.game.lines());
    const InputGame& written = renumbered ? *renumbered : input;
    arguments.has("--json") ? print_row(with_input(game_json(written.game), written))
                            : print(game_text(written.game, format, input.place));
  });
  return Status::answered;
}

}  // namespace

Command make_command() {
  Option game = option::game;
  game.required = false;
  return {"make",
          "Write a named game or convert a file; with no GAME, list the names",
          {game,
           {"--format", "F", "plain (the default), gap, json or dreadnaut"},
           {"--renumber", "", "number the points from 1, in place of the file's own labels"},
           option::points,
           option::input_format,
           option::strict,
           option::json,
           option::time,
           option::memory},
          {"avoid make", "avoid make torus:3,2", "avoid make sim --format gap"},
          run_make};
}

}  // namespace avoidance::cli
