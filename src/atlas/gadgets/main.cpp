// Searches for a gadget, and prints it as an entry of gap/gadgets.json. The method is in doc/methods/gadget-search.md.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <optional>
#include <set>

#include "atlas/gadgets/family.hpp"
#include "atlas/gadgets/shadow_search.hpp"
#include "base/json.hpp"

namespace avoidance::gadgets {
namespace {

struct Request {
  int points = 19;
  int least_board = 25;
  std::optional<int> most_board;
  int most_clashes = 20;
  int runs = 100;
  int rounds = 10;
  int first_seed = 1;
  std::optional<Group> group;  // for a shadow game
  int line_size = 0;
  int placings = 1;
};

Json entry_json(const Request& request, const Pairing& pairing, const std::vector<Mask>& family) {
  SetFamily pairs;
  for (int point = 0; point < pairing.points(); ++point) {
    if (pairing.mate[point] > point) pairs.push_back({point, pairing.mate[point]});
  }
  return {{"points", request.points},
          {"least_board", request.least_board},
          {"most_board", request.most_board ? Json(*request.most_board) : Json()},
          {"opening", pairing.opening() + 1},
          {"pairs", family_json(pairs)},
          {"sets", family}};
}

std::optional<Json> odd_boards_entry(const Request& request, const Pairing& pairing,
                                     const std::vector<Matching>& matchings, std::mt19937& random) {
  const auto content = [](const std::vector<Mask>&, const std::vector<Mask>&) { return std::vector<Objection>(); };
  const auto family = find_family(pairing, matchings, request.rounds, random, content);
  return family ? std::optional(entry_json(request, pairing, *family)) : std::nullopt;
}

std::optional<Json> shadow_entry(const Request& request, const Group& group, const Pairing& whole,
                                 std::mt19937& random) {
  std::optional<PlacedGadget> placed;
  for (int placing = 0; placing < request.placings && !placed; ++placing)
    placed = find_shadow_gadget(group, whole, request.points, request.line_size, random);
  if (!placed) return std::nullopt;
  Json entry{{"group", group_json(placed->group)}, {"least_size", request.line_size}};
  entry.update(entry_json(request, placed->pairing, placed->family));
  return entry;
}

// A shadow game's pairing is annealed on its whole board.
std::vector<Matching> matchings_to_anneal(const Request& request) {
  if (request.group) return matchings_under(request.group->degree, {*request.group});
  const int settled = std::max(request.least_board, 2 * request.points + 1);  // larger boards have no new matchings
  std::vector<Group> rotations;
  for (int board = request.least_board; board <= request.most_board.value_or(settled); board += 2)
    rotations.push_back(orbits::cyclic_group(board));
  return matchings_under(request.points, rotations);
}

std::optional<Json> search(const Request& request) {
  const std::vector<Matching> matchings = matchings_to_anneal(request);
  std::set<std::vector<int>> tried;
  std::optional<Json> entry;
  int seed = request.first_seed;
  for (; seed < request.first_seed + request.runs && !entry; ++seed) {
    std::mt19937 random(seed);
    anneal_pairings(matchings, random, [&](const Pairing& pairing, double clashes) {
      if (clashes > request.most_clashes || !tried.insert(pairing.mate).second) return false;
      entry = request.group ? shadow_entry(request, *request.group, pairing, random)
                            : odd_boards_entry(request, pairing, matchings, random);
      return entry.has_value();
    });
  }
  fmt::print(stderr, "{} matchings, {} pairings tried, {}\n", matchings.size(), tried.size(),
             entry ? fmt::format("{} sets with the seed {}", entry->at("sets").size(), seed - 1) : "no gadget found");
  return entry;
}

void take_group(Request& request, const std::string& text) {
  constexpr int most_board_points = 31;  // so that a word holds two copies
  const Group& group = request.group.emplace(group_from_json(Json::parse(text)));
  if (group.degree > most_board_points || !orbits::is_transitive(group))
    throw CLI::ValidationError("--group must be transitive, on at most 31 points");
  request.most_board = request.least_board = group.degree;
}

int run(int argc, char** argv) {
  Request request;
  CLI::App app("Searches for a gadget. The status is 1 if none is found, which proves nothing.");
  app.option_defaults()->always_capture_default();
  app.add_option("--points", request.points, "The gadget's size")->check(CLI::Range(7, 25));
  app.add_option("--least-board", request.least_board)->check(CLI::Range(7, max_points));
  app.add_option("--most-board", request.most_board, "By default there is none")->check(CLI::Range(7, max_points));
  app.add_option("--most-clashes", request.most_clashes, "Among the transversals of a pairing that is tried");
  app.add_option("--runs", request.runs, "Of annealing, each with the next seed");
  app.add_option("--seed", request.first_seed, "That of the first run");
  app.add_option("--rounds", request.rounds, "Of making the family smaller");
  std::string group;
  CLI::Option* const for_shadow = app.add_option("--group", group, "Of a shadow game, as JSON");
  app.add_option("--line-size", request.line_size, "Of that game")->check(CLI::Range(3, 15))->needs(for_shadow);
  app.add_option("--placings", request.placings, "Of the gadget, in each pairing of that board")->needs(for_shadow);
  for_shadow->needs("--line-size");
  try {
    app.parse(argc, argv);
    if (!group.empty()) take_group(request, group);
    const int most_board = request.most_board.value_or(request.least_board);
    const int parity = request.group ? most_board % 2 : 1;
    if (request.points % 2 != parity || request.least_board % 2 != parity || most_board % 2 != parity) {
      throw CLI::ValidationError("the gadget and the boards must have odd sizes, or under --group both even ones");
    }
    if (request.points > request.least_board || request.least_board > most_board) {
      throw CLI::ValidationError("--points, --least-board and --most-board must not decrease");
    }
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  const std::optional<Json> entry = search(request);
  if (entry) fmt::print("{}\n", json_row(*entry));
  return entry ? 0 : 1;
}

}  // namespace
}  // namespace avoidance::gadgets

int main(int argc, char** argv) try {
  return avoidance::gadgets::run(argc, argv);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
