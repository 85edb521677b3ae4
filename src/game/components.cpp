#include "game/components.hpp"

#include <numeric>

namespace avoidance {

std::vector<Component> components(const Game& game) {
  std::vector<int> parent(game.points());
  std::iota(parent.begin(), parent.end(), 0);
  const auto least = [&](int point) {
    while (parent[point] != point) point = parent[point] = parent[parent[point]];
    return point;
  };
  for (const PointList& line : game.lines()) {
    for (const int point : line) {
      const auto [low, high] = std::minmax({least(point), least(line.front())});
      parent[high] = low;
    }
  }
  std::vector<Component> parts;
  std::vector<std::size_t> part_of(game.points());
  std::vector<int> number_in_part(game.points());
  for (int point = 0; point < game.points(); ++point) {
    part_of[point] = least(point) == point ? parts.size() : part_of[least(point)];
    if (part_of[point] == parts.size()) parts.emplace_back();
    number_in_part[point] = static_cast<int>(parts[part_of[point]].points.size());
    parts[part_of[point]].points.push_back(point);
  }
  std::vector<SetFamily> lines(parts.size());
  for (const PointList& line : game.lines()) {
    for (int& point : lines[part_of[line.front()]].emplace_back(line)) point = number_in_part[point];
  }
  for (std::size_t part = 0; part < parts.size(); ++part) {
    parts[part].game = Game(static_cast<int>(parts[part].points.size()), std::move(lines[part]));
  }
  return parts;
}

}  // namespace avoidance
