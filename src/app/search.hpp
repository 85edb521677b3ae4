#pragma once

#include <filesystem>

#include "app/caller.hpp"
#include "exists/listing.hpp"

namespace avoidance::app {

struct SearchRequest {
  Caller caller;
  std::optional<int> degree;  // may be left to the group
  std::optional<GroupText> group;
  bool each_group = false;
  exists::Conditions conditions;
  exists::SearchOptions options;
  std::optional<std::filesystem::path> run;
};

// One answer, or one for each group of the degree. A limit gives "unknown", unless it comes before the questions are
// known.
std::vector<exists::Answer> search(const SearchRequest& request, GroupSource& groups, const Limits& limits);

// Every win under the request's group.
exists::WinList list_wins(const SearchRequest& request, GroupSource& groups, const Limits& limits);

}  // namespace avoidance::app
