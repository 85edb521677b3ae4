// The operations that give games: make, load and build.
#include <fmt/core.h>

#include "api/game_input.hpp"
#include "base/text.hpp"
#include "constructions/combinations.hpp"
#include "constructions/isbell.hpp"
#include "constructions/names.hpp"
#include "formats/write.hpp"
#include "game/json.hpp"
#include "report/pictures.hpp"

namespace avoidance::api {
namespace {

const std::map<std::string, OutputFormat> text_formats{{"plain", OutputFormat::plain},
                                                       {"gap", OutputFormat::gap},
                                                       {"json", OutputFormat::json},
                                                       {"dreadnaut", OutputFormat::dreadnaut}};

void list_game_names(Call& call) {
  std::vector<std::vector<std::string>> table{{"name", "example", "game"}};
  for (const auto& [form, example, description] : game_catalogue()) {
    table.push_back({std::string(form), std::string(example), std::string(description)});
    if (call.wants_rows()) call.row({{"form", form}, {"example", example}, {"description", description}});
  }
  if (!call.wants_rows()) call.print(aligned_table(table));
}

Status run_make(Call& call) {
  const std::string format = call.format("plain");
  const auto as_written = [&](InputGame input) {
    const Game& game = input.game.listed(call.limits());
    if (!call.has("renumber")) return input;
    Json numbered = game_json(game);
    numbered.erase("labels");
    input.game = game_from_json(numbered, call.limits());
    return input;
  };
  if (call.value("game").empty()) {
    list_game_names(call);
  } else if (format == "svg" || format == "tikz") {
    call.print(report::in_language(report::game_picture(as_written(single_game(call)).game.listed()), format));
  } else if (format == "name") {
    for_each_game(call, [&](const InputGame& input) {
      const Construction* const built = input.game.construction();
      if (built == nullptr) throw InputError("only a construction can be written by its name");
      call.print(named_text(*built, counted(built->points(), "point")));
    });
  } else {
    for_each_game(call, [&](const InputGame& read) {
      const InputGame input = as_written(read);
      if (!call.wants_rows())
        return call.print(
            game_text(input.game.listed(), text_formats.at(format), input.place, input.setup, call.limits()));
      Json row = game_json(input.game.listed());
      call.limits().check();
      row.update(setup_json(input.setup));
      call.row(with_input(std::move(row), input));
    });
  }
  return Status::answered;
}

Status run_load(Call& call) {
  for_each_game(call, [&](const InputGame& input) {
    const AnyGame& game = input.game;
    const Construction* const built = game.construction();
    const bool lists = built == nullptr || (game.quick_to_list() && !call.has("by_rule"));
    Json row = lists ? game_json(game.listed(call.limits())) : Json{{"points", game.points()}};
    if (built != nullptr) {
      row["construction"] = {
          {"name", built->name}, {"line_count", count_json(built->line_count)}, {"group", group_json(built->group)}};
    } else if (const std::size_t dropped = game.listed().reduction().holding_another;
               dropped > 0 && input.reading.is_null()) {
      call.door.note(fmt::format("lines dropped because they hold another: {}", dropped));
    }
    if (input.setup != Setup()) row["stated"] = setup_json(input.setup);
    call.row(with_point_names(std::move(row), input));
  });
  return Status::answered;
}

std::optional<Game> built_game(Call& call, const std::string& kind) {
  const Limits& limits = call.limits();
  const auto needed = [&](const std::string& name) -> const Json& {
    if (!call.has(name)) throw InputError(kind + " needs " + call.spelled(name));
    return call.value(name);
  };
  const auto part = [&](const std::string& name) {
    needed(name);
    return single_game(call, name).game.listed(limits);
  };
  if (kind == "union") return disjoint_union(needed("number"), part("game"), limits);
  if (kind == "lift") return lift(needed("number"), part("game"), limits);
  if (kind == "product") return product(part("game"), part("inner"), limits);
  if (kind == "isbell-game") return isbell_family_game(part("game"), limits);
  return invariant_isbell_family(group_from_json(needed("under")), limits);
}

Status run_build(Call& call) {
  if (const std::optional<Game> game = built_game(call, call.value("kind"))) call.row(game_json(*game));
  return Status::answered;
}

}  // namespace

Operation make_operation() {
  return {"make",
          "Write a named game or convert a file; with no GAME, list the names",
          Parameters{shared::optional_game().repeated(), shared::second_lines(),
                     flag("renumber", "number the points from 1, in place of the file's own labels")} +
              shared::document({"plain", "gap", "json", "dreadnaut", "name", "svg", "tikz"},
                               "the file's format, or that of a picture; name suits a construction of any size") +
              shared::reading(),
          {"avoid make", "avoid make torus:3,2", "avoid make sim --format gap"},
          run_make};
}

Operation load_operation() {
  return {"load",
          "Give a game as data: its lines if they are few, and the name and group of a construction",
          Parameters{shared::game(), shared::second_lines(), flag("by_rule", "list no construction's lines")} +
              shared::reading(),
          {"avoid load win:35"},
          run_load,
          true};
}

Operation build_operation() {
  return {"build",
          "Make a game from others, or find an Isbell family; no row means that there is none",
          {choice("kind", "KIND", {"union", "lift", "product", "isbell-game", "isbell-family"}, "what to make")
               .as_argument()
               .needed(),
           shared::optional_game(),
           integer("number", "K", 1, max_points, "the copies of a union, or the line size of a lift"),
           valued(Type::game, "inner", "GAME", "the second game of a product"),
           valued(Type::data, "under", "JSON", "the group {degree, generators} that preserves an Isbell family")},
          {"avoid build union sim --number 3"},
          run_build,
          true};
}

}  // namespace avoidance::api
