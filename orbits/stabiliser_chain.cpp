#include "orbits/stabiliser_chain.hpp"

namespace orbits {

StabiliserChain::StabiliserChain(const Group& group) : degree_(group.degree), levels_(group.degree) {
  for (const Permutation& generator : group.generators) add(generator);
}

bool StabiliserChain::add(const Permutation& generator) { return add_at(0, generator); }

Integer StabiliserChain::order() const {
  Integer product = 1;
  for (const Level& level : levels_) product *= level.orbit.size() + 1;
  return product;
}

bool StabiliserChain::contains(const Permutation& permutation) const { return sifts(0, permutation); }

Permutation StabiliserChain::least_in_coset(Permutation permutation) const {
  for (int base = 0; base < degree_; ++base) {
    int best = base;
    for (const int point : levels_[base].orbit) {
      if (permutation[point] < permutation[best]) best = point;
    }
    if (best != base) permutation = levels_[base].to_point[best] * permutation;
  }
  return permutation;
}

std::vector<Permutation> StabiliserChain::transversal(int base) const {
  std::vector<Permutation> elements{Permutation::identity(degree_)};
  for (const int point : levels_[base].orbit) elements.push_back(levels_[base].to_point[point]);
  return elements;
}

bool StabiliserChain::sifts(int from_level, Permutation permutation) const {
  for (int base = from_level; base < degree_; ++base) {
    const int image = permutation[base];
    if (image == base) continue;
    const Level& level = levels_[base];
    if (level.orbit.empty() || level.to_point[image].degree() == 0) return false;
    permutation = permutation * level.to_point[image].inverse();
  }
  return true;
}

// Each product of a coset representative and a generator either reaches a new point or gives a Schreier generator
// for the next level.
bool StabiliserChain::add_at(int base, const Permutation& generator) {
  if (sifts(base, generator)) return false;
  Level& level = levels_[base];
  level.generators.push_back(generator);
  level.to_point.resize(degree_);
  std::vector<Permutation> pending{generator};
  for (const int point : level.orbit) pending.push_back(level.to_point[point] * generator);
  while (!pending.empty()) {
    const Permutation element = std::move(pending.back());
    pending.pop_back();
    const int image = element[base];
    if (image == base) {
      add_at(base + 1, element);
    } else if (level.to_point[image].degree() != 0) {
      add_at(base + 1, element * level.to_point[image].inverse());
    } else {
      level.orbit.push_back(image);
      level.to_point[image] = element;
      for (const Permutation& next : level.generators) pending.push_back(element * next);
    }
  }
  return true;
}

}  // namespace orbits
