// The shadow games: their rule, counts and certificates, against brute force.
#include "constructions/shadow.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>

#include "certify/structure_rows.hpp"
#include "constructions/names.hpp"
#include "support/random_games.hpp"

namespace avoidance::testing {
namespace {

using ::testing::HasSubstr;

struct SmallShadow {
  Group group;
  Gadget gadget;

  int points() const { return group.degree; }
  std::vector<PointSet> members_from(PointSet inside) const {
    std::vector<PointSet> members;
    orbits::for_each_subset(points(), points() / 2, [&](PointSet set) {
      bool fits = (set & orbits::full_set(gadget.points)) == inside;
      for (int point = gadget.points; point < points(); point += 2)
        fits &= (set >> point & 1) != (set >> point >> 1 & 1);
      if (fits) members.push_back(set);
    });
    return members;
  }
  std::set<PointSet> lines(int size) const {
    std::set<PointSet> all;
    orbits::for_each_subset(points(), size, [&](PointSet set) { all.insert(set); });
    const std::vector<Permutation> elements = orbits::list_elements(group, SIZE_MAX).value();
    for (const PointSet inside : gadget.sets) {
      for (const PointSet member : members_from(inside)) {
        for (const Permutation& element : elements)
          std::erase_if(all, [image = element.image(member)](PointSet set) { return orbits::is_subset(set, image); });
      }
    }
    return all;
  }
};

bool holds_one_of(PointSet set, const std::set<PointSet>& lines) {
  return std::ranges::any_of(lines, [&](PointSet line) { return orbits::is_subset(line, set); });
}

SmallShadow random_shadow(Random& random) {
  const int points = random_between(random, 7, 12);
  SmallShadow small{.gadget = {.points = points - 2 * random_between(random, 0, 2)}};
  PointList order = all_points(points);
  std::ranges::shuffle(order, random);
  small.group = {points, {orbits::cyclic_group(points).generators[0].conjugate(Permutation(order))}};
  for (int count = random_between(random, 1, 3); count > 0; --count)
    small.gadget.sets.push_back(orbits::to_set(random_set(random, small.gadget.points, small.gadget.points / 2)));
  return small;
}

TEST(Shadows, RandomOnesAgreeWithBruteForce) {
  Random random(1);
  std::map<bool, int> seen;
  for (int round = 0; round < 100; ++round) {
    const SmallShadow small = random_shadow(random);
    const int points = small.points();
    const int size = points / 2 - random_between(random, 0, 1);
    const Shadow shadow(small.group, small.gadget.points, small.gadget.sets);
    const std::set<PointSet> lines = small.lines(size);
    ASSERT_EQ(shadow.count(size), binomial(points, size) - lines.size()) << round;
    for (PointSet set = 0; set < orbits::singleton(points); set += random_between(random, 1, 9)) {
      const std::optional<PointSet> line = shadow.line_within(set, size);
      ASSERT_EQ(line.has_value(), holds_one_of(set, lines)) << round;
      ASSERT_TRUE(!line || (lines.contains(*line) && orbits::is_subset(*line, set))) << round;
    }
    std::multiset<PointSet> safe;
    for (const PointSet member : small.members_from(small.gadget.sets[0])) {
      orbits::for_each_subset(points, points / 2, [&](PointSet half) {
        if ((half & member) == 0 && !holds_one_of(half, lines)) safe.insert(half);
      });
    }
    ASSERT_THAT(shadow.safe_halves_outside(small.gadget.sets[0], size), ::testing::UnorderedElementsAreArray(safe));
    ++seen[safe.empty()];
  }
  EXPECT_GE(std::min(seen[true], seen[false]), 5);
}

std::string shadow_rows(const Construction& game) {
  certify::Output output;
  certify::write_construction(output, game, {}, {});
  return output.take_text();
}

verify::Report report_on(const std::string& rows) {
  return verify::check_bytes("avoidance-certificate 3\n" + rows + "end\n");
}

// Returns the number of safe halves.
std::size_t expect_verdict_of_the_rule(const SmallShadow& small, int size) {
  const auto from_one = [](PointList points) {
    for (int& point : points) ++point;
    return fmt::format("{}", fmt::join(points, " "));
  };
  const Gadget& gadget = small.gadget;
  std::string rows =
      fmt::format("construction shadow {} {}\ngenerator {}\ngadget {}\nopening {}\npairs", small.points(), size,
                  from_one(small.group.generators[0].images()), gadget.points, gadget.opening + 1);
  for (const PointList& pair : gadget.pairs) rows += " " + from_one(pair);
  const Shadow shadow(small.group, gadget.points, gadget.sets);
  std::size_t safe = 0;
  for (const PointSet set : gadget.sets) {
    rows += "\nmember " + from_one(orbits::to_list(set));
    safe += shadow.safe_halves_outside(set, size).size();
  }
  const verify::Report report = report_on(rows + "\n");
  EXPECT_EQ(report.verdict == verify::Verdict::valid, safe == 0) << rows << report.reason;
  EXPECT_THAT(report.reason, HasSubstr(safe == 0 ? "" : "holds no line"));
  return safe;
}

// Maker needs two points of the gadget. He opens at the first, and can add either of two others.
TEST(Shadows, TheCheckerFindsARareSafeHalfOfAnEvenBoard) {
  Random random(2);
  int rare = 0;
  for (int round = 0; round < 1500; ++round) {
    const int points = 2 * random_between(random, 3, 6);
    PointList order = all_points(points);
    std::ranges::shuffle(order, random);
    const SmallShadow small{{points, {orbits::cyclic_group(points).generators[0].conjugate(Permutation(order))}},
                            {.points = 4, .sets = {0b011, 0b101}}};
    rare += expect_verdict_of_the_rule(small, points / 2 - (round % 8 == 0 ? 1 : 0)) <= 2 ? 1 : 0;
  }
  EXPECT_GT(rare, 10);
}

// The gadget for 17 points has no safe half, and one more set may give it a few.
TEST(Shadows, TheCheckerFindsARareSafeHalfOfAnOddBoard) {
  Random random(3);
  std::map<std::size_t, int> by_safe_halves;
  for (int round = 0; round < 60; ++round) {
    SmallShadow small{orbits::cyclic_group(17), gadget_for(17)};
    small.gadget.sets.push_back(orbits::to_set(random_set(random, 17, 8)));
    ++by_safe_halves[expect_verdict_of_the_rule(small, 8)];
  }
  EXPECT_GT(by_safe_halves[0], 0);
  EXPECT_GT(by_safe_halves[2], 0);
}

// The checker accepts a line size exactly if the rule finds no safe half.
void expect_least_size_is_certified(int points) {
  SCOPED_TRACE(points);
  const ShadowGadget& stored = *shadow_gadget_for(points);
  const Construction game = shadow_game(points, stored.least_size);
  const std::string rows = shadow_rows(game);
  const verify::Report report = report_on(rows);
  ASSERT_EQ(report.verdict, verify::Verdict::valid) << report.reason;
  EXPECT_TRUE(report.trusted.empty());
  EXPECT_TRUE(certify::defines(*report.construction, game, {}));
  EXPECT_FALSE(certify::defines(*report.construction, shadow_game(points, points / 2), {}));
  EXPECT_FALSE(try_random_replies(game, gadget_strategy(stored.gadget), 30, points).refutation);

  const Shadow shadow(stored.group, stored.gadget.points, stored.gadget.sets);
  ASSERT_TRUE(std::ranges::any_of(stored.gadget.sets, [&](PointSet set) {
    return !shadow.safe_halves_outside(set, stored.least_size - 1).empty();
  }));
  const std::string shorter = fmt::format("construction shadow {} {}", points, stored.least_size - 1);
  EXPECT_THAT(report_on(shorter + rows.substr(rows.find('\n'))).reason, HasSubstr("holds no line"));
}

TEST(Shadows, TheSmallestAreCertifiedAndNotWithShorterLines) {
  for (const int points : {23, 24}) expect_least_size_is_certified(points);
}

// tests/slow/gadgets.sh runs this.
TEST(Shadows, DISABLED_LargerOnesAreCertifiedAndNotWithShorterLines) {
  for (const int points : {26, 28, 29, 31}) expect_least_size_is_certified(points);
}

TEST(Shadows, AlteredCertificatesAreRefused) {
  const std::string rows = shadow_rows(shadow_game(23, 10));
  const auto reason_with = [&](const std::string& from, const std::string& to, const std::string& text) {
    const std::size_t start = rows.find(from);
    return report_on(rows.substr(0, start) + text + rows.substr(rows.find(to, start))).reason;
  };
  EXPECT_THAT(reason_with("generator", "gadget", ""), HasSubstr("not transitive"));
  EXPECT_THAT(reason_with("gadget", "\n", "gadget 20"), HasSubstr("pair off"));
  EXPECT_THAT(reason_with("construction", "\n", "construction shadow 23 12"), HasSubstr("line size"));
  const std::string exchange = "generator 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23\n";
  EXPECT_THAT(reason_with("gadget", "gadget", exchange), HasSubstr("at most 1,000 elements"));
  EXPECT_THAT(report_on(rows.substr(0, rows.find("member", rows.size() / 2))).reason, HasSubstr("does not always"));
  EXPECT_THAT(verify::check_bytes("avoidance-certificate 2\n" + rows + "end\n").reason, HasSubstr("version 3"));
}

}  // namespace
}  // namespace avoidance::testing
