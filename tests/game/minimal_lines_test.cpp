#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/random_games.hpp"

namespace avoidance {

// Large boards with few entries are cut into several blocks.
TEST(MinimalLines, AgreeWithComparingAllPairs) {
  testing::Random random(1);
  for (const auto& [points, used, longest] : {std::tuple{14, 14, 9}, {70, 70, 40}, {4000, 30, 6}, {4000, 90, 3}}) {
    std::set<PointList> lines;
    while (lines.size() < 600) {
      lines.insert(testing::random_set(random, used, testing::random_between(random, longest / 3 + 1, longest)));
    }
    SetFamily wanted;
    for (const PointList& line : lines) {
      const auto inside = [&](const PointList& other) { return other != line && std::ranges::includes(line, other); };
      if (std::ranges::none_of(lines, inside)) wanted.push_back(line);
    }
    EXPECT_EQ(Game(points, {lines.begin(), lines.end()}).lines(), wanted) << points;
  }
}

}  // namespace avoidance
