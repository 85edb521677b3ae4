#include "constructions/names.hpp"

#include <fmt/core.h>

#include "constructions/combinations.hpp"
#include "constructions/families.hpp"
#include "constructions/gadget.hpp"
#include "constructions/isbell.hpp"
#include "constructions/maker_form.hpp"
#include "constructions/shadow.hpp"
#include "constructions/wins.hpp"
#include "game/board_names.hpp"

namespace avoidance {
namespace {

class ConstructionReader : public NameReader {
 public:
  using NameReader::NameReader;

  Construction game() {
    skip_separator();
    return game_here();
  }
  Construction game_here();

 private:
  int games_read_ = 0;
};

struct NamedFamily {
  CatalogueEntry entry;
  Construction (*read)(ConstructionReader&);
};

Construction read_triples(ConstructionReader& in) {
  const int points = in.number();
  if (points % 12 != 6) throw InputError(fmt::format("triples:{} needs 12k + 6 points", points));
  return disjoint_union(points / 6, even_game(6));
}

template <Construction (*make)(int, int)>
Construction read_two_numbers(ConstructionReader& in) {
  const int first = in.number();
  return make(first, in.number());
}

Construction read_sim_like(ConstructionReader& in) {
  const int vertices = in.number();
  return sim_like_game(vertices, in.graphs(), in.limits());
}

Construction read_union(ConstructionReader& in) {
  const int copies = in.number();
  return disjoint_union(copies, in.game());
}

Construction read_lift(ConstructionReader& in) {
  const int size = in.number();
  return lift(size, in.game(), in.limits());
}

Construction read_maker(ConstructionReader& in) {
  const std::vector<int> numbers = in.numbers();
  return maker_game(numbers.at(0), {numbers.begin() + 1, numbers.end()}, in.game(), in.limits());
}

Construction read_product(ConstructionReader& in) {
  const Construction outer = in.game();
  return product(outer, in.game());
}

Construction read_orbits(ConstructionReader& in) {
  const int points = checked_points(in.number(), "the game");
  Group group{points, {}};
  for (const PointList& images : in.point_lists(points)) {
    if (!std::ranges::is_permutation(images, all_points(points))) {
      throw InputError(fmt::format("a generator must list the images of the {} points, each once", points));
    }
    group.generators.emplace_back(images);
  }
  return orbits_game(group, in.point_lists(points), in.limits());
}

constexpr std::array<NamedFamily, 18> named_families{{
    {{"sim", "sim", "Sim: no triangle on the edges of K6"}, [](ConstructionReader&) { return ramsey_game(6, 3); }},
    {{"ramsey:M,S", "ramsey:7,3", "no complete graph on S vertices, on the edges of the one on M"},
     read_two_numbers<ramsey_game>},
    {{"sim-like:M,GRAPH,...", "sim-like:6,K3,S3+K2", "the same for any graphs: sums of K4, C5, P4, S3, K2x3, 1-2-3-1"},
     read_sim_like},
    {{"majority:P,Q,...", "majority:3,5", "majority of majorities: P points in each of Q buckets, and so on; all odd"},
     [](ConstructionReader& in) { return majority_game(in.numbers()); }},
    {{"six-point", "six-point", "the smallest first-player win, which is even:6"},
     [](ConstructionReader&) { return even_game(6); }},
    {{"even:N", "even:12", "the first-player win on N points, even and not a power of 2"},
     [](ConstructionReader& in) { return even_game(in.number()); }},
    {{"isbell:N", "isbell:10", "the game of an Isbell family on an even number of points"},
     [](ConstructionReader& in) { return isbell_game(in.number()); }},
    {{"prime:P", "prime:11", "the first-player wins on 11 and 13 points"},
     [](ConstructionReader& in) { return prime_game(in.number()); }},
    {{"gadget:N", "gadget:17", "the first-player win on N points, odd and at least 17"},
     [](ConstructionReader& in) { return gadget_game(in.number()); }},
    {{"shadow:N,R", "shadow:23,9", "first-player wins with lines of R points, for some N from 23 to 31"},
     read_two_numbers<shadow_game>},
    {{"torus:Q,D", "torus:3,2", "the lines of the torus of side Q in dimension D"}, read_two_numbers<torus_game>},
    {{"triples:N", "triples:18", "copies of the 6-point game, on N = 12k + 6 points"}, read_triples},
    {{"union:K,GAME", "union:3,torus:3,2", "K disjoint copies of a named game"}, read_union},
    {{"lift:R,GAME", "lift:4,triples:18", "the sets of R points that hold a line of a named game"}, read_lift},
    {{"maker:R,K,...,GAME", "maker:7,3,even:6",
      "R points with no winning set of a game, or no majority of K copies of one"},
     read_maker},
    {{"product:GAME,GAME", "product:torus:3,2,six-point", "a line in one coordinate, constant in the other"},
     read_product},
    {{"orbits:N,GENERATORS,LINES", "orbits:7,2-3-4-5-6-7-1,1-2-4",
      "the images of lines under a transitive group; + joins"},
     read_orbits},
    {{"win:N", "win:30", "a first-player win on N points, from the paper's games and the gadgets"},
     [](ConstructionReader& in) { return smallest_first_player_win(in.number()); }},
}};

const NamedFamily* find_family(std::string_view word) {
  const auto* const found = std::ranges::find(named_families, word, [](auto& f) { return family_word(f.entry.form); });
  return found == named_families.end() ? nullptr : found;
}

Construction ConstructionReader::game_here() {
  constexpr int most_games = 12;
  if (++games_read_ > most_games) fail(fmt::format("a name holds at most {} games", most_games));
  const std::string_view word = family();
  const NamedFamily* const named = find_family(word);
  if (is_board_name(word)) fail(fmt::format("the board '{}' cannot be part of a construction", word));
  if (named == nullptr) {
    std::string words;
    for (const CatalogueEntry& known : game_catalogue()) {
      words += fmt::format("{}{}", words.empty() ? "" : ", ", family_word(known.form));
    }
    fail(fmt::format("'{}' is not one of {}", word, words));
  }
  return parameters(named->entry, [&] { return named->read(*this); });
}

}  // namespace

bool is_game_name(std::string_view text) { return find_family(family_word(text)) != nullptr || is_board_name(text); }

Construction construction_named(std::string_view name, const Limits& limits, const GameInFile& game_in_file) {
  ConstructionReader in(name, limits, game_in_file);
  Construction result = in.game_here();
  in.require_end();
  return result;
}

Game game_named(std::string_view name, const Limits& limits, const GameInFile& game_in_file) {
  if (!is_board_name(name)) return construction_named(name, limits, game_in_file).game(limits);
  return any_game_named(name, limits, game_in_file).listed(limits);
}

AnyGame any_game_named(std::string_view name, const Limits& limits, const GameInFile& game_in_file) {
  if (!is_board_name(name)) return construction_named(name, limits, game_in_file);
  const auto listed = [&](std::string_view inner) {
    const Construction game = construction_named(inner, limits, game_in_file);
    return KnownBoard{game.game(limits), [group = game.group](const Limits&) { return group; }};
  };
  return board_named(name, {listed, game_in_file}, limits);
}

std::vector<CatalogueEntry> game_catalogue() {
  std::vector<CatalogueEntry> entries(named_families.size());
  std::ranges::transform(named_families, entries.begin(), &NamedFamily::entry);
  for (const CatalogueEntry& board : board_catalogue()) entries.push_back(board);
  return entries;
}

}  // namespace avoidance
