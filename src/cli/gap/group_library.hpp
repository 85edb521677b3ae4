#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "groups/lattice.hpp"
#include "groups/named_group.hpp"

namespace avoidance::cli {

class GapProcess;

struct GapVersions {
  std::string gap;
  std::string transgrp;
};

// The command's door to gap/groups/. GAP starts only when the cache lacks an answer. An error in GAP, such as a degree
// that the library lacks, is an InputError. For the main thread only.
class GroupLibrary {
 public:
  explicit GroupLibrary(Limits limits);
  ~GroupLibrary();

  std::vector<NamedGroup> transitive_groups(int degree);
  std::vector<NamedGroup> minimal_groups(int degree, bool with_normalisers = false);
  Lattice lattice(int degree);
  // A group as the user names it, on `degree` points if that is given.
  NamedGroup parse(const std::string& text, std::optional<int> degree, bool with_normaliser = false);
  // Adds the nTk name (empty if there is none) and settles whether there is a fixed-point-free involution.
  NamedGroup identify(const Group& group, const Integer& order);
  GapVersions versions();

  // Calls a function of the record AVOIDANCE_GROUPS with a list of arguments.
  Json call(const std::string& function, const Json& arguments);
  // The same, for a function whose result depends on its arguments alone.
  Json call_cached(const std::string& function, const Json& arguments);
  // Gives GAP's memory back before a long computation. GAP starts again if it is needed.
  void release();

 private:
  Limits limits_;
  std::unique_ptr<GapProcess> process_;
};

}  // namespace avoidance::cli
