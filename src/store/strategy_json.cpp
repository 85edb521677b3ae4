#include "store/strategy_json.hpp"

#include "constructions/names.hpp"
#include "game/json.hpp"

namespace avoidance {
namespace {

Json proof_json(const WinProof& proof, bool with_game) {
  Json json{{"kind", proof.name()},
            {"permutation", permutation_json(proof.permutation)},
            {"sizes", proof.sizes},
            {"blocks", family_json(proof.blocks)}};
  using enum WinProof::Kind;
  if (with_game || proof.kind == search || proof.kind == gadget || proof.kind == shadow)
    json["game"] = any_game_json(proof.game);
  if (proof.part) json["part"] = proof_json(*proof.part, proof.kind == WinProof::Kind::lift || proof.kind == maker);
  return json;
}

WinProof proof_from_json(const Json& json) {
  const auto kind = std::ranges::find(proof_names, json.at("kind").get<std::string>()) - proof_names.begin();
  return {static_cast<WinProof::Kind>(kind),
          json.contains("game") ? any_game_from_json(json.at("game")) : AnyGame(),
          permutation_from_json(json.at("permutation")),
          json.at("sizes").get<std::vector<int>>(),
          family_from_json(json.at("blocks")),
          json.contains("part") ? std::make_shared<const WinProof>(proof_from_json(json.at("part"))) : nullptr};
}

}  // namespace

Json strategy_json(const Strategy& strategy) {
  return {
      {"strategy", strategy.name}, {"player", to_string(strategy.player)}, {"goal", strategy.wins ? "win" : "draw"}};
}

Json trial_json(const Strategy& strategy, const Trial& trial) {
  Json json = strategy_json(strategy);
  json["positions"] = trial.positions;
  json["refutation"] = nullptr;
  if (const auto& found = trial.refutation) {
    json["refutation"] = {{"moves", points_json(found->moves)}, {"reason", found->reason}};
  }
  return json;
}

Json recipe_json(const StrategyRecipe& recipe) {
  const auto* proof = std::get_if<WinProof>(&recipe.source);
  if (proof != nullptr) return {{"points", recipe.points}, {"proof", proof_json(*proof, false)}};
  return {{"points", recipe.points}, {"involution", permutation_json(std::get<Permutation>(recipe.source))}};
}

StrategyRecipe recipe_from_json(const Json& json) {
  if (json.contains("proof")) return {json.at("points"), proof_from_json(json.at("proof"))};
  return {json.at("points"), permutation_from_json(json.at("involution"))};
}

Json any_game_json(const AnyGame& game) {
  if (game.construction() == nullptr) return game_json(game.listed());
  return {{"points", game.points()}, {"name", game.construction()->name}};
}

AnyGame any_game_from_json(const Json& json, const Limits& limits) {
  if (json.contains("name")) return construction_named(json.at("name").get<std::string>(), limits);
  return game_from_json(json, limits);
}

}  // namespace avoidance
