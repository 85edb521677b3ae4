#include "api/game_input.hpp"

#include <fmt/core.h>

#include <sstream>

#include "api/names.hpp"
#include "api/outputs.hpp"
#include "base/text.hpp"
#include "constructions/names.hpp"
#include "formats/read.hpp"
#include "game/graphs.hpp"
#include "game/json.hpp"

namespace avoidance::api {
namespace {

// Says how the first games were read. Of a long list it tells only what is new, and then the total.
class ReadingNotes {
 public:
  explicit ReadingNotes(Door& door) : door_(door) {}

  void tell(const FileGame& read, const std::string& name) {
    if (!read.doubts.empty() && ++doubted_ == most_games_told + 1)
      door_.warn("warning: more games are in doubt; the rows give the doubts on each");
    for (const std::string& text : read.doubts) {
      if (doubted_ <= most_games_told) door_.warn(fmt::format("warning: {}: {}", name, text));
    }
    const bool has_news = read.format != last_format_ || !read.notes.empty();
    last_format_ = read.format;
    if (++games_ > games_always_told && !has_news) return;
    if (++told_ > most_games_told) return;
    door_.note(name + ": " + read.summary());
    for (const std::string& text : read.notes) door_.note(name + ": " + text);
  }

  void finish(const std::string& file) const {
    const std::string untold =
        told_ > most_games_told ? fmt::format(", and left out the notes on {}", told_ - most_games_told) : "";
    if (games_ != 1) door_.note(fmt::format("{}: read {}{}", file, counted(games_, "game"), untold));
  }

 private:
  static constexpr std::size_t games_always_told = 3;
  static constexpr std::size_t most_games_told = 10;

  Door& door_;
  std::size_t games_ = 0;
  std::size_t told_ = 0;
  std::size_t doubted_ = 0;
  std::string last_format_;
};

// The game of one parameter. The ways to read a file concern only the parameter `game`.
class GameLoader {
 public:
  GameLoader(Call& call, RuleChoice chosen, const Limits& limits, bool is_main)
      : call_(call),
        chosen_(std::move(chosen)),
        limits_(limits),
        is_main_(is_main),
        points_(is_main ? call.get<int>("points") : std::nullopt) {}

  void load(const Json& source, const InputVisitor& visit) const {
    if (game_file(source) || source.contains("text")) return read(source, visit);
    const Json& name = source.is_string() ? source : source.value("name", Json());
    const Json& title = source.is_string() ? source : source.value("title", name);
    visit(set_up({name.is_null() ? from_lines(source) : from_name(name, source.is_string()),
                  title.is_null() ? "the game" : title.get<std::string>()},
                 source.contains("stated") ? setup_from_json(source["stated"]) : Setup()));
  }

  InputGame load_one(const Json& source) const {
    std::optional<InputGame> only;
    const std::string name = game_file(source).value_or("the input");
    load(source, [&](const InputGame& input) {
      if (only) throw InputError(name + " holds several games, and this command takes one");
      only = input;
    });
    if (!only) throw InputError(name + " holds no game");
    return std::move(*only);
  }

 private:
  InputGame set_up(InputGame input, const Setup& stated) const {
    const bool has_stones = !stated.first.empty() || !stated.second.empty();
    if (has_stones && call_.operation.parameter("bias") != nullptr && call_.operation.parameter("first") == nullptr)
      throw InputError(input.name + " has claimed points, and this command starts from the empty board");
    input.setup = stated.overridden_by(given_setup(call_, chosen_));
    input.rules = input.setup.full_rules();
    if (!is_main_ || call_.operation.parameter("second_lines") == nullptr) {
      input.game.board().require_shared_lines(call_.operation.name);
    } else if (call_.has("second_lines")) {
      if (!input.rules.on_line(Player::second)) {
        throw InputError(fmt::format("{} cannot go with the {} rules, under which the second player's lines do nothing",
                                     call_.spelled("second_lines"), to_string(input.rules)));
      }
      input.game = with_second_lines(input.game.listed(limits_));
    }
    return input;
  }

  // The points are matched by their names.
  Game with_second_lines(Game game) const {
    const Json& source = call_.value("second_lines");
    if (source == "-") throw InputError(call_.spelled("second_lines") + " cannot come from standard input");
    GameLoader loader(call_, chosen_, limits_, false);
    if (game.labels().empty()) loader.points_ = game.points();
    const InputGame other = loader.load_one(source);
    const Game& board = other.game.listed(limits_);
    const auto refuse = [&](const std::string& cause) {
      throw InputError(
          fmt::format("{} needs the same board, but {} {}", call_.spelled("second_lines"), other.name, cause));
    };
    if (other.reading.is_null() && board.points() != game.points())
      refuse(fmt::format("has {}, not {}", counted(board.points(), "point"), game.points()));
    const bool same_names = board.labels() == game.labels() && board.points() <= game.points();
    std::vector<std::optional<int>> images(board.points());
    for (int point = 0; point < board.points(); ++point)
      images[point] = same_names ? point : point_named(game, board.label(point));
    SetFamily lines = board.lines();
    for (PointList& line : lines) {
      for (int& point : line) {
        if (!images[point]) refuse(fmt::format("has the point '{}', which the game lacks", board.label(point)));
        point = *images[point];
      }
    }
    game.set_second_lines(std::move(lines), limits_);
    return game;
  }

  AnyGame from_lines(const Json& source) const {
    if (!source.contains("base_lines")) return game_from_json(source, limits_);
    return Game::from_orbits(group_from_json(source.at("group")), family_from_json(source["base_lines"]), limits_);
  }

  // For @FILE within a name.
  Game graph_in(const std::string& path) const {
    check_outputs_spare(call_, "the graph", path);
    return GameLoader(call_, {}, limits_, false).load_one({{"file", path}}).game.listed(limits_);
  }

  AnyGame from_name(const std::string& name, bool may_be_file) const {
    if (is_main_ && call_.text("input_format").value_or("auto") != "auto") {
      throw InputError(fmt::format("{1} is for files, and {0} is a game's name; write ./{0} for a file", name,
                                   call_.spelled("input_format")));
    }
    if (std::error_code error; may_be_file && std::filesystem::file_size(name, error) > 0 && !error)
      call_.door.note(fmt::format("{0} is taken as a game's name; write ./{0} for the file", name));
    AnyGame game = library::looks_like_game_name(name)
                       ? library_game(name, call_.groups(), limits_)
                       : any_game_named(name, limits_, std::bind_front(&GameLoader::graph_in, this));
    const int points = is_main_ ? call_.get<int>("points").value_or(game.points()) : game.points();
    if (points < game.points()) {
      throw InputError(fmt::format("{} has {} points, more than the {} of {}", name, game.points(), points,
                                   call_.spelled("points")));
    }
    return points == game.points() ? std::move(game) : Game(points, game.listed(limits_).lines());
  }

  ReadOptions read_options() const {
    const std::vector<std::string> around = split_at(call_.spelled("input_format", "FORMAT"), "FORMAT");
    return {.format = is_main_ ? call_.text("input_format").value_or("auto") : "auto",
            .points = points_,
            .format_prefix = around.front(),
            .format_suffix = around.back(),
            .transitive_group = [this](int degree, int k) { return call_.groups().transitive_group(degree, k); },
            .strict = call_.has("strict")};
  }

  void read(const Json& source, const InputVisitor& visit) const {
    std::optional<std::string> path = game_file(source);
    if (path == "-" && call_.door.reader == Door::Reader::program) path = "./-";
    require_game_exists(source);
    const std::string file = path == "-" ? "standard input" : path ? *path : source.value("title", "the string");
    const ReadOptions options = read_options();
    ReadingNotes notes(call_.door);
    std::size_t place = 0;
    const auto take = [&](FileGame found) {
      if (++place > 1 && found.name.empty()) found.name = fmt::format("game {}", place);
      const std::string name = found.name.empty() ? file : file + ": " + found.name;
      notes.tell(found, name);
      Json reading{{"reading", found.format}, {"doubts", found.doubts}};
      if (!found.graph6.empty()) reading["graph6"] = found.graph6;
      AnyGame game = found.construction ? AnyGame(*found.construction) : AnyGame(std::move(found.game));
      visit(set_up({std::move(game), name, place, std::move(reading)}, found.stated));
    };
    path ? read_game_file(*path, options, limits_, take)
         : read_game_bytes(source["text"].get_ref<const std::string&>(), file, options, limits_, take);
    notes.finish(file);
  }

  Call& call_;
  RuleChoice chosen_;
  const Limits& limits_;
  bool is_main_;
  std::optional<int> points_;  // of a file's board, if they are known
};

RuleChoice single_choice(const Call& call) {
  const Parameter* const rules = call.operation.parameter("rules");
  if (rules != nullptr && rules->repeatable) return {};  // a study makes its own choices
  return {call.text("rules"), call.text("bias")};
}

}  // namespace

namespace shared {

Parameter optional_game() {
  return valued(Type::game, "game", "GAME", "a file, - for standard input, or a name such as sim or ramsey:7,3")
      .as_argument();
}

Parameter game() { return optional_game().needed(); }

Parameters reading() {
  return {integer("points", "N", 0, max_points, "the number of points, if some are in no line"),
          valued(Type::text, "input_format", "F", "how to read a file that has several meanings"),
          flag("strict", "refuse a file with content that the game has no use for")};
}

Parameters rules() {
  return {
      choice("rules", "R",
             {"avoid", "plus", "achieve", "maker-breaker", "avoider-enforcer", "client-waiter", "waiter-client"},
             "the rules, which are avoid unless a file states others"),
      valued(Type::bias, "bias", "A:B", "a turn claims A points, or B for the second player (default: 1:1)"),
      flag("monotone", "a turn may claim more points than that; under client-waiter, Waiter may offer fewer"),
      choice("to_move", "P", {"first", "second"}, "who starts, or moves next where the claimed points leave it open"),
      integer("max_turns", "T", 0, max_points, "after T turns the game ends as if the board were full"),
      valued(Type::text, "turns", "WORD", "who claims each point, as in xoxxo, in place of a bias and a starter")};
}

Parameter second_lines() {
  return valued(Type::game, "second_lines", "GAME", "the second player's own lines, on the same board");
}

Parameters position() {
  return {valued(Type::point, "first", "POINTS", "start with these points claimed by the first player, such as 1,4")
              .repeated(),
          valued(Type::point, "second", "POINTS", "start with these points claimed by the second player").repeated()};
}

}  // namespace shared

std::optional<std::string> game_file(const Json& source) {
  if (source.contains("file")) return source["file"].get<std::string>();
  if (!source.is_string()) return std::nullopt;
  const std::string typed = source;
  std::error_code error;
  const bool is_name = (is_game_name(typed) || library::looks_like_game_name(typed)) &&
                       (typed.find('.') == std::string::npos || !std::filesystem::exists(typed, error));
  return is_name ? std::nullopt : std::optional(typed);
}

void require_game_exists(const Json& source) {
  const std::optional<std::string> path = source.is_string() && source != "-" ? game_file(source) : std::nullopt;
  if (std::error_code error; path && !std::filesystem::exists(*path, error) && !error)
    throw InputError(*path + ": there is no such file, and no game has this name ('avoid make' lists them)");
}

Json with_point_names(Json row, const InputGame& input) {
  if (const Game board = input.game.named_board(); !board.labels().empty()) row["labels"] = board.labels();
  return with_input(std::move(row), input);
}

Json with_input(Json row, const InputGame& input) {
  if (!input.game.board().labels().empty()) row["labels"] = input.game.board().labels();
  if (!input.reading.is_null()) row.update(input.reading);
  return row;
}

Setup given_setup(const Call& call, const RuleChoice& chosen) {
  Setup given{.monotone = call.has("monotone"),
              .max_turns = call.get<int>("max_turns"),
              .turns = call.text("turns").value_or("")};
  if (chosen.name) given.rules = parse_rules(*chosen.name);
  if (chosen.bias) given.bias = parse_bias(*chosen.bias);
  if (const auto starter = call.text("to_move")) given.to_move = parse_player(*starter);
  return given;
}

Rules given_rules(const Call& call) { return given_setup(call, single_choice(call)).full_rules(); }

// Labels are separated by commas or spaces, unless the whole value is one label.
PointList points_of_value(const Call& call, const Game& game, const std::string& parameter, const Json& item) {
  PointList points;
  const auto add = [&](std::optional<int> point, const std::string& typed) {
    if (!point) throw InputError(fmt::format("{}: the game has no point '{}'", call.spelled(parameter), typed));
    points.push_back(*point);
  };
  if (item.is_number()) {
    add(item <= game.points() ? std::optional(item.get<int>() - 1) : std::nullopt, item.dump());
  } else if (std::string text = item; const auto point = game.point_with_label(text)) {
    points.push_back(*point);
  } else {
    std::ranges::replace(text, ',', ' ');
    std::istringstream words(text);
    for (std::string label; words >> label;) add(point_named(game, label), label);
  }
  return points;
}

PointList given_points(const Call& call, const Game& game, const std::string& parameter) {
  PointList points;
  for (const Json& item : call.value(parameter))
    std::ranges::copy(points_of_value(call, game, parameter, item), std::back_inserter(points));
  return points;
}

Position given_position(const Call& call, const InputGame& input, const Limits& limits) {
  const bool has_stones = !call.value("first").empty() || !call.value("second").empty();
  std::optional<Game> named;  // so that errors name the edges of a game like Sim
  if (has_stones && input.game.construction() != nullptr)
    named.emplace(input.game.points(), input.game.listed(limits).lines(), input.game.named_board().labels(), limits);
  const Game& game = named ? *named : input.game.board();
  const Setup setup = input.setup.overridden_by(
      {.first = given_points(call, game, "first"), .second = given_points(call, game, "second")});
  const bool stated = setup.to_move || !setup.turns.empty();
  return make_position(game, input.rules.started_by(Player::first), setup.first, setup.second,
                       stated ? std::optional(input.rules.starter) : std::nullopt);
}

void for_each_game(Call& call, const Json& source, const RuleChoice& chosen, const Limits& limits,
                   const InputVisitor& visit) {
  GameLoader(call, chosen, limits, true).load(source, visit);
}

void for_each_game(Call& call, const InputVisitor& visit) {
  const Json& given = call.value("game");
  if (!given.is_array()) return for_each_game(call, given, single_choice(call), call.limits(), visit);
  std::size_t place = 0;
  for (const Json& source : given) {
    for_each_game(call, source, single_choice(call), call.limits(), [&](InputGame input) {
      input.place = ++place;
      visit(input);
    });
  }
}

InputGame single_game(Call& call, const std::string& parameter) {
  const Json& given = call.value(parameter);
  if (given.is_array() && given.size() != 1) throw InputError("several games are given, and this command takes one");
  return GameLoader(call, single_choice(call), call.limits(), parameter == "game")
      .load_one(given.is_array() ? given[0] : given);
}

}  // namespace avoidance::api
