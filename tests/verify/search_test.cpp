// Claims that a first-player win exists, or that none does.

#include "verify/certificates.hpp"

namespace avoidance::verify {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

const NamedGroup cyclic_6{"C6", {{1, 2, 3, 4, 5, 0}}};
const NamedGroup alternating_4{"A4", {{3, 1, 5, 0, 4, 2}, {2, 3, 4, 5, 0, 1}}};
const NamedGroup psl_2_5{"PSL(2,5)", {{1, 2, 3, 4, 0, 5}, {5, 4, 2, 3, 1, 0}}};
const NamedGroup frobenius_21{"7:3", {{1, 2, 3, 4, 5, 6, 0}, {0, 2, 4, 6, 1, 3, 5}}};

std::string block_start(const char* verdict, const NamedGroup& group) {
  std::string rows = fmt::format("group {} {}/", verdict, group.name);
  for (const Permutation& generator : group.generators) rows += "generator " + joined(generator) + "/";
  return rows;
}

std::vector<std::set<Set>> plain_set_orbits(const NamedGroup& group, int largest) {
  const int points = group.generators[0].size();
  const std::set<Permutation> elements = elements_of(group.generators, points);
  std::set<std::set<Set>> orbits;
  for (Set set = 0; set <= whole_board(points); ++set) {
    std::set<Set> orbit;
    for (const Permutation& element : elements) orbit.insert(image(element, set));
    if (size_of(set) <= largest) orbits.insert(orbit);
  }
  return {orbits.begin(), orbits.end()};
}

/// Every first-player win that the group preserves, with its number of orbits of minimal lines.
std::vector<std::pair<PlainGame, int>> plain_wins(const NamedGroup& group) {
  const int points = group.generators[0].size();
  std::vector<std::pair<PlainGame, int>> games{{{points, "avoid"}, 0}};
  for (const std::set<Set>& orbit : plain_set_orbits(group, points)) {
    for (std::size_t game = games.size(); game-- > 0 && !orbit.contains(0);) {
      auto [larger, count] = games[game];
      const PlainGame added{points, "avoid", orbit};
      if (larger.holds_line(*orbit.begin())) continue;
      if (std::any_of(larger.lines.begin(), larger.lines.end(), [&](Set line) { return added.holds_line(line); })) {
        continue;
      }
      larger.lines.insert(orbit.begin(), orbit.end());
      games.emplace_back(larger, count + 1);
    }
  }
  std::erase_if(games, [](auto game) { return game.first.value(0, 0) < 1; });
  return games;
}

/// Goes through all values of the variables safe(S), after which propagation solves the game. So these rows refute the
/// formula exactly if it has no solution.
std::string refutation_by_cases(int variables, const std::string& row = "a", int next = 2) {
  if (next > variables) return row + "/";
  return refutation_by_cases(variables, fmt::format("{} {}", row, next), next + 1) +
         refutation_by_cases(variables, fmt::format("{} -{}", row, next), next + 1) + row + "/";
}

/// Holds both kinds of evidence for "no" against the wins that brute force found.
void expect_verdict_of_brute_force(const NamedGroup& group, const std::vector<std::pair<PlainGame, int>>& wins,
                                   int smallest, int largest, int orbits, const std::optional<PointLists>& larger) {
  const bool win_exists = std::any_of(wins.begin(), wins.end(), [&](const auto& win) {
    const std::set<Set>& lines = win.first.lines;
    for (const Permutation& permutation : larger.value_or(PointLists{})) {
      if (std::all_of(lines.begin(), lines.end(), [&](Set line) { return lines.contains(image(permutation, line)); })) {
        return false;
      }
    }
    return (orbits == 0 || win.second <= orbits) && std::all_of(lines.begin(), lines.end(), [&](Set line) {
             return size_of(line) >= smallest && size_of(line) <= largest;
           });
  });
  const int points = group.generators[0].size();
  std::string rows = fmt::format("search {}/sizes {} {}/{}{}claim groups/{}", points, smallest, largest,
                                 orbits == 0 ? "" : fmt::format("orbits {}/", orbits), larger ? "exact/" : "",
                                 block_start("no", group));
  for (const Permutation& permutation : larger.value_or(PointLists{})) rows += "larger " + joined(permutation) + "/";
  const int variables = plain_set_orbits(group, larger ? points : points / 2).size();
  const std::string by_sweep = judged(rows + "sweep");
  const std::string by_refutation = judged(rows + "refutation/" + refutation_by_cases(variables));
  if (win_exists) {
    EXPECT_THAT(by_sweep, IsInvalid("the first player wins the game whose lines are the orbits of {")) << rows;
    EXPECT_THAT(by_refutation, IsInvalid("does not follow")) << rows;
  } else {
    EXPECT_EQ(by_sweep, "valid") << rows;
    EXPECT_EQ(by_refutation, "valid") << rows;
  }
}

TEST(CheckSearch, SweepsAndRefutationsAgreeWithBruteForce) {
  for (const NamedGroup& group : {cyclic_6, alternating_4, psl_2_5, frobenius_21}) {
    const auto wins = plain_wins(group);
    EXPECT_EQ(wins.empty(), group.name == "C6" || group.name == "7:3");
    for (const auto& [smallest, largest] : {std::pair{1, 7}, {1, 2}, {3, 3}, {4, 6}}) {
      for (const int orbits : {0, 1, 2}) {
        expect_verdict_of_brute_force(group, wins, smallest, largest, orbits, std::nullopt);
        if (wins.empty() && (smallest != 1 || largest != 7 || orbits != 2)) continue;
        expect_verdict_of_brute_force(group, wins, smallest, largest, orbits, PointLists{});
      }
    }
  }
}

TEST(CheckSearch, LargerPermutationsExcuseOnlyTheGamesThatTheyPreserve) {
  const auto wins = plain_wins(alternating_4);
  const std::set<Permutation> elements = elements_of(alternating_4.generators, 6);
  PointLists outside;
  for (Permutation permutation = identity_on(6); std::next_permutation(permutation.begin(), permutation.end());) {
    if (permutation[0] == 0 && !elements.contains(permutation)) outside.push_back(permutation);
  }
  const std::string start = "search 6/sizes 3 3/exact/claim groups/" + block_start("no", alternating_4);
  std::string all;
  for (const Permutation& permutation : outside) all += "larger " + joined(permutation) + "/";
  EXPECT_EQ(judged(start + all + "sweep"), "valid");
  expect_verdict_of_brute_force(alternating_4, wins, 3, 3, 0, outside);
  for (; !outside.empty(); outside.resize(outside.size() / 2)) {
    expect_verdict_of_brute_force(alternating_4, wins, 1, 6, 0, outside);
  }
  EXPECT_THAT(judged(start + "larger 4 2 6 1 5 3/sweep"), IsInvalid("lies in the group"));
  EXPECT_THAT(judged(replaced(start, "exact/", "") + all + "sweep"), IsInvalid("needs 'exact'"));
}

TEST(CheckSearch, ASweepSaysHowLongItTakes) {
  std::vector<std::string> notes;
  const Options options{.note = [&](const std::string& note) { notes.push_back(note); }};
  // Ten orbits of sets of size 4 give 1023 games, which is several batches.
  EXPECT_EQ(judged("search 8/sizes 4 4/claim groups/group no C8/generator 2 3 4 5 6 7 8 1/sweep", options), "valid");
  EXPECT_THAT(notes, ElementsAre(HasSubstr("sweep for C8: about 1023 games, which takes")));
}

TEST(CheckSearch, SweepsWorkForHugeGroups) {
  const std::string cycle = joined(identity_on(17)).substr(2) + " 1";
  const std::string swap = "2 1" + joined(identity_on(17)).substr(3);
  EXPECT_EQ(judged("search 17/claim groups/group no S17/generator " + cycle + "/generator " + swap + "/sweep"),
            "valid");
}

TEST(CheckSearch, ShortEvidenceForNo) {
  const std::string start = "search 6/claim groups/" + block_start("no", cyclic_6);
  const Report report = check_bytes(certificate(start + "involution 4 5 6 1 2 3"));
  EXPECT_THAT(report.proved, ElementsAre("There is no first-player win on 6 points that is invariant under "
                                         "Group((1,2,3,4,5,6)), which the file labels 'C6'."));
  EXPECT_TRUE(report.trusted.empty());
  EXPECT_THAT(judged(start + "involution 2 1 4 3 6 5"), IsInvalid("block 1 (C6): the involution is not in the group"));
  EXPECT_THAT(judged(start + "involution 1 2 3 4 5 6"), IsInvalid("fixes 6"));
  EXPECT_THAT(judged(start + "involution 2 3 4 5 6 1"), IsInvalid("not its own inverse"));
  EXPECT_THAT(judged(start + "line-sizes"), IsInvalid("lines of size 3"));
  EXPECT_EQ(judged(replaced(start, "claim groups", "sizes 4 6/claim degree no") + "line-sizes"), "valid");
  const std::string short_lines = replaced(start, "claim groups", "sizes 1 2/claim degree no/library any");
  EXPECT_EQ(judged(short_lines + "line-sizes"), "valid");
  EXPECT_THAT(judged(short_lines + "sweep"), IsUnknown("not available"));
  EXPECT_THAT(judged("search 2/claim groups/group no I/involution 2 1"), IsInvalid("not transitive"));
  EXPECT_THAT(judged("search 2/claim groups"), IsMalformed("expected 'group'"));
  EXPECT_THAT(judged("search 2/sizes 2 1"), IsMalformed("a size from 2"));
}

TEST(CheckSearch, PowersOfTwo) {
  const std::string good = "search 4/claim degree no/group no C/generator 2 3 4 1/power-of-two";
  EXPECT_THAT(check_bytes(certificate(good)).trusted, ElementsAre(HasSubstr("Sylow")));
  EXPECT_THAT(judged(replaced(good, "degree no", "each-group")), IsInvalid("'library' row"));
  EXPECT_THAT(judged("search 6/claim degree no/" + block_start("no", cyclic_6) + "power-of-two"), IsInvalid("2, 4, 8"));
  EXPECT_THAT(judged("search 1/claim degree no/group no I/power-of-two"), IsInvalid("2, 4, 8"));
}

TEST(CheckSearch, Yes) {
  PlainGame game{6, "avoid"};
  for (const Permutation& element : elements_of(psl_2_5.generators, 6)) game.lines.insert(image(element, Set{7}));
  const std::string witness = game.rows() + "claim first/strategy first wins/" + BestPlay(game, true).rows() + "/qed";
  const std::string good = "search 6/sizes 3 3/orbits 1/claim degree yes/" + block_start("yes", psl_2_5) + witness;
  EXPECT_EQ(judged(good), "valid");
  EXPECT_THAT(judged(replaced(good, "sizes 3 3", "sizes 4 6")), IsInvalid("a size outside 4 to 6"));
  EXPECT_THAT(judged(replaced(good, "sizes 3 3", "sizes 1 2")), IsInvalid("a size outside 1 to 2"));
  EXPECT_THAT(judged(replaced(good, "/game", "/generator 2 1 3 4 5 6/game")), IsInvalid("which is no line"));
  EXPECT_THAT(judged(replaced(good, "game 6", "game 7")), IsInvalid("wrong number of points"));
  EXPECT_THAT(judged(replaced(good, "6 avoid", "6 achieve")), IsInvalid("must have the rules"));
  EXPECT_THAT(judged(replaced(good, "claim first", "claim not-second")), IsInvalid("must have the rules"));
  EXPECT_THAT(judged(replaced(good, "claim first", "position ...... first/claim first")), IsInvalid("no position"));
  EXPECT_THAT(judged(replaced(good, "claim first", "line 1 2 3 4 5 6/claim first")), IsInvalid("a size outside"));
  EXPECT_THAT(judged(replaced(replaced(good, "3 3", "3 6"), "claim first", "line 1 2 3 4 5 6/claim first")),
              IsInvalid("2 orbits, more than 1"));
  EXPECT_THAT(judged(replaced(good, "first wins", "first survives")), IsInvalid("no evidence excludes 'draw'"));
  EXPECT_THAT(judged(replaced(good, "degree yes", "degree no")), IsInvalid("a block says 'yes'"));

  const std::string exact = replaced(good, "claim degree", "exact/claim degree");
  EXPECT_THAT(check_bytes(certificate(exact)).trusted, ElementsAre(HasSubstr("no automorphism outside")));
  const auto finds_one = [&](int points, const PointLists& lines, const PointLists& generators) {
    return points == 6 && lines.size() == 10 && generators == psl_2_5.generators;
  };
  EXPECT_THAT(judged(exact, {.has_further_automorphism = finds_one}), IsInvalid("an automorphism outside"));
}

TEST(CheckSearch, ADegreeNeedsTheCallersGroups) {
  const Options options{.library = [](int, bool minimal_only) {
    LibraryGroups library{"version 9", {{"4T1", {{1, 2, 3, 0}}}, {"4T2", {{1, 0, 3, 2}, {2, 3, 0, 1}}}}};
    if (!minimal_only) library.groups.push_back({"4T3", {{1, 2, 3, 0}, {2, 1, 0, 3}}});
    return library;
  }};
  const std::string cyclic = "group no 4T1/generator 4 1 2 3/involution 3 4 1 2/";
  const std::string klein = "group no 4T2/generator 2 1 4 3/generator 4 3 2 1/involution 3 4 1 2/";
  const std::string dihedral = "group no 4T3/generator 2 3 4 1/generator 3 2 1 4/sweep/";
  const std::string good = "search 4/claim degree no/library any/" + cyclic + klein;
  EXPECT_THAT(check_bytes(certificate(good), options).trusted,
              ElementsAre(HasSubstr("(version 9) lists all minimal transitive groups of degree 4")));
  EXPECT_THAT(judged(replaced(good, "degree no", "each-group")), IsUnknown("row 4: the claim needs the library"));
  EXPECT_THAT(judged(good, {.library = [](int, bool) { return LibraryGroups{}; }}), IsUnknown("not available"));
  EXPECT_THAT(judged(replaced(good, "library any/", ""), options), IsInvalid("'library' row"));
  EXPECT_THAT(judged(replaced(good, klein, ""), options), IsInvalid("4T2 has no block"));
  EXPECT_THAT(judged(good + replaced(dihedral, "4T3", "4T1"), options), IsInvalid("named 4T1 does not generate"));
  EXPECT_THAT(judged(replaced(good, "degree no", "degree yes"), options), IsInvalid("no block says 'yes'"));
  for (const char* claim : {"claim each-group", "orbits 1/claim degree no", "exact/claim degree no"}) {
    const std::string needs_all = replaced(good, "claim degree no", claim);
    EXPECT_THAT(judged(needs_all, options), IsInvalid("4T3 has no block"));
    EXPECT_THAT(judged(needs_all + replaced(cyclic, "4T1", "4T3"), options), IsInvalid("named 4T3 does not generate"));
    EXPECT_EQ(judged(needs_all + dihedral, options), "valid");
  }
  EXPECT_THAT(check_bytes(certificate(replaced(good, "degree no", "each-group") + dihedral), options).proved,
              Contains("There is no first-player win on 4 points that is invariant under 4T3."));
}

}  // namespace
}  // namespace avoidance::verify
