#include "constructions/gadget.hpp"

#include <fmt/core.h>

#include <set>
#include <unordered_map>

#include "base/json.hpp"
#include "constructions/maker_form.hpp"
#include "constructions/shadow.hpp"
#include "constructions/stored_gadgets.hpp"

namespace avoidance {
namespace {

bool has_set(const Gadget& gadget, PointSet set) { return std::ranges::binary_search(gadget.sets, set); }

// Whether the set has one point of each of the pairs from `from` on that end before `to`.
bool splits(PointSet set, int from, int to) {
  for (; from + 1 < to; from += 2) {
    if ((set >> from & 1) == (set >> (from + 1) & 1)) return false;
  }
  return true;
}

// A subset of Z_n, seen from each place where the gadget may start.
class Necklace {
 public:
  explicit Necklace(std::vector<bool> set) : set_(std::move(set)) {}

  int points() const { return static_cast<int>(set_.size()); }
  bool has(int point) const { return set_[point % points()]; }

  // Its points in the gadget, if it meets every pair.
  std::optional<PointSet> window(int start, int gadget_points) const {
    for (int point = start + gadget_points; point < start + points(); point += 2) {
      if (!has(point) && !has(point + 1)) return std::nullopt;
    }
    PointSet inside = 0;
    for (int at = 0; at < gadget_points; ++at) inside |= has(start + at) ? orbits::singleton(at) : 0;
    return inside;
  }

 private:
  std::vector<bool> set_;
};

std::optional<PointList> gadget_member_within(const Gadget& gadget, int points, const PointList& set) {
  if (std::ssize(set) < points / 2) return std::nullopt;
  const Necklace necklace(membership(points, set));
  for (int start = 0; start < points; ++start) {
    const std::optional<PointSet> inside = necklace.window(start, gadget.points);
    if (!inside || orbits::set_size(*inside) < gadget.points / 2) continue;
    const auto found =
        std::ranges::find_if(gadget.sets, [&](PointSet part) { return orbits::is_subset(part, *inside); });
    if (found == gadget.sets.end()) continue;
    PointList member = orbits::to_list(*found);
    for (int at = gadget.points; at < points; at += 2) member.push_back(necklace.has(start + at) ? at : at + 1);
    for (int& point : member) point = (point + start) % points;
    std::ranges::sort(member);
    return member;
  }
  return std::nullopt;
}

// Counting. A set may be a member from several starts. With p pairs, say that the start d - 2j precedes d, for j from 1
// to p. Two starts are then comparable unless they are *close*: an odd distance below g apart. Three that precede each
// other in a circle would make the gadget's set alternate. So a member with no close starts has one first start.

// The members from the start 0 that no start precedes. The gadget slides back a pair at a time, for as long as it
// leaves behind pairs that the set splits.
Integer count_first_starts(const Gadget& gadget, int pairs) {
  const int g = gadget.points;
  Integer count = Integer(gadget.sets.size()) << pairs;
  std::unordered_map<PointSet, unsigned> ways;  // by the points in the gadget
  for (const PointSet set : gadget.sets) ways[set] = 1;
  for (int left = pairs - 1; left >= 0; --left) {
    unsigned preceded = 0;
    for (const auto& [set, number] : std::exchange(ways, {})) {
      if (!splits(set, g - 2, g)) continue;
      for (const PointSet pair : {1, 2}) {
        const PointSet earlier = (set << 2 & orbits::full_set(g)) | pair;
        (has_set(gadget, earlier) ? preceded : ways[earlier]) += number;
      }
    }
    count -= Integer(preceded) << left;
  }
  return count;
}

// The members from both the start 0 and a close one just after it. Beyond the two gadgets they alternate.
std::set<std::vector<bool>> members_with_close_starts(const Gadget& gadget, int points) {
  const int g = gadget.points;
  std::set<std::vector<bool>> members;
  std::vector<bool> set(points);
  for (int start = 1; start < g; start += 2) {
    for (const PointSet second : gadget.sets) {
      const PointSet overlap = second & orbits::full_set(g - start);
      for (auto first = std::ranges::lower_bound(gadget.sets, overlap << start);
           first != gadget.sets.end() && *first >> start == overlap; ++first) {
        const PointSet both = *first | second << start;
        if (!splits(both, g, std::min(g + start, points)) || !splits(both, std::max(1, g + start - points), start))
          continue;
        for (int at = 0; at < points; ++at) set[at] = at < g + start ? (both >> at & 1) != 0 : !set[at - 1];
        const Necklace necklace(set);
        if (std::ranges::count(set, true) == points / 2 && necklace.window(0, g) &&
            necklace.window(start, g) == second) {
          members.insert(set);
        }
      }
    }
  }
  return members;
}

// Maker's strategy on the gadget alone. Its free choices are found by search.
class GadgetPlay {
 public:
  explicit GadgetPlay(const Gadget& gadget) : gadget_(gadget) {}

  int move(const PlayedBoard& board) {
    if (board.moves().empty()) return gadget_.opening;
    const PointSet own = orbits::to_set(board.points_of(Player::first));
    const PointSet free = orbits::full_set(gadget_.points) & ~orbits::to_set(board.moves());
    return reply(own, free, board.moves().back()).value();
  }

 private:
  std::optional<int> reply(PointSet own, PointSet free, int last) {
    PointSet choices = free;
    if (orbits::set_size(own) < gadget_.points / 2 - 2) {
      PointSet untouched = 0;
      PointSet answer = 0;
      for (const PointList& pair : gadget_.pairs) {
        const PointSet both = orbits::to_set(pair);
        if (orbits::is_subset(both, free)) untouched |= both;
        if ((both & orbits::singleton(last)) != 0) answer = both & free;
      }
      choices = answer != 0 ? answer : untouched;
    }
    for (const int point : orbits::points_of(choices)) {
      if (wins(own | orbits::singleton(point), free ^ orbits::singleton(point))) return point;
    }
    return std::nullopt;
  }

  // With Breaker to move.
  bool wins(PointSet own, PointSet free) {
    if (orbits::set_size(own) == gadget_.points / 2) return has_set(gadget_, own);
    const PointSet key = own << gadget_.points | free;
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    for (const int point : orbits::points_of(free)) {
      if (!reply(own, free ^ orbits::singleton(point), point)) return known_[key] = false;
    }
    return known_[key] = true;
  }

  const Gadget& gadget_;
  std::unordered_map<PointSet, bool> known_;
};

}  // namespace

const Json& gadget_file() {
  static const Json file = Json::parse(stored_gadgets_json);
  return file;
}

Gadget gadget_from_json(const Json& json) {
  Gadget gadget{.points = json.at("points"),
                .least_board = json.at("least_board"),
                .opening = json.at("opening").get<int>() - 1,
                .pairs = family_from_json(json.at("pairs")),
                .sets = json.at("sets").get<std::vector<PointSet>>()};
  if (!json.at("most_board").is_null()) gadget.most_board = json["most_board"].get<int>();
  std::ranges::sort(gadget.sets);
  return gadget;
}

const std::vector<Gadget>& stored_gadgets() {
  static const std::vector<Gadget> gadgets = [] {
    std::vector<Gadget> all;
    for (const Json& json : gadget_file().at("gadgets")) all.push_back(gadget_from_json(json));
    return all;
  }();
  return gadgets;
}

const Gadget& gadget_for(int points) {
  for (const Gadget& gadget : stored_gadgets()) {
    if (points % 2 == 1 && gadget.least_board <= points && points <= gadget.most_board.value_or(points)) return gadget;
  }
  throw InputError(fmt::format("gadget:{} needs an odd number of points, at least {}", points, least_gadget_board));
}

// The size of a member is prime to n, so its n rotations differ. A member with close starts is listed once for each
// start that has a close one after it, and has been counted once for each first start.
Integer count_gadget_members(const Gadget& gadget, int points) {
  const int g = gadget.points;
  mpq_class up_to_rotation = count_first_starts(gadget, (points - g) / 2);
  for (const std::vector<bool>& member : members_with_close_starts(gadget, points)) {
    const Necklace necklace(member);
    PointList starts;
    for (int start = 0; start < points; ++start) {
      if (has_set(gadget, necklace.window(start, g).value_or(0))) starts.push_back(start);
    }
    int listed = 0;
    int first_starts = 0;
    for (const int start : starts) {
      const auto odd_distance = [&](int other) { return (other - start + points) % points % 2 == 1; };
      const auto close = [&](int other) { return (other - start + points) % points < g; };
      listed += std::ranges::any_of(starts, [&](int other) { return odd_distance(other) && close(other); }) ? 1 : 0;
      first_starts +=
          std::ranges::any_of(starts, [&](int other) { return odd_distance(other) && !close(other); }) ? 0 : 1;
    }
    up_to_rotation += mpq_class(1 - first_starts) / listed;
  }
  return up_to_rotation.get_num() * points;
}

const Gadget& gadget_of(const Construction& game) {
  return game.family == Family::shadow ? shadow_gadget_for(game.points())->gadget : gadget_for(game.points());
}

Construction gadget_game(int points) {
  const std::string name = fmt::format("gadget:{}", points);
  const Gadget& gadget = gadget_for(checked_points(points, name));
  MakerFamily family{points, points / 2,
                     [&gadget, points](const PointList& set) { return gadget_member_within(gadget, points, set); },
                     std::vector<Integer>(points / 2)};
  family.holding.push_back(count_gadget_members(gadget, points));
  Construction game{.name = name,
                    .family = Family::gadget,
                    .numbers = {points},
                    .group = orbits::cyclic_group(points),
                    .maker_family = [family] { return family; }};
  set_maker_rule(game, points / 2, family);
  return game;
}

// He answers within an untouched pair, and within the gadget until he has his set there. Otherwise he opens a pair, or
// if none is left goes on in the gadget. So he gets one point of each pair, and no move is wasted.
Strategy gadget_strategy(const Gadget& gadget) {
  const Strategy inside{.move = [play = std::make_shared<GadgetPlay>(gadget)](const PlayedBoard& board, Memory&) {
    return play->move(board);
  }};
  const auto move = [inside, g = gadget.points](const PlayedBoard& board, Memory& memory) {
    const int last = board.moves().empty() ? 0 : board.moves().back();
    if (const int partner = g + ((last - g) ^ 1); last >= g && board.is_free(partner)) return partner;
    int own = 0;
    for (int point = 0; point < g; ++point) own += board.owns(Player::first, point) ? 1 : 0;
    for (int point = g; point < board.points() && (last >= g || own == g / 2); point += 2) {
      if (board.is_free(point) && board.is_free(point + 1)) return point;
    }
    if (own == g / 2) throw InputError("the game is over");
    return move_in_part(inside, board, 0, g, memory.pretended, memory);
  };
  return {"gadget", Player::first, true, move};
}

}  // namespace avoidance
