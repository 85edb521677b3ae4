#include "groups/lattice.hpp"

#include <set>

namespace avoidance {
namespace {

// A list without repeats, in order of arrival.
struct DistinctConjugates {
  void add(Conjugate conjugate) {
    if (seen.emplace(conjugate.index, conjugate.by).second) list.push_back(std::move(conjugate));
  }

  std::vector<Conjugate> list;
  std::set<std::pair<int, Permutation>> seen;
};

}  // namespace

// If H is maximal in K^g, then H^(g^-1) is a maximal subgroup of K. So the inclusions give the minimal overgroups of H
// up to conjugacy under N(H), and their orbits are completed here.
Lattice::Lattice(std::vector<NamedGroup> groups, const std::vector<MaximalSubgroup>& inclusions)
    : groups_(std::move(groups)) {
  for (int index = 0; index < std::ssize(groups_); ++index) {
    if (groups_[index].normaliser) normalisers_.emplace(index, *groups_[index].normaliser);
  }
  std::vector<DistinctConjugates> all_covers(groups_.size());
  for (const auto& [subgroup, overgroup, by] : inclusions) all_covers[subgroup - 1].add(canonical(overgroup - 1, by));
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    DistinctConjugates& covers = all_covers[index];
    for (std::size_t next = 0; next < covers.list.size(); ++next) {
      for (const Permutation& generator : groups_[index].normaliser->generators) {
        covers.add(canonical(covers.list[next].index, covers.list[next].by * generator));
      }
    }
    covers_.push_back(std::move(covers.list));
  }
}

Conjugate Lattice::canonical(int index, const Permutation& by) const {
  return {index, normalisers_.at(index).least_in_coset(by)};
}

Group Lattice::group(const Conjugate& conjugate) const {
  Group result = groups_[conjugate.index].group;
  for (Permutation& generator : result.generators) generator = generator.conjugate(conjugate.by);
  return result;
}

std::vector<Conjugate> Lattice::overgroups(int index, const Limits& limits) const {
  DistinctConjugates found;
  found.add(canonical(index, Permutation::identity(groups_[index].group.degree)));
  for (std::size_t next = 0; next < found.list.size(); ++next) {
    limits.check();
    const Conjugate current = found.list[next];
    for (const Conjugate& cover : covers_[current.index]) found.add(canonical(cover.index, cover.by * current.by));
  }
  return found.list;
}

std::vector<int> Lattice::indices_above(int index) const {
  std::set<int> found{index};
  for (std::vector<int> pending{index}; !pending.empty();) {
    const int current = pending.back();
    pending.pop_back();
    for (const Conjugate& cover : covers_[current]) {
      if (found.insert(cover.index).second) pending.push_back(cover.index);
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace avoidance
