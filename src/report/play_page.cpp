#include "report/play_page.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/version.hpp"
#include "boards/layout.hpp"
#include "certify/certificate.hpp"
#include "certify/check.hpp"
#include "paper/graphs.hpp"
#include "report/escape.hpp"
#include "report/formats.hpp"
#include "report/pictures.hpp"
#include "report/web/files.hpp"

namespace avoidance::report {
namespace {

// Allowed for extracting the strategies. It keeps a page to about 100 MB, which a browser still opens.
constexpr std::size_t most_strategy_memory = std::size_t{160} << 20;

Outcome solved_outcome(const Game& game, Rules rules, const Limits& limits) {
  const Solution solution = solve(game, {.rules = rules}, limits);
  if (!solution.outcome()) throw LimitReached(solution.stopped);
  return *solution.outcome();
}

std::string checked_strategies(const Game& game, Rules rules, Outcome outcome, const Limits& limits) {
  Limits bounded = limits;
  bounded.memory = std::min(limits.memory, most_strategy_memory);
  certify::Output output;
  try {
    certify::write_game_certificate(output, game, {rules, {}, outcome, outcome}, {.theorems = false}, bounded);
  } catch (const LimitReached& reached) {
    if (reached.reason != StopReason::memory || bounded.memory == limits.memory) throw;
    throw InputError("the strategy has too many positions for a web page");
  }
  std::string certificate = output.take_text();
  const verify::Report checked = verify::check_bytes(certificate, certify::checker_options(limits));
  if (checked.verdict == verify::Verdict::valid) return certificate;
  limits.check();
  if (checked.verdict == verify::Verdict::unknown) throw LimitReached(StopReason::memory, checked.reason);
  throw std::logic_error("internal error: the checker refuses the strategy: " + checked.reason);
}

std::string escaped_rows(std::string_view text) {
  std::string rows;
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    rows += html_escaped(text.substr(0, end)) + "\n";
    text.remove_prefix(end + 1);
  }
  return rows;
}

std::string rules_sentences(const Game& game, Rules rules, std::optional<int> vertices) {
  const std::string_view point = vertices ? "edge" : "point";
  std::string text = fmt::format(
      "Take turns to claim {}. The first to own a whole line {}; a full board is otherwise a draw. The game has {}",
      rules == Rules::plus ? fmt::format("one or more {}s", point) : fmt::format("one {}", point),
      rules == Rules::achieve ? "wins" : "loses", counted(game.lines().size(), "line"));
  return text + (vertices && !game.lines().empty() ? ", which are the copies of the graphs below the board." : ".");
}

std::string outcome_sentence(Outcome outcome) {
  if (outcome == Outcome::draw) return "Perfect play is a draw, and the computer never loses, on either side.";
  return fmt::format("The {} player has a winning strategy, and the computer follows it.", to_string(outcome));
}

}  // namespace

std::string play_page(const Game& game, const PlayPageOptions& options, const Limits& limits) {
  if (game.points() < 1 || game.points() > orbits::max_set_points) {
    throw InputError(
        fmt::format("a page needs a board of 1 to {} points, not {}", orbits::max_set_points, game.points()));
  }
  const Outcome outcome = solved_outcome(game, options.rules, limits);
  const Player person = options.person.value_or(outcome == Outcome::first ? Player::second : Player::first);
  if (outcome == win_for(person)) {
    throw InputError(fmt::format("the {0} player wins this game, so only the {0} has a certified strategy: play as {1}",
                                 to_string(person), to_string(opponent(person))));
  }
  const std::string certificate = checked_strategies(game, options.rules, outcome, limits);
  const std::optional<int> vertices = vertices_if_sim_like(game);
  std::string graphs;
  if (vertices && !game.lines().empty()) {
    graphs =
        forbidden_graphs_picture(*vertices, orbits::orbit_representatives(edge_group(*vertices), game.lines())).svg;
  }
  std::string labels;
  const std::vector<Cell> cells = board_layout(game);
  for (int point = 0; point < game.points(); ++point) {
    const std::string place =
        cells.empty() ? "" : fmt::format(R"( data-row="{}" data-column="{}")", cells[point].row, cells[point].column);
    labels += fmt::format("<li{}>{}</li>", place, html_escaped(game.label(point)));
  }
  const std::string body = fmt::format(
      fmt::runtime(web::play_html), fmt::arg("rules", rules_sentences(game, options.rules, vertices)),
      fmt::arg("outcome", outcome_sentence(outcome)), fmt::arg("person", to_string(person)),
      fmt::arg("vertices", vertices.value_or(0)), fmt::arg("graphs", graphs), fmt::arg("version", version()),
      fmt::arg("labels", labels), fmt::arg("certificate", escaped_rows(certificate)));
  const std::string name = options.name.empty() ? "a game on " + counted(game.points(), "point") : options.name;
  return html_page("Play " + name, body, web::play_css,
                   fmt::format("{}\n{}\n{}", web::match_js, web::boards_js, web::play_js));
}

}  // namespace avoidance::report
