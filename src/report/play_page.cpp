#include "report/play_page.hpp"

#include <fmt/core.h>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "constructions/gadget.hpp"
#include "game/graphs.hpp"
#include "game/layout.hpp"
#include "report/escape.hpp"
#include "report/formats.hpp"
#include "report/game_words.hpp"
#include "report/pictures.hpp"
#include "report/strategy_text.hpp"
#include "report/web/files.hpp"

namespace avoidance::report {
namespace {

std::string escaped_rows(std::string_view text) {
  std::string rows;
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    rows += html_escaped(text.substr(0, end)) + "\n";
    text.remove_prefix(end + 1);
  }
  return rows;
}

std::string outcome_sentence(Outcome outcome) {
  if (outcome == Outcome::draw) return "Perfect play is a draw, and the computer never loses, on either side.";
  return fmt::format("The {} player has a winning strategy, and the computer follows it.", to_string(outcome));
}

struct PageParts {
  Outcome outcome = Outcome::first;
  Player person = Player::second;
  std::optional<int> vertices;
  std::string graphs;  // these two are HTML
  std::string strategy;
  std::string certificate;  // or JSON in its place
};

std::string assembled_page(const AnyGame& any, const PlayPageOptions& options, const PageParts& parts) {
  const Game& game = any.board();
  const auto& [outcome, person, vertices, graphs, strategy, certificate] = parts;
  std::string labels;
  const std::vector<Cell> cells = board_layout(game);
  for (int point = 0; point < game.points(); ++point) {
    const std::string place =
        cells.empty() ? "" : fmt::format(R"( data-row="{}" data-column="{}")", cells[point].row, cells[point].column);
    labels += fmt::format("<li{}>{}</li>", place, html_escaped(game.label(point)));
  }
  // The first paragraph about the game goes above the board, and those about its parts below.
  const GameWords words = game_words(any);
  const auto paragraph = [](const std::string& text) { return "<p>" + html_escaped(text) + "</p>\n"; };
  std::string rules =
      paragraph(words.paragraphs.empty() ? "The lines are listed below the board." : words.paragraphs.front());
  rules += paragraph(rules_sentences(options.rules, words) + " " + outcome_sentence(outcome));
  std::string definitions;
  for (std::size_t index = 1; index < words.paragraphs.size(); ++index)
    definitions += paragraph(words.paragraphs[index]);
  definitions += paragraph(fmt::format("The game on this page has {}.", counted(any.line_count(), "line")));
  const std::string body = fmt::format(
      fmt::runtime(web::play_html), fmt::arg("rules", rules), fmt::arg("definitions", definitions),
      fmt::arg("person", to_string(person)), fmt::arg("vertices", vertices.value_or(0)), fmt::arg("block", words.block),
      fmt::arg("line", html_escaped(words.line)), fmt::arg("graphs", graphs), fmt::arg("strategy", strategy),
      fmt::arg("labels", labels), fmt::arg("certificate", escaped_rows(certificate)));
  const std::string name = options.name.empty() ? "a game on " + counted(game.points(), "point") : options.name;
  return html_page("Play " + name, body, web::play_css,
                   fmt::format("{}\n{}\n{}\n{}", web::match_js, web::proof_match_js, web::boards_js, web::play_js));
}

// These three are for web/proof_match.js, with points from 0.
Json gadget_json(const Construction& game) {
  const Gadget& gadget = gadget_of(game);
  return {{"points", gadget.points}, {"opening", gadget.opening}, {"pairs", gadget.pairs}, {"sets", gadget.sets}};
}

Json rule_json(const AnyGame& game, const Limits& limits) {
  constexpr int most_listed = 1'000'000;
  static const std::map<Family, std::string_view> with_a_rule{
      {Family::majority, "majority"}, {Family::even, "even"},    {Family::disjoint_union, "union"},
      {Family::product, "product"},   {Family::lift, "lift"},    {Family::gadget, "gadget"},
      {Family::maker, "maker"},       {Family::shadow, "shadow"}};
  const Construction* const built = game.construction();
  if (built == nullptr || !with_a_rule.contains(built->family)) {
    if (game.line_count() > most_listed) throw InputError("the game has too many lines for a web page");
    return {{"family", "listed"}, {"points", game.points()}, {"lines", game.listed(limits).lines()}};
  }
  Json json{{"family", with_a_rule.at(built->family)}, {"points", game.points()}, {"numbers", built->numbers}};
  if (built->family == Family::gadget || built->family == Family::shadow) json["gadget"] = gadget_json(*built);
  if (built->family == Family::shadow) {
    const std::vector<Permutation> elements = orbits::list_elements(built->group, SIZE_MAX).value();
    for (const Permutation& element : elements) json["elements"].push_back(element.images());
  }
  for (const Construction& part : built->parts) {
    const bool listed = built->family == Family::maker && part.family != Family::majority && !part.maker_family;
    json["parts"].push_back(rule_json(listed ? AnyGame(part.game(limits)) : part, limits));
  }
  return json;
}

Json page_proof_json(const WinProof& proof, const std::string& certificate, const Limits& limits) {
  Json json{{"kind", proof.name()}, {"permutation", proof.permutation.images()}, {"sizes", proof.sizes}};
  if (proof.part) json["part"] = page_proof_json(*proof.part, certificate, limits);
  if (proof.kind == WinProof::Kind::search) {
    json["certificate"] = certificate;
  } else if (proof.kind == WinProof::Kind::lift) {
    const AnyGame& base = proof.part->game;
    json.update({{"base", rule_json(base, limits)}, {"shortest", base.shortest_line()}, {"blocks", proof.blocks}});
  } else if (proof.kind == WinProof::Kind::gadget || proof.kind == WinProof::Kind::shadow) {
    json.update({{"points", proof.game.points()}, {"gadget", gadget_json(*proof.game.construction())}});
  } else if (proof.kind == WinProof::Kind::maker) {
    json.update({{"points", proof.part->game.points()}, {"size", proof.part->game.shortest_line()}});
  }
  return json;
}

std::string proof_page(const AnyGame& game, const certify::Playable& playable, const PlayPageOptions& options,
                       const Limits& limits) {
  constexpr int lines_shown = 12;
  const WinProof& proof = *playable.proof;
  Json data{{"rules", "avoid"},
            {"rule", rule_json(game, limits)},
            {"proof", page_proof_json(proof, playable.certificate, limits)}};
  RandomBits random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same game gets the same page
  for (int shown = 0; shown < lines_shown; ++shown) {
    const SetFamily& lines = game.board().lines();
    data["lines"].push_back(game.construction() ? game.construction()->random_line(random)
                                                : lines[random() % lines.size()]);
  }
  std::string strategy =
      "<p>The lines above are a random sample. The computer does not search, but follows a proof:</p>\n<ul>";
  for (const WinProof* step : proof.steps()) strategy += "<li>" + html_escaped(step_text(*step)) + "</li>";
  return assembled_page(game, options, {.strategy = strategy + "</ul>", .certificate = json_row(data) + "\n"});
}

}  // namespace

std::string play_page(const AnyGame& any, const certify::Playable& playable, const PlayPageOptions& options,
                      const Limits& limits) {
  if (playable.proof) return proof_page(any, playable, options, limits);
  const Game& game = any.listed(limits);
  const std::optional<int> vertices = vertices_if_sim_like(game);
  std::string graphs;
  if (vertices && !game.lines().empty()) {
    graphs =
        forbidden_graphs_picture(*vertices, orbits::orbit_representatives(edge_group(*vertices), game.lines())).svg;
  }
  const std::string strategy = fmt::format(
      "<p>The computer does not search. Each reply comes from a certificate in this page, which Avoidance {} wrote "
      "and\n"
      "checked. <a id=\"save\" href=\"#\" download=\"certificate.txt\">Save the certificate</a> to check it yourself "
      "with\n<code>avoid verify</code>.</p>",
      version());
  return assembled_page(any, options,
                        {playable.outcome, playable.person, vertices, graphs, strategy, playable.certificate});
}

}  // namespace avoidance::report
