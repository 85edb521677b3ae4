// The operations play, step and strategy.
#include "api/game_input.hpp"
#include "report/dialogue.hpp"
#include "report/play_page.hpp"
#include "report/strategy_text.hpp"
#include "store/strategy_json.hpp"

namespace avoidance::api {
namespace {

Parameters match_parameters() {
  return Parameters{
             shared::game(), shared::second_lines(),
             choice("as", "SIDE", {"first", "second"}, "your side, which is first unless the strategy is for it"),
             valued(
                 Type::text, "against", "S",
                 "perfect, simple, paper, or pairing, mirror, buckets, even, gadget, maker, union, product or lift")} +
         shared::rules() + shared::position() + shared::reading();
}

Parameters trial_parameters() {
  return {integer("plays", "K", 1, INT64_MAX, "with --check: test against K random opponents"), shared::seed()};
}

MatchOptions match_options(Call& call, const InputGame& input) {
  const Position stones = given_position(call, input, call.limits());
  MatchOptions options{
      .rules = input.rules.started_by(stones.to_move), .against = call.text("against"), .stones = stones};
  if (const char* const task = call.has("html") ? "html" : call.has("check") ? "check" : nullptr) {
    input.game.board().require_shared_lines(call.spelled(task));
    if (stones.claimed() != 0)
      throw InputError(call.spelled(task) + " starts from the empty board, but points are claimed");
  }
  if (const auto side = call.text("as")) options.person = parse_player(*side);
  if (const auto seconds = call.get<double>("time")) options.seconds = *seconds;
  return options;
}

Status try_strategy(Call& call, const InputGame& input, const Strategy& strategy) {
  const auto plays = call.get<std::int64_t>("plays");
  const Trial trial = plays ? try_random_replies(input.game, strategy, *plays, call.value("seed"), call.limits())
                            : try_every_reply(input.game, strategy, call.limits());
  call.emit(with_input(trial_json(strategy, trial), input),
            [&] { return trial_text(input.game.named_board(), strategy, trial, plays); });
  return trial.refutation ? Status::failed : Status::answered;
}

Status check_strategies(Call& call) {
  const InputGame input = single_game(call);
  const MatchOptions options = match_options(call, input);
  if (options.rules != Rules::avoid) throw InputError("the paper's strategies are for the avoidance rules");
  const auto side = options.person ? std::optional(opponent(*options.person)) : std::nullopt;
  Status status = Status::answered;
  for (const Strategy& strategy : strategies_named(input.game, options.against.value_or("paper"), side, call.limits()))
    status = std::max(status, try_strategy(call, input, strategy));
  return status;
}

Status play_in_terminal(Call& call) {
  if (call.wants_rows()) throw InputError(call.spelled("json") + " needs " + call.spelled("check"));
  if (call.value("game") == "-") throw InputError("the moves come from standard input, so the game cannot");
  const InputGame input = single_game(call);
  Dialogue match(Match(input.game, match_options(call, input), call.limits()));
  call.print(match.open());
  for (std::optional<std::string> typed; !match.has_quit() && (typed = call.door.read_move());)
    call.print(match.respond(*typed));
  return call.limits().stop_reason() == StopReason::interrupt ? Status::interrupted : Status::answered;
}

Status write_play_page(Call& call) {
  if (call.door.reader == Door::Reader::script) throw InputError("--json cannot go with --html");
  const std::string path = call.value("html");
  std::optional<AtomicFile> file;
  if (path != "-") file.emplace(path);
  const InputGame input = single_game(call);
  const std::string name = call.value("game") == "-" ? "" : input.name;
  const certify::Playable playable =
      certify::playable(input.game, input.rules, match_options(call, input).person, call.limits());
  const std::string page = report::play_page(input.game, playable, {name, input.rules}, call.limits());
  if (!file) {
    call.print(page);
    return Status::answered;
  }
  file->write(page);
  file->commit();
  call.door.wrote("the page", path);
  return Status::answered;
}

Status run_play(Call& call) {
  for (const char* name : {"against", "check", "plays", "seed"}) call.forbid(name, {"html"});
  call.require("check", {"plays", "seed"});
  if (call.has("html")) return write_play_page(call);
  return call.has("check") ? check_strategies(call) : play_in_terminal(call);
}

Status run_step(Call& call) {
  const InputGame input = single_game(call);
  Dialogue match(Match(input.game, match_options(call, input), call.limits(), family_from_json(call.value("played"))));
  const std::string text = call.has("typed") ? match.respond(call.text("typed").value()) : match.open();
  call.row({{"text", text},
            {"played", family_json(match.match().turns())},
            {"as", to_string(match.match().person())},
            {"against", match.match().options().against.value()},
            {"left", match.has_quit()}});
  return Status::answered;
}

Status run_strategy(Call& call) {
  call.require("recipe", {"moves", "check", "goal"});
  call.require("check", {"plays"});
  if (call.has("recipe") && !call.has("check")) {
    const StrategyRecipe recipe = recipe_from_json(call.value("recipe"));
    call.row({{"move",
               move_after(recipe.build(), recipe.points, given_points(call, Game(recipe.points, {}), "moves")) + 1}});
    return Status::answered;
  }
  if (!call.has("game")) throw InputError(call.spelled("game") + " is needed");
  const InputGame input = single_game(call);
  if (call.has("check")) {
    const StrategyRecipe recipe = recipe_from_json(call.value("recipe"));
    if (recipe.points != input.game.points()) throw InputError("the strategy is for a board of another size");
    Strategy strategy = recipe.build();
    if (call.has("goal")) strategy.wins = call.value("goal") == "win";
    return try_strategy(call, input, strategy);
  }
  for (const StrategyRecipe& recipe : paper_strategies(input.game, call.limits())) {
    Json row = strategy_json(recipe.build());
    row["recipe"] = json_row(recipe_json(recipe));
    call.row(row);
  }
  return Status::answered;
}

}  // namespace

Operation play_operation() {
  return {"play",
          "Play a game against perfect play or a strategy of the paper",
          match_parameters() +
              Parameters{
                  valued(Type::output, "html", "FILE", "instead, write a web page that plays the certified strategy"),
                  flag("check", "instead, test the game's paper strategies against every reply")} +
              trial_parameters() +
              Parameters{valued(Type::seconds, "time", "SECONDS",
                                "the limit on each move or hint (default: 60), or on the whole of --check or --html")},
          {"avoid play sim", "avoid play even:12 --against paper", "avoid play torus:3,2 --as second",
           "avoid play even:14 --check", "avoid play sim --html sim.html"},
          run_play};
}

Operation step_operation() {
  return {"step",
          "Play one exchange of a match, whose turns the caller keeps",
          match_parameters() +
              Parameters{
                  valued(Type::data, "played", "JSON", "the turns so far, as the last step gave them"),
                  valued(Type::text, "typed", "TEXT", "a move, hint, undo, help or quit; without it, the match opens")},
          {"avoid step sim", "avoid step sim --typed 1-2"},
          run_step,
          true};
}

Operation strategy_operation() {
  return {"strategy",
          "List the strategies that a game's structure gives, ask one for its move, or test it",
          Parameters{shared::optional_game(),
                     valued(Type::data, "recipe", "JSON", "one strategy, as the list gives it; alone, find its move"),
                     valued(Type::point, "moves", "POINTS", "the moves so far, in order").repeated(),
                     flag("check", "test it on the game, against every reply"),
                     choice("goal", "G", {"win", "draw"}, "with --check: what it must reach")} +
              trial_parameters() + shared::reading(),
          {"avoid strategy even:12"},
          run_strategy,
          true};
}

}  // namespace avoidance::api
