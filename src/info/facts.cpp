#include "info/facts.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "json/values.hpp"
#include "paper/isbell.hpp"

namespace avoidance {
namespace {

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

std::string yes_or_no(std::optional<bool> fact) { return !fact ? "unknown" : *fact ? "yes" : "no"; }

std::vector<std::string> generator_cycles(const Game& game, const Group& group) {
  std::vector<std::string> texts;
  texts.reserve(group.generators.size());
  for (const Permutation& generator : group.generators) texts.push_back(labelled_cycles(game, generator));
  return texts;
}

std::string lines_text(const Game& game, const GameFacts& facts) {
  const std::string total = with_commas(game.lines().size());
  if (facts.lines_of_size.size() == 1) return fmt::format("{} of size {}", total, facts.lines_of_size.begin()->first);
  std::vector<std::string> sizes;
  sizes.reserve(facts.lines_of_size.size());
  for (const auto& [size, count] : facts.lines_of_size)
    sizes.push_back(fmt::format("{} of size {}", with_commas(count), size));
  return sizes.empty() ? total : fmt::format("{}: {}", total, fmt::join(sizes, ", "));
}

std::string orbits_text(int orbits) { return orbits <= 1 ? "yes" : "no, " + counted(orbits, "orbit"); }

std::string draw_text(const Game& game, const DrawFinding& draws) {
  if (draws.possible == true) return "yes, if the first player has " + labelled_set(game, draws.first_share);
  return yes_or_no(draws.possible);
}

}  // namespace

bool GameFacts::needs_library() const {
  constexpr int largest_identified_degree = 30;
  const int degree = symmetry.group.degree;
  return !involution.exact || (transitive() && 0 < degree && degree <= largest_identified_degree);
}

GameFacts find_facts(const Game& game, const Limits& limits) {
  constexpr double seconds_for_draws = 5;
  GameFacts facts;
  for (const PointList& line : game.lines()) ++facts.lines_of_size[static_cast<int>(line.size())];
  facts.symmetry = orbits::find_symmetry(game.points(), game.lines(), {}, limits);
  const Group& group = facts.symmetry.group;
  facts.point_orbits = static_cast<int>(orbits::point_orbits(group).size());
  facts.primitive = is_primitive(group, limits);
  facts.line_orbits = find_line_orbits(game, group, limits);
  if (game.points() % 2 == 0) facts.involution = find_copying_involution(game, facts.symmetry, limits);
  facts.involution.exact = facts.involution.exact || facts.involution.involution || game.points() % 2 == 1;
  facts.isbell_family = facts.transitive() && is_intersecting(game, limits);
  facts.draws = find_draw(game, Rules::avoid, limits.deadline ? limits : limits.within(seconds_for_draws));
  if (const auto colourable = facts.draws.two_colourable; facts.isbell_family == true) {
    facts.isbell_family = colourable ? std::optional(!*colourable) : std::nullopt;
  }
  return facts;
}

Json facts_json(const Game& game, const GameFacts& facts) {
  const Game numbered(game.points(), {});  // all of JSON counts the points from 1
  Json sizes = Json::object();
  for (const auto& [size, count] : facts.lines_of_size) sizes[std::to_string(size)] = count;
  const auto& involution = facts.involution.involution;
  return {{"points", game.points()},
          {"line_count", game.lines().size()},
          {"lines_by_size", sizes},
          {"automorphisms", facts.symmetry.order.get_str()},
          {"generators", generator_cycles(numbered, facts.symmetry.group)},
          {"group", facts.group_name.empty() ? Json() : Json(facts.group_name)},
          {"usual_group_name", facts.usual_group_name.empty() ? Json() : Json(facts.usual_group_name)},
          {"name", facts.name.empty() ? Json() : Json(facts.name)},
          {"transitive", facts.transitive()},
          {"primitive", facts.primitive},
          {"line_transitive", facts.line_orbits.on_lines <= 1},
          {"flag_transitive", facts.line_orbits.flag_transitive},
          {"point_orbits", facts.point_orbits},
          {"line_orbits", facts.line_orbits.on_lines},
          {"fixed_point_free_involution", involution ? Json(labelled_cycles(numbered, *involution)) : Json()},
          {"draw_possible", value_or_null(facts.draws.possible)},
          {"drawn_board", facts.draws.possible == true ? points_json(facts.draws.first_share) : Json()},
          {"isbell_family", value_or_null(facts.isbell_family)}};
}

std::string facts_text(const Game& game, const GameFacts& facts) {
  std::string text;
  const auto add = [&](std::string_view what, const std::string& value) {
    text += fmt::format("{:29}{}\n", what, value);
  };
  add("points", with_commas(game.points()));
  add("lines", lines_text(game, facts));
  add("automorphisms", with_commas(facts.symmetry.order));
  if (!facts.group_name.empty())
    add("group", facts.group_name + (facts.usual_group_name.empty() ? "" : ", which is " + facts.usual_group_name));
  if (!facts.name.empty()) add("canonical name", facts.name);
  add("transitive", orbits_text(facts.point_orbits));
  add("primitive", yes_or_no(facts.primitive));
  add("transitive on lines", orbits_text(facts.line_orbits.on_lines));
  add("transitive on flags", yes_or_no(facts.line_orbits.flag_transitive));
  const auto& involution = facts.involution.involution;
  add("fixed-point-free involution", involution ? labelled_cycles(game, *involution) : "none");
  add("draw possible", draw_text(game, facts.draws));
  add("generates an Isbell family", yes_or_no(facts.isbell_family));
  std::string_view heading = "generators";
  for (const std::string& generator : generator_cycles(game, facts.symmetry.group))
    add(std::exchange(heading, ""), generator);
  return text;
}

Json isomorphism_json(const std::optional<Permutation>& map) {
  return {{"isomorphic", map.has_value()}, {"map", map ? permutation_json(*map) : Json()}};
}

std::string isomorphism_text(const Game& from, const Game& to, const std::optional<Permutation>& map) {
  if (!map) return "not isomorphic\n";
  std::string text = "isomorphic:";
  for (int point = 0; point < from.points(); ++point) {
    text += fmt::format(" {}->{}", from.label(point), to.label((*map)[point]));
  }
  return text + "\n";
}

}  // namespace avoidance
