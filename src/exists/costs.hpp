// Rough costs, which decide the order of the work and never a verdict. Work is counted in nominal nanoseconds rather
// than timed, so that one thread always does the same things in the same order.
#pragma once

#include "exists/answer.hpp"
#include "groups/named_group.hpp"

namespace avoidance::exists {

struct Cost {
  double work = 0;
  double bytes = 0;

  Cost operator+(const Cost& other) const { return {work + other.work, bytes + other.bytes}; }
};

double estimated_positions(const NamedGroup& group);
double estimated_orbits(const NamedGroup& group, SizeRange sizes);
// The non-empty choices of at most `most` among `count` things.
double choices(double count, int most);
double estimated_families(const NamedGroup& group, const Conditions& conditions);

Cost orbit_table_cost(const NamedGroup& group, SizeRange sizes);
// Infinite if there can be no graph.
Cost graph_cost(const NamedGroup& group);
Cost circuit_cost(const NamedGroup& group);

// How some games are best solved: together over the position graph, or one at a time by search.
struct SolvingPlan {
  bool by_graph = false;
  Cost setup;
  double work_a_game = 0;

  double total_work(double games) const { return setup.work + games * work_a_game; }
};
SolvingPlan plan_solving(const NamedGroup& group, SizeRange sizes, double games, const Limits& limits);

}  // namespace avoidance::exists
