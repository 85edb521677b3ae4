#include "app/game.hpp"

#include "app/names.hpp"
#include "results/runs/solve_store.hpp"

namespace avoidance::app {

Solution solve(const SolveRequest& request, const Limits& limits) {
  if (!request.run) return avoidance::solve(request.game, request.options, limits);
  return runs::resume_solving(*request.run, current_provenance(request.caller.command), request.game, request.options,
                              limits);
}

GameFacts info(const Game& game, GroupSource& groups, const Limits& limits) {
  GameFacts facts = find_facts(game, limits);
  if (!facts.involution.exact)
    facts.involution = {groups.identify(facts.symmetry.group, facts.symmetry.order).involution, true};
  if (const auto name = GameNamer(groups, limits).name(game, facts.symmetry)) {
    facts.name = name->text();
    facts.group_name = name->group_label();
    facts.usual_group_name = groups.usual_names(name->degree, {name->number}).front();
  }
  return facts;
}

}  // namespace avoidance::app
