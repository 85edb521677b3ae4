#include "verify/shadow.hpp"

#include <set>

#include "verify/lines.hpp"
#include "verify/maker_form.hpp"
#include "verify/permutations.hpp"

namespace avoidance::verify {
namespace {

PointLists all_products(const PointLists& generators, Meter& meter) {
  constexpr std::size_t most_elements = 1000;
  std::set<Permutation> seen(generators.begin(), generators.end());
  PointLists elements(seen.begin(), seen.end());
  for (std::size_t next = 0; next < elements.size(); ++next) {
    for (const Permutation& generator : generators) {
      meter.work(1000);
      const Permutation product = compose(generator, elements[next]);
      if (seen.insert(product).second) elements.push_back(product);
      require(elements.size() <= most_elements, "the group of a shadow has at most 1,000 elements");
    }
  }
  return elements;
}

class HalvesCheck {
 public:
  HalvesCheck(const ShadowClaim& claim, int line_size, Meter& meter)
      : gadget_(claim.gadget), line_size_(line_size), elements_(all_products(claim.generators, meter)), meter_(meter) {
    memory_.take(single(gadget_.points));
    in_a_member_.resize(single(gadget_.points));
    for (const std::vector<int>& member : gadget_.members) in_a_member_[set_of_points(member)] = 1;
    for (int point = 0; point < gadget_.points; ++point) {
      meter.work(in_a_member_.size());
      for (Set set = single(point); set < in_a_member_.size(); set = (set + 1) | single(point)) {
        if (in_a_member_[set] != 0) in_a_member_[set ^ single(point)] = 1;
      }
    }
    for (int point = gadget_.points; point < gadget_.board; point += 2) pair_starts_ |= single(point);
  }

  /// For `own` with one point of each pair from `point` on.
  void require_lines_outside(Set own, int point) {
    if (point < gadget_.board) {
      for (const int chosen : {point, point + 1}) require_lines_outside(own | single(chosen), point + 2);
      return;
    }
    const Set rest = whole_board(gadget_.board) & ~own;
    if (gadget_.board % 2 == 0) return require_line_in(rest);
    for (const int last : Points(rest)) require_line_in(rest ^ single(last));
  }

 private:
  void require_line_in(Set half) {
    if (has_line(half, half)) return;
    std::vector<int> points;
    for (const int point : Points(half)) points.push_back(point);
    invalid("the set {} lies outside a member, and holds no line", braced(points));
  }

  // Among the subsets that lack only points of `optional`. Those of a set that lies in a member do so too.
  bool has_line(Set set, Set optional) {
    if (size_of(set & ~optional) > line_size_ || lies_in_a_member(set)) return false;
    if (size_of(set) == line_size_) return true;
    for (const int point : Points(optional)) {
      optional ^= single(point);
      if (has_line(set ^ single(point), optional)) return true;
    }
    return false;
  }

  bool lies_in_a_member(Set set) {
    meter_.work(8 * elements_.size());
    return std::ranges::any_of(elements_, [&](const Permutation& element) {
      const Set moved = image(element, set);
      return (moved & moved >> 1 & pair_starts_) == 0 && in_a_member_[moved & whole_board(gadget_.points)] != 0;
    });
  }

  const GadgetClaim& gadget_;
  int line_size_;
  PointLists elements_;
  Meter& meter_;
  Memory memory_{meter_};
  std::vector<char> in_a_member_;  ///< by subset of the gadget
  Set pair_starts_ = 0;
};

}  // namespace

ConstructionClaim check_shadow(Check& check) {
  Rows& rows = check.rows;
  const int board = rows.number(3, most_set_points, "a number of points");
  const int line_size = rows.number(1, board / 2, "a line size");
  ShadowClaim claim;
  Memory memory(check.meter);
  while (rows.accept("generator")) {
    memory.take(64 + board * sizeof(int));
    claim.generators.push_back(rows.permutation(board));
  }
  rows.expect("gadget");
  require(is_transitive(claim.generators, board, check.meter), "the generators are not transitive");
  claim.gadget = check_building(check, board);
  HalvesCheck halves(claim, line_size, check.meter);
  for (const std::vector<int>& member : claim.gadget.members)
    halves.require_lines_outside(set_of_points(member), claim.gadget.points);
  return {.description = fmt::format(
              "the game whose lines are the sets of {} of {} points that lie in no member of the file's family",
              line_size, board),
          .points = board,
          .shortest_line = line_size,
          .longest_line = line_size,
          .blocks = 1,
          .block_size = board,
          .kind = "shadow",
          .numbers = {board, line_size},
          .shadow = std::move(claim)};
}

}  // namespace avoidance::verify
