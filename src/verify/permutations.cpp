#include "verify/permutations.hpp"

#include <algorithm>

namespace avoidance::verify {

bool is_permutation(const Permutation& images, int points) {
  if (std::ssize(images) != points) return false;
  std::vector<bool> seen(points);
  for (const int point : images) {
    if (point < 0 || point >= points || seen[point]) return false;
    seen[point] = true;
  }
  return true;
}

Permutation inverse(const Permutation& permutation) {
  Permutation result(permutation.size());
  for (int point = 0; point < std::ssize(permutation); ++point) result[permutation[point]] = point;
  return result;
}

Permutation compose(const Permutation& outer, Permutation inner) {
  for (int& point : inner) point = outer[point];
  return inner;
}

void require_involution(const Permutation& permutation, int fixed_points) {
  require(permutation == inverse(permutation), "the permutation is not its own inverse");
  int fixed = 0;
  for (int point = 0; point < std::ssize(permutation); ++point) fixed += permutation[point] == point;
  if (fixed != fixed_points) invalid("the permutation fixes {} of the points, and must fix {}", fixed, fixed_points);
}

std::string cycles(const Permutation& permutation) {
  std::string text;
  std::vector<bool> seen(permutation.size());
  for (int start = 0; start < std::ssize(permutation); ++start) {
    if (seen[start] || permutation[start] == start) continue;
    for (int point = start; !seen[point]; point = permutation[point]) {
      seen[point] = true;
      text += fmt::format("{}{}", point == start ? '(' : ',', point + 1);
    }
    text += ')';
  }
  return text.empty() ? "()" : text;
}

bool is_transitive(const PointLists& generators, int points, Meter& meter) {
  std::vector<bool> seen(points);
  std::vector<int> orbit{0};
  seen[0] = true;
  for (std::size_t next = 0; next < orbit.size(); ++next) {
    meter.work(generators.size());
    for (const Permutation& generator : generators) {
      const int point = generator[orbit[next]];
      if (!seen[point]) orbit.push_back(point);
      seen[point] = true;
    }
  }
  return std::ssize(orbit) == points;
}

std::optional<int> SiftTable::sift(Permutation& permutation) const {
  for (int k = 0; k < std::ssize(permutation); ++k) {
    if (permutation[k] == k) continue;
    meter_.work(permutation.size());
    if (entries_[k].empty() || entries_[k][permutation[k]].empty()) return k;
    const Permutation& entry = entries_[k][permutation[k]];
    for (int& point : permutation) point = entry[point];
  }
  return std::nullopt;
}

void SiftTable::enter(int k, const Permutation& permutation) {
  memory_.take(permutation.size() * (sizeof(int) + (entries_[k].empty() ? sizeof(Permutation) : 0)));
  entries_[k].resize(permutation.size());
  entries_[k][permutation[k]] = inverse(permutation);
}

Group::Group(const PointLists& generators, int points, Meter& meter)
    : points_(points), table_(points, meter), generators_(points), meter_(meter), memory_(meter) {
  for (const Permutation& generator : generators) add_generator(0, generator);
}

// Before and after, the levels from k on are a full table of the group that generators_[k] generate. Every product of
// a generator with a coset representative of level k either becomes a new representative, or differs from one by an
// element that fixes k. By Schreier's lemma those elements generate the stabiliser of k.
void Group::add_generator(int k, const Permutation& generator) {
  if (contains(generator)) return;
  memory_.take(points_ * sizeof(int));
  generators_[k].push_back(generator);
  Memory pending_memory(meter_);
  PointLists pending;
  const auto push = [&](Permutation product) {
    pending_memory.take(points_ * sizeof(int));
    pending.push_back(std::move(product));
  };
  push(generator);
  for (const Permutation& entry : table_.level(k)) {
    if (!entry.empty()) push(compose(generator, inverse(entry)));
  }
  while (!pending.empty()) {
    const Permutation product = std::move(pending.back());
    pending.pop_back();
    pending_memory.release(points_ * sizeof(int));
    const PointLists& level = table_.level(k);
    if (product[k] == k) {
      add_generator(k + 1, product);
    } else if (!level.empty() && !level[product[k]].empty()) {
      add_generator(k + 1, compose(level[product[k]], product));
    } else {
      table_.enter(k, product);
      for (const Permutation& other : generators_[k]) push(compose(other, product));
    }
  }
}

// Each element of the group is an entry of level 0 or the identity, followed by one of level 1, and so on. Levels after
// k leave the owner of point k alone, so only the images in which that owner is least can lead to the least image.
Position Group::least_image(Position position) {
  images_.assign(1, position);
  for (int k = 0; k < points_; ++k) {
    if (images_.size() > 1 || !table_.level(k).empty()) keep_least_at(k);
  }
  return images_.front();
}

void Group::keep_least_at(int k) {
  const PointLists& level = table_.level(k);
  const int last = level.empty() ? k : points_ - 1;
  int least = 3;
  next_images_.clear();
  for (const Position position : images_) {
    meter_.work(points_);
    for (int j = k; j <= last; ++j) {
      if (j != k && level[j].empty()) continue;
      const int owner = position.second & single(j) ? 0 : position.first & single(j) ? 1 : 2;
      if (owner > least) continue;
      if (owner < least) next_images_.clear();
      least = owner;
      if (next_images_.size() == next_images_.capacity()) memory_.take(next_images_.size() * sizeof(Position));
      next_images_.push_back(j == k ? position : image(level[j], position));
    }
  }
  if (!level.empty()) {
    std::sort(next_images_.begin(), next_images_.end());
    next_images_.erase(std::unique(next_images_.begin(), next_images_.end()), next_images_.end());
  }
  images_.swap(next_images_);
}

}  // namespace avoidance::verify
