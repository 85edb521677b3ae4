#include "report/game_words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "constructions/even.hpp"
#include "constructions/gadget.hpp"
#include "game/graphs.hpp"
#include "report/point_names.hpp"
#include "report/rules_text.hpp"
#include "report/wording.hpp"

namespace avoidance::report {
namespace {

using Paragraphs = std::vector<std::string>;

// A term of graph_text. Nothing for a walk.
std::optional<std::string> component_noun(std::string_view term) {
  if (term.empty() || std::string_view("KCPS").find(term.front()) == std::string_view::npos) return std::nullopt;
  if (const std::size_t cross = term.find('x'); cross != std::string_view::npos) {
    return fmt::format("complete bipartite graph on {} and {} vertices", term.substr(1, cross - 1),
                       term.substr(cross + 1));
  }
  const int number = std::stoi(std::string(term.substr(1)));
  if (term == "K2") return "single edge";
  if (term == "K3") return "triangle";
  if (term.front() == 'K') return fmt::format("complete graph on {} vertices", number);
  if (term.front() == 'P') return fmt::format("path of {} edges", number - 1);
  return fmt::format("{} of {} edges", term.front() == 'C' ? "cycle" : "star", number);
}

std::string graph_noun(const Graph& graph) {
  const std::string text = graph_text(graph);
  std::vector<std::string> nouns;
  for (const std::string_view term : split_at(text, '+')) {
    const std::optional<std::string> noun = component_noun(term);
    if (!noun) return "graph of the same shape as " + edges_text(graph);
    nouns.push_back((nouns.empty() ? "" : "a ") + *noun);
  }
  return enumerated(nouns) + (nouns.size() > 1 ? " with no vertex in common" : "");
}

GameWords sim_like_words(int vertices, const SetFamily& lines) {
  constexpr std::size_t most_named = 8;
  GameWords words{"edge"};
  std::string text = fmt::format("The board is the {} edges that join {} vertices, and 1-2 is the edge from 1 to 2.",
                                 vertices * (vertices - 1) / 2, vertices);
  const SetFamily base = orbits::orbit_representatives(edge_group(vertices), lines);
  std::vector<std::string> nouns;
  for (std::size_t index = 0; index < base.size() && base.size() <= most_named; ++index)
    nouns.push_back(graph_noun(graph_of_points(vertices, base[index])));
  if (nouns.size() == 1 && nouns.front().find_first_of("-,") == std::string::npos &&
      nouns.front().find(" and a ") == std::string::npos) {
    words.line = nouns.front();
  } else if (!nouns.empty()) {
    text += fmt::format(" A line is a {}.", fmt::join(nouns, ", or a "));
  } else if (!base.empty()) {
    text += fmt::format(" A line is a copy of one of the {} graphs in the picture.", base.size());
  }
  words.paragraphs.push_back(text);
  return words;
}

struct BoardWording {
  std::string_view family;
  std::string_view point;
  std::string_view line;
  std::string_view text;  // {0}, {1} and {2} are the name's parameters, and {all} is all of them
};

constexpr std::array<BoardWording, 13> board_wordings{{
    {"mnk", "square", "line",
     "The board has {0} columns and {1} rows. A line is {2} squares in a row: across, down or on a diagonal."},
    {"cube", "square", "line",
     "The board is a cube of side {0} in {1} dimensions, cut into flat layers. A line is {0} squares in a straight "
     "row, along an axis or on any diagonal, within a layer or through the layers."},
    {"progressions", "number", "progression",
     "The board is the numbers from 1 to {0}. A progression is {1} numbers at equal steps."},
    {"projective", "point", "line",
     "The points and lines are those of the projective space of dimension {0} over the field of {1} elements. A point "
     "is labelled with its coordinates."},
    {"affine", "square", "line",
     "The squares are the points of the space of dimension {0} over the field of {1} elements, with the origin at the "
     "bottom left. A line is the {1} points x + td, for a point x and a direction d."},
    {"polyomino", "square", "copy of the shape",
     "The board has {0} columns and {1} rows. The shape is {2}, and a copy of it may be turned or reflected."},
    {"hex", "cell", "path",
     "A cell touches those beside, above and below it, and those to its upper left and lower right. A path is a chain "
     "of touching cells from row 1 to row {0}."},
    {"copies", "edge", "line",
     "The board is the edges of a graph, and 1-2 is the edge from 1 to 2. Of the graphs {all}, the first is the "
     "board, and a line is a copy of any other."},
    {"spanning", "edge", "spanning tree",
     "The board is the edges of the graph {all}. A spanning tree connects all its vertices, with no cycle."},
    {"matchings", "edge", "perfect matching",
     "The board is the edges of the graph {all}. A perfect matching has exactly one edge at each vertex."},
    {"hamilton", "edge", "Hamilton cycle",
     "The board is the edges of the graph {all}. A Hamilton cycle passes through each vertex once."},
    {"neighbourhoods", "point", "neighbourhood",
     "The points are the vertices of the graph {all}. A neighbourhood is a vertex with all its neighbours."},
    {"transversals", "point", "transversal",
     "The points are those of the game {all}. A transversal is a set that meets every line of that game."},
}};

std::optional<GameWords> board_words(std::string_view name) {
  const std::size_t colon = name.find(':');
  const auto* const wording = std::ranges::find(board_wordings, name.substr(0, colon), &BoardWording::family);
  if (wording == board_wordings.end()) return std::nullopt;
  fmt::dynamic_format_arg_store<fmt::format_context> parameters;
  for (const std::string_view parameter : split_at(name.substr(colon + 1), ',')) parameters.push_back(parameter);
  const std::string all(name.substr(colon + 1));
  parameters.push_back(fmt::arg("all", all));
  return GameWords{std::string(wording->point), std::string(wording->line), {fmt::vformat(wording->text, parameters)}};
}

std::string blocks_text(int count, std::string_view blocks, int size) {
  return fmt::format("The points form {} {} of {}: 1 to {}, {} to {}, and so on.", count, blocks, size, size, size + 1,
                     2 * size);
}

std::string majority_sets(const Construction& game) {
  std::string text = blocks_text(game.points() / game.numbers.front(), "blocks", game.numbers.front());
  std::vector<std::string> levels;
  int block = 1;
  for (const int count : game.numbers) {
    levels.push_back(fmt::format("{} of the {} {}", (count + 1) / 2, count,
                                 block == 1 ? "points" : fmt::format("blocks of {}", block)));
    if (block > game.numbers.front()) text += fmt::format(" In the same way they form blocks of {}.", block);
    block *= count;
  }
  return fmt::format("{} A winning set is a majority of majorities: {}.", text, fmt::join(levels, " in each of "));
}

std::string even_sets(const Construction& game) {
  const EvenBoard board(game.points());
  const int size = board.bin_size;
  const std::string later = board.bins == 3 ? "the next" : fmt::format("one of the next {}", board.bins / 2);
  if (size == 2) {
    return fmt::format(
        "The points form {} pairs around a circle: 1 and 2, 3 and 4, and so on. A winning set is of one of two kinds. "
        "The first has one point of each pair, and an odd number of its points are even. The second has both points of "
        "one pair, neither point of {}, and one point of every other.",
        board.bins, board.bins == 3 ? later + " pair" : later + " pairs");
  }
  return fmt::format(
      "{0} The bins lie around a circle, and the points of each lie around a circle, at the places 0 to {1}. Opposite "
      "points of a bin are a pair. Read round a bin, with 1 for a point of a set and 0 for another: the set's maximal "
      "place is the start that gives the greatest number. A winning set is of one of two kinds. The first has one "
      "point of each pair, and the sum of its maximal places in all bins is less than {2}, modulo {3}. The second has "
      "both points of one pair, neither point of another, and one point of each of the rest; the empty pair must lie "
      "in {4} after the full one{5}.",
      blocks_text(board.bins, "bins", size), size - 1, size / 2, size, later + (board.bins == 3 ? " bin" : " bins"),
      size == 4 ? "" : fmt::format(", or at most {} after it in the same bin", counted(size / 4 - 1, "place")));
}

std::string gadget_sets(const Construction& game) {
  const Gadget& gadget = gadget_of(game);
  const bool paired = game.points() > gadget.points;
  const bool rotated = game.family == Family::gadget;
  return fmt::format(
      "{} {} are the gadget{}. The gadget has {} chosen sets of {} points, "
      "which the file gap/gadgets.json of Avoidance lists. A winning set is one of those{}, {}.",
      rotated ? fmt::format("The {} points lie around a circle. The first", game.points())
              : fmt::format("Of the {} points, the first", game.points()),
      gadget.points,
      paired ? fmt::format(", and the rest form pairs, from {} and {} on", gadget.points + 1, gadget.points + 2) : "",
      gadget.sets.size(), gadget.points / 2, paired ? " with one point of each pair" : "",
      rotated ? "rotated by any amount" : "or its image under the group generated by " + generators_text(game.group));
}

std::string maker_sets(const Construction& game) {
  const Construction& part = game.parts.front();
  std::string blocks;
  std::string sets = "A winning set is one of the game " + part.name;
  int block = part.points();
  for (std::size_t level = 1; level < game.numbers.size(); block *= game.numbers[level++]) {
    blocks += level == 1 ? blocks_text(game.points() / block, "blocks", block) + " Each is a copy of a smaller game. "
                         : fmt::format("In the same way they form blocks of {}. ", block);
    sets +=
        fmt::format(" in each of {} of the {} blocks of {}", (game.numbers[level] + 1) / 2, game.numbers[level], block);
  }
  if (part.family == Family::majority || part.maker_family) return blocks + sets + ".";
  return fmt::format("{}{}. That game's winning sets are its sets of {} points that are no lines.", blocks, sets,
                     part.line_sizes.front());
}

std::string orbit_lines(const Construction& game) {
  constexpr std::size_t most_named = 8;
  const AnyGame any(game);
  const SetFamily base =
      any.quick_to_list() ? orbits::orbit_representatives(game.group, any.listed().lines()) : SetFamily();
  if (base.empty() || base.size() > most_named) return fmt::format("The lines are those of the game {}.", game.name);
  return fmt::format("The lines are the images of {} under the group generated by {}.", family_text(base),
                     generators_text(game.group));
}

void define(Paragraphs& paragraphs, const Construction& game, const std::string& heading) {
  const auto add = [&](const std::string& text) { paragraphs.push_back(heading + text); };
  const auto define_part = [&](std::size_t place) {
    const Construction& part = game.parts[place];
    define(paragraphs, part, fmt::format("The game {} has {} points. ", part.name, part.points()));
  };
  switch (game.family) {
    case Family::majority:
      return add(fmt::format("{} A line is any other set of {} points.", majority_sets(game), game.line_sizes.front()));
    case Family::even:
      return add(even_sets(game) + " A line is the set of all points outside a winning set.");
    case Family::gadget:
      return add(fmt::format("{} A line is any other set of {} points.", gadget_sets(game), game.points() / 2));
    case Family::shadow:
      return add(fmt::format("{} A line is any set of {} points that lies in no winning set.", gadget_sets(game),
                             game.line_sizes.front()));
    case Family::maker:
      add(fmt::format("{} A line is any set of {} points that holds no winning set.", maker_sets(game),
                      game.numbers[0]));
      return define_part(0);
    case Family::isbell:
      return add(
          "Of each half of the points and the other half, exactly one is a line. They are chosen so that the game's "
          "symmetries take any point to any other.");
    case Family::torus:
      return add(fmt::format(
          "Write each point less 1 with {1} in base {0}, and add such numbers digit by digit, modulo {0}. A line is a "
          "sequence x, x + d, x + 2d, ..., for a step d other than 0, up to its return to x.",
          game.numbers[0], counted(game.numbers[1], "digit")));
    case Family::sim_like:
      return add(
          fmt::format("The points are the edges on {} vertices, in the order 1-2, 1-3, ..., 2-3, ... A line is "
                      "a copy of a graph that the name {} gives.",
                      game.numbers[0], game.name));
    case Family::disjoint_union:
      if (game.numbers[0] == 1) return define(paragraphs, game.parts[0], heading);
      add(fmt::format("{} Each is a copy of the game {}, and a line lies within one copy.",
                      blocks_text(game.numbers[0], "blocks", game.parts[0].points()), game.parts[0].name));
      return define_part(0);
    case Family::lift:
      add(fmt::format("A line is any set of {} points that holds a line of the game {}.", game.numbers[0],
                      game.parts[0].name));
      return define_part(0);
    case Family::product:
      add(
          fmt::format("{} Each is a copy of the game {}, with its lines. The points at one place in all the blocks are "
                      "a copy of the game {}, with its lines too.",
                      blocks_text(game.parts[0].points(), "blocks", game.parts[1].points()), game.parts[1].name,
                      game.parts[0].name));
      define_part(1);
      return define_part(0);
    default:
      return add(orbit_lines(game));
  }
}

int block_of(const Construction& game) {
  switch (game.family) {
    case Family::majority:
    case Family::torus:
      return game.numbers.front();
    case Family::even:
      return EvenBoard(game.points()).bin_size;
    case Family::disjoint_union:
    case Family::product:
    case Family::maker:
      return game.parts.back().points();
    case Family::lift:
      return block_of(game.parts.front());
    default:
      return 0;
  }
}

}  // namespace

GameWords game_words(const AnyGame& game) {
  const Construction* const built = game.construction();
  const bool copies = game.board_name().starts_with("copies:");
  const std::optional<GameWords> board = board_words(game.board_name());
  if (board && !copies) return *board;
  if (const auto vertices = PointNames(game).vertices()) return sim_like_words(*vertices, game.listed().lines());
  if (built == nullptr) return board.value_or(GameWords());
  GameWords words{.block = block_of(*built)};
  define(words.paragraphs, *built, "");
  return words;
}

std::string rules_sentences(Rules rules, const GameWords& words) {
  const std::string first = turn_text(rules.first, words.point);
  const std::string second = turn_text(rules.second, words.point);
  std::string text = first == second
                         ? "The players take turns to claim " + first
                         : fmt::format("In turn, the first player claims {} and the second {}", first, second);
  if (rules.starter == Player::second) text += ", and the second starts";
  const std::string_view effect = to_string(rules.first.line);
  if (rules.second.line != LineEffect::nothing) {
    return fmt::format("{}. The first to own a whole {} {}, and a full board is otherwise a draw.", text, words.line,
                       effect);
  }
  return fmt::format("{}. The first player {} if he comes to own a whole {}, and otherwise {}.", text, effect,
                     words.line, rules.first.line == LineEffect::wins ? "loses" : "wins");
}

}  // namespace avoidance::report
