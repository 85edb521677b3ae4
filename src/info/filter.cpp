#include "info/filter.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/choice.hpp"
#include "constructions/isbell.hpp"
#include "constructions/maker_form.hpp"
#include "info/transitivity.hpp"
#include "orbits/symmetry.hpp"
#include "solve/solve.hpp"

namespace avoidance::library {
namespace {

bool is_number(Property property) { return property <= Property::longest || property == Property::length; }

Solution complete_solution(const Game& game, const SolveOptions& options, const Limits& limits) {
  Solution solution = solve(game, options, limits);
  if (!solution.complete()) throw LimitReached(solution.stopped);
  return solution;
}

SizeRange line_sizes(const Game& game) {
  if (game.lines().empty()) return {0, 0};
  const auto [shortest, longest] = std::ranges::minmax_element(game.lines(), {}, &PointList::size);
  return {static_cast<int>(shortest->size()), static_cast<int>(longest->size())};
}

bool holds(Property property, const Game& game, const Limits& limits) {
  if (property == Property::isbell) return is_isbell_family(game, limits);
  if (property == Property::maker) return has_maker_form(game, limits);
  const Group group = orbits::find_symmetry(game.points(), game.lines(), {}, limits).group;
  if (property == Property::primitive) return is_primitive(group, limits);
  const LineOrbits found = find_line_orbits(game, group, limits);
  return property == Property::line_transitive ? found.on_lines <= 1 : found.flag_transitive;
}

SizeRange parse_values(Property property, std::string_view text) {
  if (!is_number(property)) {
    if (text != "yes" && text != "no")
      throw InputError(fmt::format("{} is yes or no, not '{}'", to_string(property), text));
    return text == "yes" ? SizeRange{1, 1} : SizeRange{0, 0};
  }
  const auto number = [&](std::string_view word) {
    int value = -1;
    if (std::from_chars(word.data(), word.data() + word.size(), value).ptr != word.data() + word.size() || value < 0) {
      throw InputError(fmt::format("{0} needs a number or a range, as in {0}=8 or {0}=8..10", to_string(property)));
    }
    return value;
  };
  const std::size_t dots = text.find("..");
  return {number(text.substr(0, dots)), number(dots == std::string_view::npos ? text : text.substr(dots + 2))};
}

}  // namespace

std::string_view to_string(Property property) {
  constexpr std::array names{"lines",           "shortest", "longest", "primitive", "line-transitive",
                             "flag-transitive", "isbell",   "maker",   "length"};
  return names.at(static_cast<std::size_t>(property));
}

Outcome outcome_of(const Game& game, Rules rules, const Limits& limits) {
  return complete_solution(game, {.rules = rules, .position = {.to_move = rules.starter}}, limits).outcome().value();
}

int length_of(const Game& game, const Limits& limits) {
  return complete_solution(game, {.length = true}, limits).length.value();
}

bool has_maker_form(const Game& game, const Limits& limits) {
  return 2 * line_sizes(game).min <= game.points() && other_sets_intersect(game, limits) &&
         outcome_of(game, Rules::avoid, limits) == Outcome::first;
}

int value_of(Property property, const Game& game, const Limits& limits) {
  if (!is_number(property)) return holds(property, game, limits) ? 1 : 0;
  if (property == Property::lines) return static_cast<int>(game.lines().size());
  if (property == Property::length) return length_of(game, limits);
  return property == Property::shortest ? line_sizes(game).min : line_sizes(game).max;
}

void Filter::add(std::string_view condition) {
  using enum Property;
  const std::size_t equals = condition.find('=');
  const Property property = parse_choice(
      condition.substr(0, equals), "the property",
      {lines, shortest, longest, primitive, line_transitive, flag_transitive, isbell, maker, length}, to_string);
  const SizeRange values =
      parse_values(property, equals == std::string_view::npos ? "yes" : condition.substr(equals + 1));
  SizeRange& range = wanted.try_emplace(property, values).first->second;
  range = {std::max(range.min, values.min), std::min(range.max, values.max)};
}

bool Filter::accepts(const Game& game, const Limits& limits) const {
  return std::ranges::all_of(
      wanted, [&](const auto& entry) { return entry.second.contains(value_of(entry.first, game, limits)); });
}

}  // namespace avoidance::library
