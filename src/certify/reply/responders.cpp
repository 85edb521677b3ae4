#include "certify/reply/responders.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "game/game.hpp"

namespace avoidance::certify {
namespace {

// By point; -1 for none, and the point itself for the last of an odd number.
std::vector<int> partners_of(const PointList& pairs, std::size_t points) {
  std::vector<int> partners(points, -1);
  for (std::size_t at = 0; at < pairs.size(); ++at) partners[pairs[at]] = pairs[std::min(at ^ 1, pairs.size() - 1)];
  return partners;
}

// The rests that a potential counts: those within reach that hold no other, and none of the `settled` ones.
SetFamily counted_rests(SetFamily rests, const SetFamily& settled, int reach, std::size_t points) {
  std::erase_if(rests, [&](const PointList& rest) {
    return std::ssize(rest) > reach ||
           std::ranges::any_of(settled, [&](const PointList& other) { return std::ranges::includes(rest, other); });
  });
  return Game(static_cast<int>(points), std::move(rests)).lines();
}

// A rest with k open points weighs base^-k, and a point as the rests through it. The blocker claims the heaviest open
// point, and the avoider the lightest.
Responder by_potential(SetFamily rests, Stance stance, double base, bool blocks) {
  return [rests = std::move(rests), stance = std::move(stance), base, blocks](const PointList& turn, int due) mutable {
    for (const int point : turn) stance.word[point] = Stance::his;
    PointList reply;
    while (std::ssize(reply) < due && stance.word.find(Stance::open) != std::string::npos) {
      std::vector<long double> urges(stance.word.size());
      for (const PointList& rest : stance.rests(rests, blocks ? Stance::mine : Stance::his)) {
        const long double weight = std::pow(static_cast<long double>(base), -static_cast<int>(rest.size()));
        for (const int point : rest) urges[point] += blocks ? weight : -weight;
      }
      std::size_t best = stance.word.find(Stance::open);
      for (std::size_t point = best; point < urges.size(); ++point) {
        if (stance.word[point] == Stance::open && urges[point] > urges[best]) best = point;
      }
      stance.word[best] = Stance::mine;
      reply.push_back(static_cast<int>(best));
    }
    return reply;
  };
}

// Begins a pair only when nothing else is left, and never takes the partner of his own point.
Responder avoiding_pairs(Stance stance, std::vector<int> partners) {
  return [stance = std::move(stance), partners = std::move(partners)](const PointList& turn, int) mutable {
    for (const int point : turn) stance.word[point] = Stance::his;
    for (const char wanted : {Stance::his, Stance::open}) {
      for (int point = 0; point < std::ssize(partners); ++point) {
        const char partner = partners[point] < 0 ? Stance::his : stance.word[partners[point]];
        if (stance.word[point] != Stance::open || partners[point] == point || partner != wanted) continue;
        stance.word[point] = Stance::mine;
        return PointList{point};
      }
    }
    return PointList();
  };
}

}  // namespace

SetFamily Stance::rests(const SetFamily& lines, char blocker) const {
  SetFamily found;
  for (const PointList& line : lines) {
    if (std::ranges::any_of(line, [&](int point) { return word[point] == blocker; })) continue;
    std::ranges::copy_if(line, std::back_inserter(found.emplace_back()),
                         [&](int point) { return word[point] == open; });
  }
  return found;
}

Stance Side::stance(std::string_view word) const {
  Stance made{std::string(word)};
  for (char& letter : made.word) {
    if (letter != Stance::open) letter = (letter == 'x') == is_first ? Stance::mine : Stance::his;
  }
  return made;
}

PointList points_in_list(std::string_view list) {
  PointList points;
  if (list.empty() || list == "-") return points;
  for (const std::string_view number : split_at(list, ',')) points.push_back(std::stoi(std::string(number)) - 1);
  return points;
}

Responder mapped(const Permutation& map, Responder inner) {
  return [map, back = map.inverse(), inner = std::move(inner)](PointList turn, int due) {
    for (int& point : turn) point = map[point];  // in their order, as a swap is chosen for the first
    return back.image(inner(std::move(turn), due));
  };
}

Responder opening_with(PointList opening, Responder then) {
  return [opening = std::move(opening), then = std::move(then)](const PointList& turn, int due) {
    return turn.empty() ? opening : then(turn, due);
  };
}

Responder answering_by(const Permutation& involution) {
  return [involution](const PointList& turn, int) { return involution.image(turn); };
}

Responder avoiding(const Side& side, const Stance& stance, const PointList& pairs) {
  const std::size_t points = stance.word.size();
  if (!pairs.empty()) return avoiding_pairs(stance, partners_of(pairs, points));
  const int reach = side.match.claims_left(true, stance.owed, stance.played);
  return by_potential(counted_rests(stance.rests(*side.own_lines, Stance::his), {}, reach, points), stance,
                      1 + 1.0 / side.match.owner.quota, false);
}

Responder within_parts(const PointList& pairs, std::vector<PartOfBoard> parts, Responder elsewhere) {
  return [pairs, parts = std::move(parts), elsewhere = std::move(elsewhere)](const PointList& turn, int due) {
    if (const auto taken = std::ranges::find_first_of(pairs, turn); taken != pairs.end())
      return PointList{pairs[(taken - pairs.begin()) ^ 1]};
    for (const PartOfBoard& part : parts) {
      if (!turn.empty() && std::ranges::binary_search(part.points, turn[0])) return part.responder(turn, due);
    }
    return elsewhere(turn, due);
  };
}

Responder blocking(const Side& side, const Stance& stance, const PointList& pairs, std::vector<PartOfBoard> parts) {
  SetFamily settled;
  Stance remainder = stance;
  for (const int point : pairs) remainder.word[point] = Stance::his;
  for (std::size_t at = 0; at < pairs.size(); at += 2) {
    settled.push_back({std::min(pairs[at], pairs[at + 1]), std::max(pairs[at], pairs[at + 1])});
  }
  for (const PartOfBoard& part : parts) {
    for (const int point : part.points) remainder.word[point] = Stance::his;
    settled.insert(settled.end(), part.blocked.begin(), part.blocked.end());
  }
  const verify::Match& match = side.match;
  const int reach = match.monotone ? max_points : match.claims_left(false, stance.owed, stance.played);
  SetFamily rests =
      counted_rests(stance.rests(*side.opponents_lines, Stance::mine), settled, reach, stance.word.size());
  const double base = std::pow(1.0 + match.owner.quota, 1.0 / match.opponent.quota);
  return within_parts(pairs, std::move(parts), by_potential(std::move(rests), remainder, base, true));
}

std::pair<std::string_view, Permutation> named_row(const Side& side, std::string_view name, int points) {
  const std::vector<std::string_view> numbers = split_at(name, '*');
  const auto index = [&](std::size_t at) { return points_in_list(numbers[at]).front(); };
  return {side.rows[index(0)], numbers.size() > 1 ? (*side.symmetries)[index(1)] : Permutation::identity(points)};
}

PartOfBoard part_of_board(const Side& side, const Stance& whole, std::string_view row, const Permutation& map,
                          Responder responder) {
  PartOfBoard part{{}, {}, mapped(map, std::move(responder))};
  const char blockers = side.is_first ? 'x' : 'o';
  for (int point = 0; point < map.degree(); ++point) {
    if (row[map[point]] == Stance::open) part.points.push_back(point);
  }
  SetFamily lines = *side.opponents_lines;
  std::erase_if(lines, [&](const PointList& line) {
    return std::ranges::any_of(line, [&](int point) { return row[map[point]] == blockers; });
  });
  part.blocked = whole.rests(lines, Stance::mine);
  return part;
}

std::optional<Permutation> swap_with_dominating(int move, PointList candidates, const SetFamily& rests, int points) {
  for (const PointList& rest : rests) {
    if (!std::ranges::binary_search(rest, move)) continue;
    std::erase_if(candidates, [&](int point) { return !std::ranges::binary_search(rest, point); });
  }
  if (candidates.empty()) return std::nullopt;
  std::vector<int> images = Permutation::identity(points).images();
  std::swap(images[move], images[candidates.front()]);
  return Permutation(std::move(images));
}

}  // namespace avoidance::certify
