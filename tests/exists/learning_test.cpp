// The methods that need no table of positions, and what a search keeps for other runs.
#include <mutex>

#include "constructions/maker_form.hpp"
#include "exists/builder.hpp"
#include "exists/estimate.hpp"
#include "exists/orbit_pool.hpp"
#include "exists/promise.hpp"
#include "exists/small_groups.hpp"
#include "report/answer_text.hpp"

namespace avoidance::exists {
namespace {

NamedGroup prime_group_alone(int prime, int multiplier) {
  NamedGroup named = affine_test_group(prime, multiplier, 2);
  named.normaliser.reset();
  return named;
}

// Makes the options keep in `kept` all that a later run could use.
void keep_in(Journal& kept, std::mutex& mutex, SearchOptions& options) {
  options.journal.on_lesson = [&](const std::string& key, const Lesson& lesson) {
    const std::scoped_lock lock(mutex);
    kept.lessons[key].push_back(lesson);
  };
  options.journal.on_unit_without_win = [&](const std::string& key, std::uint64_t unit) {
    const std::scoped_lock lock(mutex);
    kept.units_without_win[key].push_back(unit);
  };
}

bool builds_plainly(const std::vector<PointSet>& members, PointSet free, PointSet mine, int missing) {
  const auto builds_after = [&](int point) {
    const PointSet more = mine | orbits::singleton(point);
    if (missing == 1) return std::ranges::count(members, more) > 0;
    const PointSet left = free & ~more;
    return left != 0 && std::ranges::all_of(orbits::to_list(left), [&](int reply) {
             return builds_plainly(members, left ^ orbits::singleton(reply), more, missing - 1);
           });
  };
  return std::ranges::any_of(orbits::to_list(free), builds_after);
}

// Whether some union of orbits on the sets of this size is a Maker family.
bool has_maker_family(const Group& group, int size) {
  const SetOrbits sets(group, {size, size});
  for (PointSet chosen = 1; chosen < orbits::singleton(static_cast<int>(sets.count())); ++chosen) {
    std::vector<PointSet> members;
    for (const int orbit : orbits::points_of(chosen))
      std::ranges::copy(sets.members(orbit), std::back_inserter(members));
    const auto meets_all = [&](PointSet one) {
      return std::ranges::all_of(members, [&](PointSet other) { return (one & other) != 0; });
    };
    if (std::ranges::all_of(members, meets_all) && builds_plainly(members, orbits::full_set(group.degree), 0, size))
      return true;
  }
  return false;
}

TEST(OrbitPool, HasEachOrbitOnceWithItsOrder) {
  for (const Group& group :
       {edge_group(5), plane_group().group, orbits::cyclic_group(10), orbits::symmetric_group(7)}) {
    const SetOrbits table(group, {2, 5});
    OrbitPool pool(group, {2, 5});
    pool.grow_to(1, {});
    const OrbitIndex early = pool.index_of(0b1101, {});
    pool.grow_to(SIZE_MAX, {});
    ASSERT_TRUE(pool.complete());
    ASSERT_EQ(pool.count(), table.count());
    EXPECT_EQ(table.index_of(pool.member(early)), table.index_of(0b1101));
    std::set<OrbitIndex> seen;
    for (OrbitIndex lower = 0; lower < pool.count(); ++lower) {
      seen.insert(table.index_of(pool.member(lower)));
      const std::vector<PointSet> members = table.members(table.index_of(pool.member(lower)));
      OrbitList above;
      for (OrbitIndex upper = 0; upper < pool.count(); ++upper) {
        if (std::ranges::any_of(members, [&](PointSet set) { return orbits::is_subset(set, pool.member(upper)); }))
          above.push_back(upper);
      }
      EXPECT_EQ(pool.above({lower}), above);
      EXPECT_EQ(pool.minimal(above), OrbitList{lower});
    }
    EXPECT_EQ(seen.size(), table.count());
  }
}

TEST(OrbitPool, MakesOnlyWhatIsWanted) {
  OrbitPool pool(orbits::cyclic_group(40), {20, 20});
  pool.grow_to(100, {});
  EXPECT_FALSE(pool.complete());
  EXPECT_LT(pool.count(), 140U);
}

TEST(Learning, AgreesWithBranchAndBound) {
  std::set<Verdict> seen;
  for (const NamedGroup& named : {prime_group_alone(11, 3), prime_group_alone(11, 2), prime_group_alone(13, 2),
                                  test_group("edges:5", edge_group(5)), test_group("C9", orbits::cyclic_group(9))}) {
    for (const Conditions& conditions : {Conditions{{3, 3}}, Conditions{{4, 4}}, Conditions{{3, 4}, 2}}) {
      const Answer answer = search_group(named, conditions, {.method = Method::learn}, {});
      EXPECT_EQ(answer.verdict, search_group(named, conditions, {.method = Method::bound}, {}).verdict)
          << answer_text(answer);
      if (answer.witness) expect_valid_witness(answer, named);
      seen.insert(answer.verdict);
    }
  }
  EXPECT_EQ(seen, (std::set{Verdict::no, Verdict::yes}));
}

// A wrong exclusion could hide behind another win, so each is put to every win.
TEST(Learning, ExcludesNoWin) {
  const NamedGroup named = plane_group();
  const std::vector<PlainWin> wins = plain_wins(named);
  int widened = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    SearchOptions options{.method = Method::learn, .theorems = seed % 2 == 0, .seed = seed};
    options.journal.on_lesson = [&](const std::string& /*key*/, const Lesson& lesson) {
      const auto lines_of = [&](const std::vector<PointSet>& sets) {
        SetFamily base;
        for (const PointSet set : sets) base.push_back(orbits::to_list(set));
        return orbits::orbit_union(named.group, base).value();
      };
      const auto each_holds_one = [](const SetFamily& uppers, const SetFamily& lowers) {
        return std::ranges::all_of(uppers, [&](const PointList& upper) {
          return std::ranges::any_of(lowers,
                                     [&](const PointList& lower) { return std::ranges::includes(upper, lower); });
        });
      };
      const SetFamily first = lines_of(lesson.sets);
      const SetFamily second = lines_of(lesson.rival_sets);
      widened += static_cast<int>(first != second);
      for (const PlainWin& win : wins)
        EXPECT_FALSE(each_holds_one(first, win.lines) && each_holds_one(win.lines, second));
    };
    search_group(named, {{seed % 3 == 0 ? 4 : 1, 4}}, options, {});
  }
  EXPECT_FALSE(wins.empty());
  EXPECT_GT(widened, 0);
}

TEST(Learning, ResumesWithoutAskingAgain) {
  const NamedGroup named = prime_group_alone(11, 10);
  std::atomic<bool> stop = false;
  Journal kept;
  std::set<std::vector<PointSet>> asked;
  int runs = 0;
  bool said_what_is_excluded = false;
  for (Verdict verdict = Verdict::unknown; verdict != Verdict::no; ++runs) {
    SearchOptions options{.method = Method::learn, .seed = static_cast<std::uint64_t>(runs), .journal = kept};
    options.journal.on_lesson = [&](const std::string& key, const Lesson& lesson) {
      EXPECT_TRUE(asked.insert(lesson.sets).second);
      kept.lessons[key].push_back(lesson);
      stop = asked.size() % 10 == 0;
    };
    stop = false;
    const Answer answer = search_group(named, {{3, 3}, 2}, options, {.cancel_flags = {&stop}});
    verdict = answer.verdict;
    said_what_is_excluded |= verdict == Verdict::unknown && answer.ruled_out.size() == 1 &&
                             answer.ruled_out.front().conditions == Conditions{{3, 3}, 1};
    ASSERT_LT(runs, 20);
  }
  EXPECT_EQ(asked.size(), 10U + 45U);  // the dihedral group has 10 orbits of triples
  EXPECT_TRUE(said_what_is_excluded);
}

TEST(Learning, DoesNotSayNoWhileAFamilyIsOpen) {
  const NamedGroup named = test_group("edges:9", edge_group(9));
  std::atomic<bool> stop = false;
  SearchOptions options{.method = Method::learn};
  options.journal.on_lesson = [&](const std::string& /*key*/, const Lesson& lesson) { stop = lesson.open_after > 0; };
  const Answer answer = search_group(named, {{3, 3}, 1}, options, {.cancel_flags = {&stop}});
  EXPECT_EQ(answer.verdict, Verdict::unknown);
  EXPECT_EQ(answer.tried.at(0).families.open, 1);
  EXPECT_TRUE(answer.ruled_out.empty());
}

TEST(Learning, TriesAStartFirst) {
  const NamedGroup named = prime_group_alone(13, 3);
  SearchOptions options{.method = Method::learn};
  options.starts = {search_group(named, {{4, 4}}, {.method = Method::climb}, {}).witness.value().game()};
  const Answer answer = search_group(named, {{4, 4}}, options, {});
  EXPECT_EQ(answer.witness.value().automorphisms % named.order, 0);
  int refuted = 0;
  options.journal.on_lesson = [&](const std::string& /*key*/, const Lesson& /*lesson*/) { ++refuted; };
  search_group(named, {{4, 4}}, options, {});
  EXPECT_LE(refuted, 1);
}

TEST(Learning, ThePromiseIsWholeForASureWinAndNoneForADraw) {
  Random random(1);
  for (const auto& [second_lines, promise] :
       {std::pair{SetFamily{{0}, {1}, {2}, {3}}, 1.0}, std::pair{SetFamily{}, 0.0}}) {
    Game game(4, {{0, 1, 2}});
    game.set_second_lines(second_lines);
    EXPECT_EQ(measure_promise(*make_prover(game, Rules::avoid, {}, {}), 1 << 15, random), promise);
  }
}

TEST(MakerSearch, TheBuilderAgreesWithPlainPlay) {
  testing::Random random(3);
  std::set<bool> seen;
  const Limits limits;
  for (const Group& group : {Group{7, {}}, orbits::cyclic_group(8), plane_group().group, edge_group(4)}) {
    MemberBuilder builder(group, limits);
    for (int round = 0; round < 60; ++round) {
      const int size = 1 + round % 4;
      const SetOrbits sets(group, {size, size});
      std::vector<PointSet> members;
      for (OrbitIndex orbit = 0; orbit < sets.count(); ++orbit) {
        if (static_cast<int>(random() % 70) < round)
          std::ranges::copy(sets.members(orbit), std::back_inserter(members));
      }
      const bool plain = builds_plainly(members, orbits::full_set(group.degree), 0, size);
      EXPECT_EQ(builder.builds(members, 1e18), plain);
      seen.insert(plain);
    }
  }
  EXPECT_EQ(seen.size(), 2U);
}

TEST(MakerSearch, FindsAFamilyExactlyIfThereIsOne) {
  std::set<bool> seen;
  for (const NamedGroup& named : {tetrahedral_group(), projective_group(), plane_group(), prime_group_alone(7, 1),
                                  test_group("C9", orbits::cyclic_group(9)), prime_group_alone(11, 2)}) {
    const int half = named.group.degree / 2;
    const Answer answer = search_group(named, {{half, half}}, {.method = Method::maker}, {});
    const bool exists = has_maker_family(named.group, half);
    EXPECT_EQ(answer.verdict, exists ? Verdict::yes : Verdict::unknown) << named.name;
    seen.insert(exists);
    if (!answer.witness) continue;
    expect_valid_witness(answer, named);
    EXPECT_TRUE(other_sets_intersect(answer.witness->game(), {})) << named.name;
  }
  EXPECT_EQ(seen.size(), 2U);
}

TEST(MakerSearch, ShortMembersGiveLongerLines) {
  std::vector<int> next_bucket(15);
  for (int point = 0; point < 15; ++point) next_bucket[point] = (point + 3) % 15;
  std::vector<int> turn = Permutation::identity(15).images();
  std::rotate(turn.begin(), turn.begin() + 1, turn.begin() + 3);
  const NamedGroup named = test_group("3 wr 5", {15, {Permutation(next_bucket), Permutation(turn)}});
  const Answer answer = search_group(named, {{7, 7}}, {.method = Method::maker}, {});
  expect_valid_witness(answer, named);
  EXPECT_NE(answer.reason.find("family of 6-sets"), std::string::npos) << answer.reason;
}

TEST(SearchShards, SettleTogetherWhatNoneDoesAlone) {
  const NamedGroup named = prime_group_alone(13, 1);
  for (const auto& [method, conditions] :
       {std::pair{Method::sweep, Conditions{{4, 4}, 4}}, std::pair{Method::bound, Conditions{{3, 3}, 1}},
        std::pair{Method::learn, Conditions{{3, 3}, 1}}}) {
    Journal kept;
    std::mutex mutex;
    for (int shard = 0; shard < 3; ++shard) {
      SearchOptions options{.method = method, .journal = {.shard = {shard, 3}}};
      keep_in(kept, mutex, options);
      const Answer part = search_group(named, conditions, options, {});
      EXPECT_EQ(part.verdict, Verdict::unknown) << answer_text(part);
      EXPECT_EQ(part.stop, StopReason::none);
    }
    for (const auto& [key, units] : kept.units_without_win)
      EXPECT_EQ(std::set(units.begin(), units.end()).size(), units.size());
    SearchOptions together{.method = method, .journal = kept};
    Journal more;
    keep_in(more, mutex, together);
    EXPECT_EQ(search_group(named, conditions, together, {}).verdict, Verdict::no);
    EXPECT_TRUE(more.lessons.empty() && more.units_without_win.empty()) << to_string(method);
  }
}

TEST(SearchLimits, TooManyPointsAreNoLackOfMemory) {
  const Answer answer = search_group(prime_group_alone(31, 3), {{3, 3}}, {.method = Method::sat}, {});
  EXPECT_EQ(answer.stop, StopReason::none);
  EXPECT_TRUE(answer.tried.at(0).too_many_points);
  EXPECT_FALSE(answer.tried.at(0).short_of_memory);
}

TEST(SearchEstimate, GrowsWithTheOrbits) {
  const auto estimates =
      estimate_search({{prime_group_alone(17, 1), prime_group_alone(17, 16)}}, true, {{3, 3}}, {}, {});
  ASSERT_EQ(estimates.size(), 2U);
  EXPECT_EQ(estimates.back().exhaustive, Method::bound);
  EXPECT_NEAR(estimates.back().line_orbits, 40, 1);
  EXPECT_LT(estimates.front().seconds, estimates.back().seconds);
}

}  // namespace
}  // namespace avoidance::exists
