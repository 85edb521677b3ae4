#include "base/files.hpp"
#include "formats/read.hpp"
#include "formats/write.hpp"
#include "kernel/operations.hpp"

namespace avoidance::kernel {
namespace {

// The core never calls GAP. So a file that names a group of the library is read again, once GAP has supplied it.
struct MissingGroup : std::exception {
  MissingGroup(int its_degree, int its_number) : degree(its_degree), number(its_number) {}
  int degree;
  int number;
};

ReadOptions read_options_from(const Json& request) {
  ReadOptions options{.format = parse_input_format(request.at("format").get<std::string>()),
                      .format_prefix = "the option format := \"",
                      .format_suffix = "\""};
  if (!request.at("points").is_null()) options.points = request.at("points").get<int>();
  options.transitive_group = [&request](int degree, int number) {
    const std::string name = std::to_string(degree) + "T" + std::to_string(number);
    if (!request.at("groups").contains(name)) throw MissingGroup(degree, number);
    return group_from_json(request.at("groups").at(name));
  };
  return options;
}

Json read_games(const Json& request, const Limits& limits) {
  Json games = Json::array();
  const auto keep = [&](FileGame read) {
    read.notes.insert(read.notes.begin(), read.summary());
    games.push_back(game_json(read.game));
    games.back()["notes"] = read.notes;
  };
  try {
    if (request.contains("file")) {
      read_game_file(request.at("file"), read_options_from(request), limits, keep);
    } else {
      read_game_bytes(request.at("text").get_ref<const std::string&>(), "the string", read_options_from(request),
                      limits, keep);
    }
  } catch (const MissingGroup& missing) {
    return {{"missing", {missing.degree, missing.number}}};
  }
  return {{"games", std::move(games)}};
}

Json write_games(const Json& request, const Limits& limits) {
  const OutputFormat format = parse_output_format(request.at("format").get<std::string>());
  std::string text;
  std::size_t place = 0;
  for (const Json& game : request.at("games")) {
    limits.check();
    text += game_text(game_from_json(game), format, ++place);
  }
  if (!request.contains("file")) return text;
  write_file(request.at("file").get<std::string>(), text);
  return true;
}

}  // namespace

Operations format_operations() { return {{"readGames", read_games}, {"writeGames", write_games}}; }

}  // namespace avoidance::kernel
