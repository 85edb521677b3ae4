#include "groups/lattice.hpp"

#include <set>

#include "json/values.hpp"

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

// GAP gives the minimal overgroups of H up to conjugacy under N(H); their orbits are completed here.
Lattice::Lattice(const Json& json) : groups_(named_groups_from_json(json)) {
  for (const NamedGroup& named : groups_) normalisers_.emplace_back(named.normaliser.value());
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    DistinctConjugates covers;
    for (const Json& cover : json[index].at("overgroups")) {
      covers.add(canonical(cover.at("number").get<int>() - 1, permutation_from_json(cover.at("by"))));
    }
    for (std::size_t next = 0; next < covers.list.size(); ++next) {
      for (const Permutation& generator : groups_[index].normaliser->generators) {
        covers.add(canonical(covers.list[next].index, covers.list[next].by * generator));
      }
    }
    covers_.push_back(std::move(covers.list));
  }
}

Conjugate Lattice::canonical(int index, const Permutation& by) const {
  return {index, normalisers_[index].least_in_coset(by)};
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
