#include "report/pictures.hpp"

#include <gmock/gmock.h>

#include "report/pictures/layers.hpp"

namespace avoidance::report {
namespace {

TEST(Pictures, NamesStayText) {
  for (const auto& [svg, tikz] : {outcomes_picture({{"<q>", 1}}), grid_picture({{.degree = 6, .note = "<q>"}}),
                                  groups_picture({{"<q>", 6}}), base_lines_picture(2, {{0, 1}}, {"<q>", "b"})}) {
    EXPECT_THAT(svg, ::testing::HasSubstr("&lt;q&gt;"));
    EXPECT_THAT(svg, ::testing::Not(::testing::HasSubstr("<q>")));
  }
}

TEST(Pictures, HasseDiagramOfTheDivisorsOf60) {
  const std::vector<int> divisors{1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 60};
  Relation above(divisors.size());
  for (int low = 0; low < std::ssize(divisors); ++low) {
    for (int high = low + 1; high < std::ssize(divisors); ++high) {
      if (divisors[high] % divisors[low] == 0) above[low].push_back(high);
    }
  }
  const Layers layers = layered(covering_pairs(above), 30);
  EXPECT_EQ(layers.height, 5);
  EXPECT_EQ(layers.routes.size(), 20);
  for (const auto& route : layers.routes)
    EXPECT_THAT(divisors[route.back()] / divisors[route.front()], ::testing::AnyOf(2, 3, 5));
  for (const auto& one : layers.places) {
    for (const auto& other : layers.places)
      EXPECT_TRUE(&one == &other || one.layer != other.layer || std::abs(one.x - other.x) > 29.9);
  }
}

}  // namespace
}  // namespace avoidance::report
