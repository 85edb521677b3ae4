// Square-free monomials as Macaulay2 takes them, such as "R = QQ[a..d]; K = simplicialComplex {a*b*c, c*d}". The
// variables are the points, and each monomial is a line.
#include <fmt/core.h>

#include "formats/readers.hpp"

namespace avoidance::formats {
namespace {

constexpr std::string_view variable = R"([A-Za-z][A-Za-z\d']*(?:_\d+|_\([\d,]+\)|_\{[\d,]+\})?)";

// "a..g", "x_1..x_7, y" and so on. Options, such as "Degrees => ...", follow them.
std::vector<std::string> ring_variables(std::string_view list, std::size_t row) {
  static const Pattern item(fmt::format(R"([\s,]*({0})\s*(?:\.\.\s*({0})\s*)?(?:,|$))", variable).c_str());
  static const Pattern numbered(R"((\D+)(\d+))");
  static const Pattern option(R"(\s*[A-Z]\w+\s*=>)");
  std::vector<std::string> names;
  while (!trimmed(list).empty() && !option.front(list)) {
    const Pattern::Match found = item.front(list);
    if (!found || names.size() > max_points)
      refuse(row, "a ring's variables must be like a..g or x_1..x_7, not " + shown(list));
    const std::string_view first = (*found)[1];
    const std::string_view last = (*found)[2].empty() ? first : (*found)[2];
    const Pattern::Match from = numbered.whole(first);
    const Pattern::Match to = numbered.whole(last);
    if (first == last) {
      names.emplace_back(first);
    } else if (from && to && (*from)[1] == (*to)[1]) {
      for (int index = point_count((*from)[2], row); index <= point_count((*to)[2], row); ++index)
        names.push_back(fmt::format("{}{}", (*from)[1], index));
    } else if (first.size() == 1 && last.size() == 1 && is_lower(first[0]) == is_lower(last[0])) {
      for (char letter = first[0]; letter <= last[0]; ++letter) names.emplace_back(1, letter);
    } else {
      refuse(row, "a range of variables must be like a..g or x_1..x_7, not " + shown((*found)[0]));
    }
    list.remove_prefix((*found)[0].size());
  }
  return names;
}

}  // namespace

bool is_monomials(Text text) {
  static const Pattern product(
      fmt::format(R"((?m)^[^#%"\n]*(?:^|[{{(\[,])\s*{0}(?:\^\d+)? ?\* ?{0}(?: ?[-+*^,}})\]]|$))", variable).c_str());
  static const Pattern other_notation(R"(\b(?:rec|Group)\(|\[\s*\[)");
  return product.find(text.head()) && !other_notation.find(text.head());
}

Games read_monomials(Text text, Draft draft) {
  static const Pattern blank(R"((?:[\s;]|(?:--|#|%).*|i\d+ :|restart\b|(?:needs|load)Package\b.*|use \w+)*)");
  static const Pattern ring(R"(\w+ *:?= *[A-Za-z][\w/() ]*\[([^\]\n]*)\])");
  static const Pattern opening(
      R"((?:(\w+) *:?=\s*)?((?:(?:simplicialComplex|monomialIdeal|ideal|hyperGraph|graph)[\s(]*(?:\w+ *, *\{)?)*)[\s({\[]*)");
  static const Pattern monomial(fmt::format(R"({0}(?:\s*\*\s*{0})*)", variable).c_str());
  static const Pattern comma(R"([ \t]*(?:--.*)?(?:\s*,(?:\s|--.*)*))");
  static const Pattern closing(R"((?:(?:\s|--.*)*[)}\]])*[ \t]*(?:--.*)?(?:;|\n))");
  std::string_view rest = text.characters;
  std::size_t row = text.first_row;
  const auto take = [&](const Pattern& pattern) {
    const Pattern::Match found = pattern.front(rest);
    if (found) row += std::ranges::count((*found)[0], '\n');
    if (found) rest.remove_prefix((*found)[0].size());
    return found;
  };
  const auto decline = [&] {
    refuse(row, "expected a square-free monomial such as a*b*d, or the end of their list, not " +
                    shown(rest.substr(0, rest.find('\n'))));
  };
  draft.format = "square-free monomials";
  draft.mixed_words = true;
  Games games;
  while (take(blank), !rest.empty()) {
    if (const Pattern::Match found = take(ring)) {
      draft.labels = ring_variables((*found)[1], row);
      continue;
    }
    Draft own = draft;
    own.row = row;
    const auto start = *take(opening);
    own.name = start[1];
    if (start[2].starts_with("simplicialComplex") && contains(start[2], "deal"))
      own.doubt("the lines are taken to be the ideal's generators, which are the complex's minimal non-faces");
    Table lines(draft.limits);
    for (bool more = true; more;) {
      lines.start_row(row);
      const Pattern::Match found = take(monomial);
      if (!found) decline();
      for (const std::string_view factor : split((*found)[0], "* \t\n")) lines.add_word(factor);
      if (take(comma) && !rest.empty()) continue;
      const Pattern::Match end = rest.empty() ? Pattern::Match(std::in_place) : take(closing);
      if (!end || bracket_balance(start[0]) + bracket_balance((*end)[0]) != 0) decline();
      more = start[0].empty() && (take(blank), !rest.empty());  // bare monomials may stand one a row
    }
    append(games, own.game(lines.rows()));
  }
  if (games.empty()) decline();
  return games;
}

}  // namespace avoidance::formats
