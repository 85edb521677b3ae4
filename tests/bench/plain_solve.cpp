// Solves each game on standard input by plain minimax, and prints how many have each outcome.
#include <fmt/core.h>

#include <map>

#include "formats/read.hpp"
#include "support/brute_force.hpp"

int main() try {
  using namespace avoidance;
  std::map<Outcome, int> counts;
  read_game_file("-", {}, {},
                 [&](const FileGame& read) { ++counts[avoidance::testing::brute_force(read.game).outcome]; });
  fmt::print("[{},{},{}]\n", counts[Outcome::first], counts[Outcome::draw], counts[Outcome::second]);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
