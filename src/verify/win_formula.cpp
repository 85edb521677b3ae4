#include "verify/formula.hpp"
#include "verify/no_win.hpp"

namespace avoidance::verify {
namespace {

int safe_variable(int set_orbit) { return set_orbit + 1; }

/// Returns the variables line(S), if there is a limit on the orbits.
std::vector<int> add_set_clauses(const GameSpace& space, Formula& formula) {
  std::vector<int> line_variables;
  for (int set = 0; set < std::ssize(space.graph.sets); ++set) {
    Clause not_minimal_line{safe_variable(set)};
    for (const int shorter : space.graph.sets[set].shorter) {
      formula.add({-safe_variable(set), safe_variable(shorter)});
      not_minimal_line.push_back(-safe_variable(shorter));
    }
    if (!std::binary_search(space.allowed.begin(), space.allowed.end(), set)) {
      formula.add(not_minimal_line);
    } else if (space.most_orbits) {
      line_variables.push_back(formula.add_variables(1) + 1);
      not_minimal_line.push_back(line_variables.back());
      formula.add(not_minimal_line);
    }
  }
  return line_variables;
}

void add_position_clauses(const OrbitGraph& graph, Formula& formula) {
  const auto win = [&](int position) { return static_cast<int>(graph.sets.size()) + position + 1; };
  formula.add({win(0)});
  for (int position = 0; position < std::ssize(graph.positions); ++position) {
    const PositionOrbit& orbit = graph.positions[position];
    if (orbit.first_to_move || orbit.next.empty()) {
      Clause some_move_wins{-win(position)};
      for (const int next : orbit.next) some_move_wins.push_back(win(next));
      formula.add(some_move_wins);
    } else {
      formula.add({-win(position), safe_variable(orbit.last_mover)});
      for (const int next : orbit.next) {
        formula.add({-win(position), -safe_variable(graph.positions[next].last_mover), win(next)});
      }
    }
  }
}

void add_not_preserved(const std::vector<std::pair<int, int>>& moved_orbits, Formula& formula) {
  Clause some_pair_differs;
  for (const auto& [from, to] : moved_orbits) {
    const int differs = formula.add_variables(1) + 1;
    formula.add({-differs, safe_variable(from)});
    formula.add({-differs, -safe_variable(to)});
    some_pair_differs.push_back(differs);
  }
  formula.add(some_pair_differs);
}

}  // namespace

void check_win_refutation(const GameSpace& space, Check& check) {
  Formula formula(check.meter);
  formula.add_variables(space.graph.sets.size() + space.graph.positions.size());
  const std::vector<int> line_variables = add_set_clauses(space, formula);
  add_position_clauses(space.graph, formula);
  if (space.most_orbits) formula.add_at_most(*space.most_orbits, line_variables);
  for (const auto& moved_orbits : space.larger) add_not_preserved(moved_orbits, formula);
  formula.check_refutation(check.rows);
}

}  // namespace avoidance::verify
