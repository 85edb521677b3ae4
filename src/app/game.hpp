// The jobs on one game.
#pragma once

#include <filesystem>

#include "app/caller.hpp"
#include "info/facts.hpp"
#include "solve/solve.hpp"

namespace avoidance::app {

struct SolveRequest {
  Caller caller;
  const Game& game;
  SolveOptions options;
  std::optional<std::filesystem::path> run;
};

Solution solve(const SolveRequest& request, const Limits& limits);

// With what the library of groups can add.
GameFacts info(const Game& game, GroupSource& groups, const Limits& limits);

}  // namespace avoidance::app
