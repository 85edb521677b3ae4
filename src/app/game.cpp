#include "app/game.hpp"

#include "results/runs/solve_store.hpp"

namespace avoidance::app {

Solution solve(const SolveRequest& request, const Limits& limits) {
  if (!request.run) return avoidance::solve(request.game, request.options, limits);
  return runs::resume_solving(*request.run, current_provenance(request.caller.command), request.game, request.options,
                              limits);
}

GameFacts info(const Game& game, GroupSource& groups, const Limits& limits) {
  GameFacts facts = find_facts(game, limits);
  if (!facts.needs_library()) return facts;
  const NamedGroup named = groups.identify(facts.symmetry.group, facts.symmetry.order);
  facts.group_name = named.name;
  if (!facts.involution.exact) facts.involution = {named.involution, true};
  return facts;
}

}  // namespace avoidance::app
