#include "kernel/operations.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::kernel {
namespace {

Json reduced_json(const Game& game) {
  Json json = game_json(game);
  json["holdingAnother"] = game.reduction().holding_another;
  return json;
}

Json make_game(const Json& request, const Limits& limits) { return reduced_json(game_from_json(request, limits)); }

Json game_by_orbits(const Json& request, const Limits& limits) {
  return reduced_json(
      Game::from_orbits(group_from_json(request.at("group")), family_from_json(request.at("lines")), limits));
}

Json base_lines(const Json& request, const Limits& limits) {
  return family_json(orbits::orbit_representatives(group_from_json(request.at("group")),
                                                   family_from_json(request.at("lines")), limits));
}

Json symmetry(const Json& request, const Limits& limits) {
  const Game game = game_from_json(request.at("game"));
  const orbits::SymmetryOptions options{
      .engine = request.at("engine") == "traces" ? orbits::Engine::traces : orbits::Engine::nauty,
      .canonical = request.at("canonical")};
  const orbits::Symmetry found = orbits::find_symmetry(game.points(), game.lines(), options, limits);
  Json json = group_json(found.group);
  json["order"] = found.order.get_str();
  json["labelling"] = permutation_json(found.labelling);
  return json;
}

}  // namespace

Operations game_operations() {
  return {{"game", make_game}, {"gameByOrbits", game_by_orbits}, {"baseLines", base_lines}, {"symmetry", symmetry}};
}

}  // namespace avoidance::kernel
