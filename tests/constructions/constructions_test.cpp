#include <gmock/gmock.h>

#include "constructions/combinations.hpp"
#include "constructions/families.hpp"
#include "constructions/isbell.hpp"
#include "constructions/names.hpp"
#include "constructions/wins.hpp"
#include "game/graphs.hpp"
#include "orbits/symmetry.hpp"
#include "support/random_games.hpp"

namespace avoidance::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

void expect_as_described(const Construction& construction) {
  SCOPED_TRACE(construction.name);
  const Game game = construction.game();
  EXPECT_EQ(construction.line_count, game.lines().size());
  std::set<int> sizes;
  for (const PointList& line : game.lines()) sizes.insert(static_cast<int>(line.size()));
  EXPECT_THAT(construction.line_sizes, ::testing::ElementsAreArray(sizes));
  EXPECT_TRUE(orbits::is_transitive(construction.group));
  for (const Permutation& generator : construction.group.generators) EXPECT_TRUE(game.is_automorphism(generator));
  EXPECT_EQ(game_named(construction.name), game);
}

template <class IsLine>
Game game_of_sets(int points, int size, IsLine is_line) {
  SetFamily lines;
  orbits::for_each_subset(points, size, [&](PointSet set) {
    if (is_line(set)) lines.push_back(orbits::to_list(set));
  });
  return {points, lines};
}

TEST(Constructions, CountsSizesAndGroupsAreThoseOfTheListedLines) {
  for (const CatalogueEntry& entry : game_catalogue()) {
    if (const AnyGame game = any_game_named(entry.example); game.construction())
      expect_as_described(*game.construction());
  }
  for (const char* name :
       {"majority:5,3", "even:10", "even:20", "even:24", "isbell:14", "prime:13", "torus:2,4", "torus:4,2", "torus:6,2",
        "torus:9,1", "torus:12,2", "ramsey:4,2", "ramsey:5,5", "sim-like:6,K4,C4,1-2-3-4-1,P4,K2+K2+K2", "union:1,sim",
        "product:ramsey:3,2,sim", "product:majority:3,3,torus:2,1", "lift:5,torus:3,2", "lift:4,torus:6,2"}) {
    expect_as_described(construction_named(name));
  }
  for (const int points : {6, 9, 13, 15, 18, 33}) {
    for (const std::string& name : first_player_wins(points)) {
      const Construction win = construction_named(name);
      if (win.listable()) expect_as_described(win);
    }
  }
}

TEST(Constructions, HaveTheKnownFigures) {
  const std::vector<std::tuple<const char*, std::size_t, int>> figures{{"sim", 20, 720},
                                                                       {"ramsey:6,4", 15, 720},
                                                                       {"prime:11", 352, 110},
                                                                       {"prime:13", 1326, 156},
                                                                       {"torus:3,3", 117, 303264},
                                                                       {"torus:4,2", 24, 7962624},
                                                                       {"even:6", 10, 60},
                                                                       {"even:10", 96, 80},
                                                                       {"even:12", 224, 96},
                                                                       {"even:18", 4864, 2304},
                                                                       {"majority:3,3", 99, 1296},
                                                                       {"majority:3,5", 4735, 933120},
                                                                       {"sim-like:6,K3,S3+K2", 80, 720}};
  for (const auto& [name, lines, order] : figures) {
    const Game game = game_named(name);
    EXPECT_EQ(game.lines().size(), lines) << name;
    EXPECT_EQ(orbits::find_symmetry(game.points(), game.lines()).order, order) << name;
  }
  EXPECT_EQ(construction_named("even:24").line_count, 63488);
  EXPECT_EQ(construction_named("majority:3,7").line_count, 200655);
  EXPECT_EQ(construction_named("majority:3,3,3").line_count, binomial(27, 8) - 3 * 27 * 27);
}

// Column c is {2c, 2c + 1}, and the top row holds the odd points.
TEST(Constructions, TheSixPointGameIsThePapersGrid) {
  const Game grid = game_of_sets(6, 3, [](PointSet set) {
    const auto in_column = [&](int column) { return orbits::set_size(set >> 2 * (column % 3) & 3); };
    for (int column = 0; column < 3; ++column) {
      if (in_column(column) == 2) return in_column(column + 1) == 1;
    }
    return orbits::set_size(set & 0b101010) % 2 == 0;
  });
  EXPECT_EQ(game_named("six-point"), grid);
}

// The paper's definition for three bins of m points, with each bin read as a word.
bool is_winning_set_in_three_bins(PointSet set, int m) {
  std::vector<std::pair<int, int>> full;
  std::vector<std::pair<int, int>> empty;
  int sum = 0;
  for (int bin = 0; bin < 3; ++bin) {
    const auto has = [&](int y) { return set >> (bin * m + y % m) & 1; };
    std::vector<int> words(m);
    for (int y = 0; y < m; ++y) {
      if (has(y) == has(y + m / 2)) (has(y) != 0 ? full : empty).emplace_back(bin, y);
      for (int step = 0; step < m; ++step) words[y] = 2 * words[y] + static_cast<int>(has(y + step));
    }
    sum += static_cast<int>(std::ranges::max_element(words) - words.begin());
  }
  if (full.empty()) return sum % m < m / 2;
  return full.size() == 2 && std::ranges::any_of(empty, [&](auto point) {
           const int later = (point.second - full[0].second + m) % m;
           return point.first == (full[0].first + 1) % 3 ||
                  (point.first == full[0].first && 1 <= later && later < m / 4);
         });
}

TEST(Constructions, EvenLinesAreTheComplementsOfTheWinningSets) {
  EXPECT_EQ(game_named("even:12"),
            game_of_sets(12, 6, [](PointSet set) { return is_winning_set_in_three_bins(~set, 4); }));
  // With the count of lines, which another test compares with the formula, this settles 24 points.
  for (const PointSet line : game_named("even:24").line_sets()) ASSERT_TRUE(is_winning_set_in_three_bins(~line, 8));
}

TEST(Constructions, TorusLinesAreTheMinimalProgressions) {
  for (const int q : {2, 3, 4, 6}) {
    SetFamily lines;
    for (int x = 0; x < q * q; ++x) {
      for (int y = 1; y < q * q; ++y) {
        PointList& line = lines.emplace_back();
        for (int k = 0; k < q; ++k) line.push_back((x / q + k * (y / q)) % q * q + (x + k * y) % q);
      }
    }
    EXPECT_EQ(game_named("torus:" + std::to_string(q) + ",2"), Game(q * q, lines));
  }
}

TEST(Constructions, LiftsAgreeWithTheDefinition) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Game game = random_invariant_game(random, random_group(random, 9), 2, {1, 4});
    const int size = random_between(random, 4, 9);
    const std::vector<PointSet> lines = game.line_sets();
    EXPECT_EQ(lift(size, game), game_of_sets(9, size, [&](PointSet set) {
                return std::ranges::any_of(lines, [&](PointSet line) { return orbits::is_subset(line, set); });
              }));
  }
}

TEST(Constructions, GraphsSurviveTheirText) {
  EXPECT_EQ(graph_text(parse_graph("5-6+1-2+3-1-4")), "S3+K2");
  EXPECT_EQ(graph_text(parse_graph("K2x2+1-2-3-1-4")), "1-2-3-1-4+C4");
  EXPECT_EQ(edges_text(graph_of_points(4, {0, 2, 3, 5})), "1-2 1-4 2-3 3-4");
  Random random(2);
  for (int round = 0; round < 100; ++round) {
    const PointList line = random_set(random, 15, random_between(random, 1, 15));
    const Graph graph = graph_of_points(6, line);
    EXPECT_EQ(points_of_graph(6, graph), line);
    const PointList other = random_set(random, 15, random_between(random, 1, 6));
    const Construction both = sim_like_game(6, {parse_graph(graph_text(graph)), graph_of_points(6, other)});
    const Game orbits = Game::from_orbits(edge_group(6), {line, other});
    EXPECT_EQ(both.game(), orbits);
    EXPECT_EQ(both.line_count, orbits.lines().size());
  }
}

TEST(Constructions, IsbellFamiliesAreFoundAndRecognised) {
  for (const char* name : {"isbell:6", "isbell:10", "isbell:14"}) {
    const Construction construction = construction_named(name);
    const Game family = invariant_isbell_family(construction.group).value();
    EXPECT_TRUE(is_isbell_family(family));
    EXPECT_EQ(isbell_family_game(family), construction.game());
  }
  EXPECT_EQ(game_named("isbell:20").lines().size(), 184756 / 2);
  EXPECT_EQ(invariant_isbell_family(orbits::cyclic_group(6)), std::nullopt);
  EXPECT_EQ(invariant_isbell_family(orbits::cyclic_group(5))->lines().size(), 10);
  EXPECT_TRUE(is_isbell_family(Game::from_orbits(orbits::cyclic_group(7), {{0, 1, 3}})));
  EXPECT_FALSE(is_isbell_family(Game(3, {{0}})));           // not transitive
  EXPECT_FALSE(is_isbell_family(game_named("even:10")));    // some set and its complement are both missing
  EXPECT_FALSE(is_isbell_family(game_named("torus:3,2")));  // not intersecting
  EXPECT_FALSE(is_isbell_family(game_named("majority:3,5")));
}

TEST(Constructions, AWinIsBuiltOnSixPointsAndFromNineOnExceptForPowersOfTwo) {
  for (int points = 1; points <= 130; ++points) {
    const bool expected = points == 6 || (points >= 9 && !std::has_single_bit(unsigned(points)));
    EXPECT_EQ(!first_player_wins(points).empty(), expected) << points;
  }
  EXPECT_EQ(construction_named("win:9").name, "torus:3,2");
  EXPECT_EQ(construction_named("win:15").name, "majority:5,3");
  EXPECT_EQ(construction_named("win:36").name, "union:3,even:12");
  EXPECT_EQ(construction_named("win:4086").line_count, 6810);
  EXPECT_EQ(first_player_wins(42, {4, 4}).front(), "lift:4,union:7,even:6");
}

TEST(Constructions, BadNamesAreExplained) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"torus:3", "a parameter is missing; the form is torus:Q,D"},
      {"torus:3,2,1", "',1' is left over"},
      {"sim:6", "':6' is left over"},
      {"even:x", "'x' is not a whole number"},
      {"even:99999999999", "is not a whole number"},
      {"even:16", "not a power of 2"},
      {"even:60", "even:60 has 113,279,762,432 lines"},
      {"majority:5,7", "has 834,101,800 lines"},
      {"majority:3,4", "odd numbers"},
      {"majority:1,9", "at least 3"},
      {"torus:3,8", "6,561 points"},
      {"torus:3,2000000000", "at most 4096"},
      {"ramsey:92,3", "4,186 points"},
      {"ramsey:3,6", "clique size"},
      {"isbell:12", "no Isbell family"},
      {"isbell:28", "20,058,300 lines"},
      {"sim-like:4,K5", "has 5 vertices"},
      {"sim-like:6,1-1", "'1-1' is not a graph"},
      {"union:3,nothing", "'nothing' is not one of"},
      {"lift:2,sim", "from 3 to 15"},
      {"lift:9,torus:3,4", "too many lines to count"},
      {"gadget:15", "at least 17"},
      {"gadget:26", "odd number"},
      {"shadow:25,9", "one of the boards 23, 24"},
      {"shadow:24,4", "to 12"},
      {"maker:5,3,even:6", "from 6 to 9"},
      {"maker:7,2,even:6", "odd numbers of copies"},
      {"maker:9,3,torus:3,2", "any two other sets"},
      {"win:16", "power of 2"},
      {"win:7", "no transitive game"}};
  for (const auto& item : cases) {
    EXPECT_TRUE(is_game_name(item.first));
    EXPECT_THAT([&] { game_named(item.first); }, ThrowsMessage<InputError>(HasSubstr(item.second))) << item.first;
  }
  EXPECT_FALSE(is_game_name("sim.txt"));
}

}  // namespace
}  // namespace avoidance::testing
