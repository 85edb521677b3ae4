// The Maker form and the gadgets: their rules, counts, strategies and certificates, against brute force.
#include "constructions/maker_form.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <unordered_set>

#include "certify/structure_rows.hpp"
#include "constructions/gadget.hpp"
#include "constructions/names.hpp"
#include "constructions/outcome.hpp"
#include "constructions/wins.hpp"
#include "support/random_games.hpp"

namespace avoidance::testing {
namespace {

using ::testing::HasSubstr;

std::unordered_set<PointSet> all_members(const Gadget& gadget, int points) {
  std::unordered_set<PointSet> members;
  const int pairs = (points - gadget.points) / 2;
  for (const PointSet inside : gadget.sets) {
    for (PointSet choice = 0; choice < orbits::singleton(pairs); ++choice) {
      PointSet set = inside;
      for (int pair = 0; pair < pairs; ++pair)
        set |= orbits::singleton(gadget.points + 2 * pair + (choice >> pair & 1));
      for (int turn = 0; turn < points; ++turn)
        members.insert((set << turn | set >> (points - turn)) & orbits::full_set(points));
    }
  }
  return members;
}

bool some_miss(const std::unordered_set<PointSet>& these, const std::unordered_set<PointSet>& those, int points) {
  return std::ranges::any_of(these, [&](PointSet set) {
    const PointSet rest = orbits::full_set(points) & ~set;
    return std::ranges::any_of(orbits::to_list(rest),
                               [&](int point) { return those.contains(rest ^ orbits::singleton(point)); });
  });
}

std::string verdict_on(const std::string& rows) {
  const verify::Report report = verify::check_bytes("avoidance-certificate 3\n" + rows + "end\n");
  return report.verdict == verify::Verdict::valid ? "valid" : report.reason;
}

std::string gadget_rows(const Gadget& gadget, int points) {
  certify::Output output;
  output.row(fmt::format("construction maker {}\nfamily gadget {} {}", points / 2, points, gadget.points));
  output.row("opening", {gadget.opening});
  PointList pairs;
  for (const PointList& pair : gadget.pairs) pairs.insert(pairs.end(), pair.begin(), pair.end());
  output.row("pairs", pairs);
  for (const PointSet set : gadget.sets) output.row("member", orbits::to_list(set));
  return output.take_text();
}

verify::Report checked_construction(const Construction& game) {
  certify::Output output;
  certify::write_heading(output);
  certify::write_construction(output, game, {}, {});
  output.row("end");
  return verify::check_bytes(output.take_text());
}

void expect_gadget_game_is_right(int points) {
  SCOPED_TRACE(points);
  const Construction game = gadget_game(points);
  const std::unordered_set<PointSet> members = all_members(gadget_for(points), points);
  EXPECT_FALSE(some_miss(members, members, points));
  EXPECT_EQ(game.line_count, binomial(points, points / 2) - members.size());
  Random random(points);
  for (auto member = members.begin(); member != members.end() && random() % 2000 != 0; ++member) {
    PointList set = orbits::to_list(*member);
    ASSERT_FALSE(game.line_within(set, no_point));
    set.erase(set.begin() + random_between(random, 0, points / 2 - 1));
    const PointSet near = orbits::to_set(set) | orbits::singleton(random_between(random, 0, points - 1));
    const bool is_line = orbits::set_size(near) == points / 2 && !members.contains(near);
    ASSERT_EQ(game.line_within(orbits::to_list(near), no_point).has_value(), is_line);
  }
}

TEST(Gadgets, TheSmallestGamesAreRightByBruteForce) {
  for (int points = least_gadget_board; points <= 25; points += 2) expect_gadget_game_is_right(points);
}

// tests/slow/gadgets.sh runs this.
TEST(Gadgets, DISABLED_LargerGamesAreRightByBruteForce) {
  for (int points = 27; points <= 35; points += 2) expect_gadget_game_is_right(points);
  for (const Gadget& gadget : stored_gadgets()) {
    for (int points = gadget.points; points <= 31; points += 2) {
      const std::unordered_set<PointSet> members = all_members(gadget, points);
      EXPECT_THAT(verdict_on(gadget_rows(gadget, points)),
                  HasSubstr(some_miss(members, members, points) ? "misses" : "valid"));
    }
  }
}

TEST(Gadgets, MembersAreCountedForRandomFamilies) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    Gadget gadget{.points = 2 * random_between(random, 1, 4) + 1};
    const PointSet alternating = 0xaaaa & orbits::full_set(gadget.points);
    orbits::for_each_subset(gadget.points, gadget.points / 2, [&](PointSet set) {
      if (set != alternating && random() % (2 + round % 5) == 0) gadget.sets.push_back(set);
    });
    std::ranges::sort(gadget.sets);
    const int points = gadget.points + 2 * random_between(random, 0, gadget.points < 7 ? 8 : 5);
    ASSERT_EQ(count_gadget_members(gadget, points), all_members(gadget, points).size()) << round;
  }
}

TEST(Gadgets, EachStoredOneIsCertifiedWithNothingTrusted) {
  for (const Gadget& gadget : stored_gadgets()) {
    // From 2g + 1 points on there is no new matching.
    for (int points = gadget.least_board; points <= gadget.most_board.value_or(2 * gadget.points + 3); points += 2) {
      const AnyGame game = gadget_game(points);
      const verify::Report report = checked_construction(*game.construction());
      ASSERT_EQ(report.verdict, verify::Verdict::valid) << points << ": " << report.reason;
      EXPECT_TRUE(report.trusted.empty() && report.construction->gadget);
      EXPECT_FALSE(try_random_replies(game, gadget_strategy(gadget), 30, points).refutation) << points;
    }
  }
}

TEST(Gadgets, AFurtherSetIsRefusedExactlyIfItMissesOne) {
  constexpr int points = 21;
  const Gadget& stored = gadget_for(points);
  const std::unordered_set<PointSet> members = all_members(stored, points);
  Random random(2);
  std::map<bool, int> seen;
  for (int round = 0; round < 10'000 && std::min(seen[true], seen[false]) < 3; ++round) {
    Gadget altered = stored;
    altered.sets = {orbits::to_set(random_set(random, stored.points, stored.points / 2))};
    const std::unordered_set<PointSet> added = all_members(altered, points);
    const bool misses = some_miss(added, members, points) || some_miss(added, added, points);
    if (++seen[misses] > 3) continue;
    altered.sets.insert(altered.sets.end(), stored.sets.begin(), stored.sets.end());
    EXPECT_THAT(verdict_on(gadget_rows(altered, points)), HasSubstr(misses ? "misses" : "valid"));
  }
  EXPECT_GE(std::min(seen[true], seen[false]), 3);
}

TEST(Gadgets, AlteredOnesAreRefused) {
  const auto verdict_after = [](const std::function<void(Gadget&)>& alter, int points = 41) {
    Gadget gadget = gadget_for(41);
    alter(gadget);
    return verdict_on(gadget_rows(gadget, points));
  };
  EXPECT_THAT(verdict_after([](Gadget& g) { g.sets.resize(g.sets.size() / 2); }), HasSubstr("does not always"));
  EXPECT_THAT(verdict_after([](Gadget& g) { g.sets.clear(); }), HasSubstr("does not always"));
  EXPECT_THAT(verdict_after([](Gadget& g) { std::swap(g.opening, g.pairs[0][0]); }), HasSubstr("does not always"));
  EXPECT_THAT(verdict_after([](Gadget& g) { std::swap(g.pairs[0][0], g.pairs[1][0]); }), HasSubstr("does not always"));
  EXPECT_THAT(verdict_after([](Gadget& g) { g.pairs[0][0] = g.opening; }), HasSubstr("must all differ"));
  EXPECT_THAT(verdict_after([](Gadget& g) { g.sets[0] &= g.sets[0] - 1; }), HasSubstr("a member must have"));
  EXPECT_THAT(verdict_after([](Gadget& g) { g.sets.push_back(0xaaaa'aaaa & orbits::full_set(g.points)); }),
              HasSubstr("misses"));
  EXPECT_THAT(verdict_after([](Gadget&) {}, 42), HasSubstr("odd number of points"));
  EXPECT_THAT(verdict_after([](Gadget&) {}, 21), HasSubstr("misses"));
}

TEST(MakerForm, SmallGamesAreWonAgainstEveryReplyAndBySearch) {
  for (const char* name : {"maker:7,majority:3,5", "maker:6,even:12", "maker:5,prime:11", "maker:6,3,even:6",
                           "maker:7,3,even:6", "maker:5,isbell:10", "gadget:17"}) {
    const AnyGame game = construction_named(name);
    EXPECT_EQ(solve(game.listed(), {.theorems = false}).outcome(), Outcome::first) << name;
    EXPECT_FALSE(try_every_reply(game, winning_strategy(prove_win(game).value()).value()).refutation) << name;
  }
}

// Each certificate must define its own game, and no other.
TEST(MakerForm, LargeGamesAreProvedPlayedAndCertified) {
  std::vector<Construction> games;
  for (const char* name : {"maker:11,majority:5,5",
                           "maker:12,majority:5,5",
                           "gadget:25",
                           "majority:5,5",
                           "maker:20,3,3,even:6",
                           "maker:20,9,even:6",
                           "union:9,even:6",
                           "lift:5,union:9,even:6",
                           "lift:6,union:9,even:6",
                           "maker:14,3,prime:11",
                           "maker:30,3,even:24",
                           "maker:24,3,gadget:25",
                           "maker:37,3,gadget:25",
                           "lift:20,union:3,gadget:29",
                           "maker:20,5,even:12",
                           "maker:20,3,even:20",
                           "maker:24,even:48",
                           "even:48",
                           "product:torus:3,1,even:48",
                           "union:3,even:48"}) {
    games.push_back(construction_named(name));
  }
  for (const Construction& game : games) {
    SCOPED_TRACE(game.name);
    const WinProof proof = solve_any(game).proof.value();
    EXPECT_FALSE(try_random_replies(game, winning_strategy(proof).value(), 30, 1).refutation);
    const verify::Report report = checked_construction(game);
    ASSERT_EQ(report.verdict, verify::Verdict::valid) << report.reason;
    const WinProof& last = *proof.steps().back();
    EXPECT_EQ(report.trusted.empty(), last.kind != WinProof::Kind::even || last.game.points() <= 18);
    for (const Construction& other : games)
      EXPECT_EQ(certify::defines(*report.construction, other, {}), &other == &game) << other.name;
  }
}

TEST(MakerForm, GivesEverySizeFromItsLeastToHalfTheBoard) {
  for (const auto& [points, least] : {std::pair{25, 9}, {54, 12}, {81, 16}, {93, 30}, {100, 30}}) {
    for (int size = least; size <= points / 2 + 1; ++size) {
      const std::vector<std::string> names = first_player_wins(points, {size, size});
      ASSERT_EQ(names.empty(), size > points / 2) << points << " " << size;
      if (names.empty()) continue;
      const Construction game = construction_named(names[0]);
      EXPECT_TRUE(game.points() == points && game.line_sizes == std::vector{size}) << names[0];
    }
  }
}

TEST(MakerForm, FalseCertificatesAreRefused) {
  const auto listed = [](const char* name) {
    const Construction game = construction_named(name);
    certify::Output output;
    output.row(fmt::format("family listed {}", game.points()));
    for (const Permutation& generator : game.group.generators) output.row("generator", generator.images());
    certify::write_proved_game_rows(output, game, {.at_least = Outcome::first}, {}, {});
    return output.take_text();
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"construction maker 7 3 5\nfamily point\n", "valid"},
      {"construction maker 5 3 5\nfamily point\n", "from 6 to 7"},
      {"construction maker 8 3 5\nfamily point\n", "from 6 to 7"},
      {"construction maker 4 7\nfamily point\n", "from 4 to 3"},
      {"construction maker 6 3 4\nfamily point\n", "odd number of copies"},
      {"construction maker 2000 63 67\nfamily point\n", "too many points"},
      {"construction maker 16 3\nfamily even 16\n", "not a power of 2"},
      {"construction maker 7 3\n" + listed("even:6"), "valid"},
      {"construction maker 7 3\n" + listed("torus:3,2"), "are disjoint"},
      {"construction maker 12 3\n" + listed("even:10"), "are disjoint"}};
  for (const auto& [rows, fault] : cases) EXPECT_THAT(verdict_on(rows), HasSubstr(fault)) << rows.substr(0, 60);
}

}  // namespace
}  // namespace avoidance::testing
