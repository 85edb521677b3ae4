#include "certify/check.hpp"

#include "game/game.hpp"
#include "orbits/stabiliser_chain.hpp"
#include "orbits/symmetry.hpp"

namespace avoidance::certify {
namespace {

Group group_of(int degree, const verify::PointLists& generators) {
  Group group{degree, {}};
  for (const std::vector<int>& images : generators) group.generators.emplace_back(images);
  return group;
}

}  // namespace

verify::Options checker_options(const Limits& limits) {
  verify::Options options;
  options.memory = limits.memory;
  options.threads = limits.threads;
  options.should_stop = [limits] { return limits.stopped(); };
  options.has_further_automorphism = [limits](int points, const verify::PointLists& lines,
                                              const verify::PointLists& generators) {
    return orbits::find_symmetry(points, Game(points, lines).lines(), {}, limits).order !=
           orbits::StabiliserChain(group_of(points, generators)).order();
  };
  return options;
}

std::string library_name(const std::string& transgrp_version) { return "TransGrp " + transgrp_version; }

verify::LibraryGroups library_groups(const std::string& transgrp_version, const std::vector<NamedGroup>& groups) {
  verify::LibraryGroups library{library_name(transgrp_version), {}};
  for (const NamedGroup& named : groups) {
    verify::NamedGroup& plain = library.groups.emplace_back(verify::NamedGroup{named.name, {}});
    for (const Permutation& generator : named.group.generators) plain.generators.push_back(generator.images());
  }
  return library;
}

}  // namespace avoidance::certify
