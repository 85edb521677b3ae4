#include "certify/formula.hpp"

#include <algorithm>
#include <numeric>

namespace avoidance::certify {
namespace {

std::vector<int> owner_literals(const PointList& points, int sign) {
  std::vector<int> literals;
  literals.reserve(points.size());
  for (const int point : points) literals.push_back(sign * (point + 1));
  return literals;
}

}  // namespace

void Formula::add(std::vector<int> clause) {
  std::ranges::sort(clause);
  literals.insert(literals.end(), clause.begin(), std::unique(clause.begin(), clause.end()));
  literals.push_back(0);
  ++clauses;
}

void Formula::add_at_most(int bound, const std::vector<int>& counted) {
  const int count = static_cast<int>(counted.size());
  if (bound >= count) return;
  const auto at_least = [&](int among, int many) { return variables + (among - 1) * (bound + 1) + many; };
  for (int among = 1; among <= count; ++among) {
    const int literal = counted[among - 1];
    add({-literal, at_least(among, 1)});
    for (int many = 1; among > 1 && many <= bound + 1; ++many) {
      add({-at_least(among - 1, many), at_least(among, many)});
      if (many <= bound) add({-literal, -at_least(among - 1, many), at_least(among, many + 1)});
    }
  }
  add({-at_least(count, bound + 1)});
  variables = at_least(count, bound + 1);
}

Formula colouring_formula(const Game& game, bool balanced) {
  Formula formula{game.points()};
  for (const PointList& line : game.lines()) {
    formula.add(owner_literals(line, 1));
    formula.add(owner_literals(line, -1));
  }
  if (balanced) {
    PointList board(game.points());
    std::iota(board.begin(), board.end(), 0);
    formula.add_at_most((game.points() + 1) / 2, owner_literals(board, 1));
    formula.add_at_most(game.points() / 2, owner_literals(board, -1));
  }
  return formula;
}

}  // namespace avoidance::certify
