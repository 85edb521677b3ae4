#include "report/pictures/layers.hpp"

#include <algorithm>
#include <set>

namespace avoidance::report {
namespace {

constexpr int layout_rounds = 24;

void collect_above(const Relation& above, int element, std::set<int>& found) {
  for (const int next : above[element]) {
    if (found.insert(next).second) collect_above(above, next, found);
  }
}

// Each element lies as low as it can.
std::vector<Layers::Place> lowest_places(const Relation& covers) {
  std::vector<Layers::Place> places(covers.size());
  for (bool moved = true; moved;) {
    moved = false;
    for (std::size_t low = 0; low < covers.size(); ++low) {
      for (const int high : covers[low]) {
        moved = moved || places[high].layer <= places[low].layer;
        places[high].layer = std::max(places[high].layer, places[low].layer + 1);
      }
    }
  }
  return places;
}

class Arranger {
 public:
  Arranger(Layers& layers, std::vector<double> widths)
      : places_(layers.places),
        widths_(std::move(widths)),
        rows_(layers.height),
        up_(places_.size()),
        down_(places_.size()) {
    for (std::size_t place = 0; place < places_.size(); ++place)
      rows_[places_[place].layer].push_back(static_cast<int>(place));
    for (const auto& route : layers.routes) {
      for (std::size_t step = 1; step < route.size(); ++step) {
        up_[route[step - 1]].push_back(route[step]);
        down_[route[step]].push_back(route[step - 1]);
      }
    }
  }

  // Sweeps up and down, moving each place towards its neighbours. The last rounds look both ways.
  void arrange() {
    for (auto& row : rows_) separate(row);
    for (int round = 0; round < layout_rounds; ++round) {
      const bool both = round >= layout_rounds / 2;
      for (auto& row : rows_) settle(row, both || round % 2 == 0, both || round % 2 == 1);
      std::reverse(rows_.begin(), rows_.end());
    }
  }

 private:
  void settle(std::vector<int>& row, bool look_down, bool look_up) {
    for (const int place : row) {
      std::vector<int> near = look_down ? down_[place] : std::vector<int>();
      if (look_up) near.insert(near.end(), up_[place].begin(), up_[place].end());
      double sum = 0;
      for (const int other : near) sum += places_[other].x;
      if (!near.empty()) places_[place].x = sum / static_cast<double>(near.size());
    }
    std::stable_sort(row.begin(), row.end(), [&](int a, int b) { return places_[a].x < places_[b].x; });
    separate(row);
  }

  // The least movement, in squares, that ends all overlaps: neighbours that collide move on as one block.
  void separate(const std::vector<int>& row) {
    struct Block {
      double shifts;
      int size;
      double shift() const { return shifts / size; }
    };
    std::vector<Block> blocks;
    std::vector<double> packed;
    for (double end = 0; const int place : row) {
      packed.push_back(end + widths_[place] / 2);
      end += widths_[place];
      Block block{places_[place].x - packed.back(), 1};
      for (; !blocks.empty() && blocks.back().shift() > block.shift(); blocks.pop_back()) {
        block = {block.shifts + blocks.back().shifts, block.size + blocks.back().size};
      }
      blocks.push_back(block);
    }
    for (std::size_t at = 0; const Block& block : blocks) {
      for (int member = 0; member < block.size; ++member, ++at) places_[row[at]].x = packed[at] + block.shift();
    }
  }

  std::vector<Layers::Place>& places_;
  std::vector<double> widths_;
  Relation rows_;
  Relation up_;
  Relation down_;
};

}  // namespace

Relation covering_pairs(const Relation& above) {
  Relation covers;
  for (const std::vector<int>& given : above) {
    std::set<int> seen;
    for (const int next : given) collect_above(above, next, seen);
    std::vector<int>& kept = covers.emplace_back();
    for (const int next : given) {
      if (seen.insert(next).second) kept.push_back(next);
    }
  }
  return covers;
}

Layers layered(const Relation& covers, double element_width) {
  Layers layers{lowest_places(covers)};
  for (std::size_t low = 0; low < covers.size(); ++low) {
    layers.height = std::max(layers.height, layers.places[low].layer + 1);
    for (const int high : covers[low]) {
      std::vector<int> route{static_cast<int>(low)};
      for (int layer = layers.places[low].layer + 1; layer < layers.places[high].layer; ++layer) {
        route.push_back(static_cast<int>(layers.places.size()));
        layers.places.push_back({layer});
      }
      route.push_back(high);
      layers.routes.push_back(std::move(route));
    }
  }
  const double bend_width = layers.places.size() > 400 ? 1.5 : 8;
  std::vector<double> widths(covers.size(), element_width);
  widths.resize(layers.places.size(), bend_width);
  Arranger(layers, std::move(widths)).arrange();
  double left = 0;
  if (!covers.empty()) left = std::ranges::min(layers.places, {}, &Layers::Place::x).x - element_width / 2;
  for (Layers::Place& place : layers.places) {
    place.x -= left;
    layers.width = std::max(layers.width, place.x + element_width / 2);
  }
  return layers;
}

}  // namespace avoidance::report
