#include "paper/strategies/key_lemma.hpp"

#include <algorithm>
#include <cstdint>

#include "paper/even_board.hpp"

namespace avoidance {
namespace {

struct Reach {
  int distance = 0;
  int window = 0;
};

// The window whose maximal points go least far from t, going only forwards (direction 1) or backwards (-1).
Reach shortest_reach(const std::vector<std::vector<int>>& maxima, int t, int direction) {
  const int m = static_cast<int>(maxima.size());
  Reach best{m, 0};
  for (int window = 0; window < m; ++window) {
    int distance = 0;
    for (const int point : maxima[window]) distance = std::max(distance, (direction * (point - t) + m) % m);
    if (distance < best.distance) best = {distance, window};
  }
  return best;
}

}  // namespace

int window_size(int bin_size) { return std::max(bin_size / 4, 1); }

std::vector<int> maximal_points_after(std::vector<bool> owned, int window) {
  const int m = static_cast<int>(owned.size());
  std::vector<int> open;
  for (int step = 0; step < m / 2; ++step) {
    const int point = (window + step) % m;
    if (owned[point] || owned[point ^ (m / 2)]) continue;
    owned[point] = true;
    if (step >= window_size(m)) open.push_back(point);
  }
  std::vector<int> maxima;
  for (std::uint64_t choice = 0; choice >> open.size() == 0; ++choice) {
    for (std::size_t at = 0; at < open.size(); ++at) {
      owned[open[at]] = (choice >> at & 1) != 0;
      owned[open[at] ^ (m / 2)] = !owned[open[at]];
    }
    const int point = maximal_point(owned);
    if (std::ranges::count(maxima, point) == 0) maxima.push_back(point);
  }
  return maxima;
}

std::optional<Steering> find_steering(const std::vector<bool>& owned) {
  const int m = static_cast<int>(owned.size());
  std::vector<std::vector<int>> maxima(m);
  for (int window = 0; window < m; ++window) maxima[window] = maximal_points_after(owned, window);
  for (int t = 0; t < m; ++t) {
    const Reach back = shortest_reach(maxima, t, -1);
    const Reach on = shortest_reach(maxima, t, 1);
    if (back.distance + on.distance < m / 2) return Steering{t, back.distance, back.window, on.window};
  }
  return std::nullopt;
}

}  // namespace avoidance
