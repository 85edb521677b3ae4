#include "verify/maker_form.hpp"

#include <set>
#include <unordered_map>

#include "verify/lines.hpp"

namespace avoidance::verify {
namespace {

// Plays Maker's strategy on the gadget against every reply, trying each choice that it leaves him.
class BuildingCheck {
 public:
  BuildingCheck(const GadgetClaim& gadget, Meter& meter) : points_(gadget.points), meter_(meter), memory_(meter) {
    for (const std::vector<int>& pair : gadget.pairs) pairs_.push_back(set_of_points(pair));
    for (const std::vector<int>& member : gadget.members) members_.insert(set_of_points(member));
  }

  /// With Breaker to move.
  bool builds(Set own, Set free) {
    if (size_of(own) == points_ / 2) return members_.contains(own);
    const Set key = own << points_ | free;
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    memory_.take(48);
    for (const int point : Points(free)) {
      if (!has_answer(own, free, point)) return known_[key] = false;
    }
    return known_[key] = true;
  }

 private:
  bool has_answer(Set own, Set free, int claimed) {
    Set choices = 0;
    for (const Set pair : pairs_) {
      if ((pair & free) != pair) continue;
      choices = (pair & single(claimed)) != 0 ? pair : choices | pair;
      if ((pair & single(claimed)) != 0) break;
    }
    if (size_of(own) >= points_ / 2 - 2) choices = free;
    for (const int point : Points(choices & ~single(claimed))) {
      meter_.work(32);
      if (builds(own | single(point), free ^ single(point) ^ single(claimed))) return true;
    }
    return false;
  }

  int points_;
  std::vector<Set> pairs_;
  std::set<Set> members_;
  std::unordered_map<Set, bool> known_;
  Meter& meter_;
  Memory memory_;
};

// The ends 0 to g - 1 are the gadget's points, and g to 2g - 1 those of its copy that starts at `shift`. From a point
// of one, the path goes on by the other's pairs and its own in turn, until it meets a point that has no such pair.
std::vector<int> path_ends(int board, int g, int shift) {
  const int starts[] = {0, shift};
  std::vector<int> ends(2 * g);
  for (int end = 0; end < 2 * g; ++end) {
    int point = (starts[end / g] + end % g) % board;
    for (int side = 1 - end / g;; side = 1 - side) {
      const int place = (point - starts[side] + board) % board;
      if (place < g) {
        ends[end] = side * g + place;
        break;
      }
      point = (starts[side] + ((place - g) % 2 == 0 ? place + 1 : place - 1)) % board;
    }
  }
  return ends;
}

// Two rotated members meet if some path has both its ends in their parts of the gadget.
void require_rotations_meet(const GadgetClaim& gadget, Meter& meter) {
  const int g = gadget.points;
  std::set<std::vector<int>> tried;
  for (int shift = 0; shift < gadget.board; ++shift) {
    meter.work(8 * gadget.board);
    const std::vector<int> ends = path_ends(gadget.board, g, shift);
    if (!tried.insert(ends).second) continue;
    std::vector<Set> copies;  // the members, as ends of the copy, that hold no path's two ends by themselves
    for (const std::vector<int>& member : gadget.members) {
      const Set copy = set_of_points(member) << g;
      if ((image(ends, copy) & copy) == 0) copies.push_back(copy);
    }
    for (const std::vector<int>& member : gadget.members) {
      meter.work(copies.size() + 64);
      const Set barred = image(ends, set_of_points(member));
      if ((barred & set_of_points(member)) != 0) continue;
      for (const Set copy : copies) {
        if ((barred & copy) != 0) continue;
        std::vector<int> other;
        for (const int end : Points(copy >> g)) other.push_back(end);
        invalid("a set with the member {} misses one with {} that is rotated by {}", braced(member), braced(other),
                shift);
      }
    }
  }
}

}  // namespace

Set set_of_points(const std::vector<int>& points) {
  Set set = 0;
  for (const int point : points) set |= single(point);
  return set;
}

GadgetClaim check_building(Check& check, int board) {
  constexpr int most_gadget_points = 31;
  Rows& rows = check.rows;
  GadgetClaim gadget{.board = board};
  gadget.points = rows.number(3, std::min(board, most_gadget_points), "the size of the gadget");
  require(board % 2 == gadget.points % 2, "the points outside the gadget must pair off");
  const auto read_point = [&] { return rows.number(1, gadget.points, "a point of the gadget") - 1; };
  rows.expect("opening");
  gadget.opening = read_point();
  rows.expect("pairs");
  for (Set used = single(gadget.opening); rows.has_word();) {
    for (int& point : gadget.pairs.emplace_back(2)) {
      point = read_point();
      require((used & single(point)) == 0, "the opening and the points of the pairs must all differ");
      used |= single(point);
    }
  }
  Memory memory(check.meter);
  while (rows.accept("member")) {
    memory.take(256);
    std::vector<int>& member = gadget.members.emplace_back();
    while (rows.has_word()) {
      const int point = read_point();
      if (!member.empty() && point <= member.back()) malformed("the points of a member must increase");
      member.push_back(point);
    }
    if (std::ssize(member) != gadget.points / 2) invalid("a member must have {} points", gadget.points / 2);
  }
  rows.expect_more("the end of the gadget");
  const Set opening = single(gadget.opening);
  require(BuildingCheck(gadget, check.meter).builds(opening, whole_board(gadget.points) ^ opening),
          "Maker's strategy on the gadget does not always give him a member");
  return gadget;
}

GadgetClaim check_gadget(Check& check) {
  const int board = check.rows.number(3, most_points, "a number of points");
  require(board % 2 == 1, "the board needs an odd number of points");
  GadgetClaim gadget = check_building(check, board);
  require_rotations_meet(gadget, check.meter);
  return gadget;
}

void require_other_sets_meet(const GameClaim& game, Meter& meter) {
  constexpr int most_listed_points = 24;
  require(game.points <= most_listed_points, "a listed family needs at most 24 points");
  const int size = static_cast<int>(game.lines.at(0).size());
  Memory memory(meter);
  memory.take(single(game.points));
  std::vector<char> holds(single(game.points));  // whether a set holds a member
  for (Set set = 0; set < holds.size(); ++set) holds[set] = size_of(set) == size ? 1 : 0;
  for (const std::vector<int>& line : game.lines) {
    require(std::ssize(line) == size, "a listed family needs lines of one size");
    holds[set_of_points(line)] = 0;
  }
  for (int point = 0; point < game.points; ++point) {
    meter.work(holds.size());
    for (Set set = single(point); set < holds.size(); set = (set + 1) | single(point)) {
      if (holds[set ^ single(point)] != 0) holds[set] = 1;
    }
  }
  for (Set set = 0; set < holds.size(); ++set) {
    require(holds[set] == 0 || holds[whole_board(game.points) ^ set] == 0,
            "two members of the listed family are disjoint");
  }
}

}  // namespace avoidance::verify
