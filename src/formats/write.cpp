#include "formats/write.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "formats/words.hpp"
#include "game/json.hpp"

namespace avoidance {
namespace {

// A label is quoted, as in CSV, unless it is one plain word.
std::vector<std::string> point_words(const Game& game, bool labelled) {
  static const formats::Pattern plain(R"([\w\-\x{80}-\x{10ffff}]+)"), quote("\"");
  std::vector<std::string> words;
  for (int point = 0; point < game.points(); ++point) {
    const std::string word = labelled ? on_one_row(game.label(point)) : std::to_string(point + 1);
    words.push_back(plain.matches(word) ? word : '"' + quote.replaced(word, "\"\"") + '"');
  }
  return words;
}

// One that is blank, or could start a comment or a rule, would not read back.
bool can_be_read(const std::string& label) {
  static const formats::Pattern solid(R"((?:[_\-(\[{\\]\PC*)?[\pL\pN\x{2000}-\x{2bff}](?:\PC*[^\pC ])?)");
  return solid.matches(label) && formats::is_data_row(label);
}

std::string labels_row(const Game& game, std::string_view key) {
  return game.labels().empty() ? "" : fmt::format("# {}: {}\n", key, fmt::join(point_words(game, true), " "));
}

// The points in the value by their labels.
Json labelled_points(Json json, const Game& game) {
  if (json.is_number()) return game.label(json.get<int>() - 1);
  for (Json& part : json) part = labelled_points(part, game);
  return json;
}

std::string numbered(PointList line, std::string_view separator, const Limits& limits) {
  limits.check();
  for (int& point : line) ++point;
  return fmt::format("{}", fmt::join(line, separator));
}

std::string gap_text(const Game& game, std::size_t place, const Limits& limits) {
  auto text = fmt::format("game{} := AvoidanceGame({}, [", place > 1 ? std::to_string(place) : "", game.points());
  for (const PointList& line : game.lines())
    text += (text.back() == ']' ? ",\n  [" : "\n  [") + numbered(line, ", ", limits) + ']';
  return labels_row(game, "the numbers stand for") + text + "]);\n";
}

// The incidence graph, its points and its lines in two cells, then the command that finds its group.
std::string dreadnaut_text(const Game& game, const Limits& limits) {
  if (game.points() == 0) throw InputError("dreadnaut needs a board of at least one point");
  std::size_t vertex = game.points();
  std::string text = fmt::format("As $=1 n={} g\n", vertex + game.lines().size());
  for (const PointList& line : game.lines()) text += fmt::format("{}: {}\n", ++vertex, numbered(line, " ", limits));
  return text + fmt::format(".\nf=[1:{}]\nx\n", game.points());
}

}  // namespace

std::string plain_text(const Game& game, const std::vector<std::string>& comments, const Setup& setup,
                       const Limits& limits) {
  const bool labelled = !game.labels().empty() && std::ranges::all_of(game.labels(), can_be_read);
  std::string text =
      fmt::format("# points: {}\n{}", game.points(), labels_row(game, labelled ? "labels" : "the numbers stand for"));
  Json stated = setup_json(setup);
  if (game.has_second_lines()) stated["second_lines"] = family_json(game.lines_of(Player::second));
  if (!stated.empty()) text += "# plain format: 2\n";
  for (const auto& [key, value] : stated.items()) {
    const Json written = labelled && value.is_array() && key != "bias" ? labelled_points(value, game) : value;
    text += fmt::format("# {}: {}\n", key, formats::trimmed(json_row(written), "\""));
  }
  for (const std::string& comment : comments) text += "# " + on_one_row(comment) + "\n";
  const std::vector<std::string> words = point_words(game, labelled);
  for (const PointList& line : game.lines_of(Player::first)) {
    for (const int point : line) text.append(words[point]).push_back(' ');
    text.back() = '\n';
    limits.check();
  }
  return text;
}

std::string game_text(const Game& game, OutputFormat format, std::size_t place, const Setup& setup,
                      const Limits& limits) {
  if (format == OutputFormat::plain) return plain_text(game, {}, setup, limits);
  Json row = game_json(game);
  row.update(setup_json(setup));
  if (format == OutputFormat::json) return json_row(row) + "\n";
  if (game.has_second_lines() || (format == OutputFormat::gap ? setup != Setup() : setup.first != setup.second))
    throw InputError("only the formats plain and json can hold a game's rules, claimed points and second lines");
  return format == OutputFormat::gap ? gap_text(game, place, limits) : dreadnaut_text(game, limits);
}

std::string named_text(const Construction& game, const std::string& comment) {
  return fmt::format("# {}\nconstruction: {}\n", on_one_row(comment), game.name);
}

}  // namespace avoidance
