#pragma once

#include <memory>
#include <string>

#include "groups/group_source.hpp"

namespace avoidance::cli {

class GapProcess;

// The command's source of groups. GAP starts only when the cache lacks an answer.
class GroupLibrary : public GroupSource {
 public:
  explicit GroupLibrary(Limits limits);
  ~GroupLibrary() override;

  Json call(const std::string& function, const Json& arguments) override;
  Json call_cached(const std::string& function, const Json& arguments) override;
  void release() override;

 private:
  Limits limits_;
  std::unique_ptr<GapProcess> process_;
};

}  // namespace avoidance::cli
