// A layered drawing of a partial order, after Sugiyama, Tagawa and Toda.
#pragma once

#include <vector>

namespace avoidance::report {

// For each element, some of those above it.
using Relation = std::vector<std::vector<int>>;

// The covering pairs of the order that an acyclic relation generates.
Relation covering_pairs(const Relation& above);

struct Layers {
  struct Place {
    int layer = 0;  // from the bottom
    double x = 0;   // of the centre; the drawing starts at 0
  };

  std::vector<Place> places;             // the elements, then the bends
  std::vector<std::vector<int>> routes;  // for each pair, its places from bottom to top, one in each layer
  int height = 0;
  double width = 0;
};

// Elements get `element_width` to themselves, and edges pass between them.
Layers layered(const Relation& covers, double element_width);

}  // namespace avoidance::report
