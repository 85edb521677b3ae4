#include "orbits/memory.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>

#include "orbits/limits.hpp"

namespace orbits {

// A folder that stands for /proc/self, with the mounted groups beside it.
class ControlGroups : public ::testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(root_); }

  void put(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((root_ / name).parent_path());
    std::ofstream(root_ / name) << text << '\n';
  }
  std::string mount(const std::string& shown, const std::string& place, const std::string& kind) const {
    return "30 24 0:26 " + shown + " " + (root_ / place).string() + " rw,nosuid shared:4 - " + kind + "\n";
  }
  std::optional<std::size_t> limit() const { return control_group_memory(root_ / "self"); }

 private:
  std::filesystem::path root_ = ::testing::TempDir() + "control-groups-" + std::to_string(getpid());
};

TEST_F(ControlGroups, VersionTwoTakesTheLeastOfTheAncestors) {
  EXPECT_EQ(limit(), std::nullopt);
  put("self/cgroup", "0::/slurm/job_7/step:batch");
  put("self/mountinfo", mount("/", "proc", "proc proc rw") + mount("/", "the\\040groups", "cgroup2 cgroup2 rw"));
  put("the groups/slurm/job_7/step:batch/memory.max", "max");
  put("the groups/slurm/job_8/memory.max", "1000");
  EXPECT_EQ(limit(), std::nullopt);
  put("the groups/slurm/memory.max", "9000");
  put("the groups/slurm/job_7/memory.max", "4000");
  EXPECT_EQ(limit(), 4000);
  put("the groups/slurm/job_7/step:batch/memory.high", "3000");
  EXPECT_EQ(limit(), 3000);
}

TEST_F(ControlGroups, VersionOneFollowsTheMemoryController) {
  put("self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/slurm/job_7\n0::/");
  put("self/mountinfo",
      mount("/", "cpu", "cgroup cgroup rw,cpu,cpuacct") + mount("/", "memory", "cgroup cgroup rw,memory"));
  put("memory/other/memory.limit_in_bytes", "1000");
  put("memory/slurm/job_7/memory.limit_in_bytes", "9223372036854771712");
  put("memory/slurm/memory.limit_in_bytes", "4000");
  EXPECT_EQ(limit(), 4000);
}

TEST_F(ControlGroups, AContainerSeesOnlyItsOwnPart) {
  put("self/cgroup", "4:memory:/docker/abc/job");
  put("self/mountinfo", mount("/docker/abc", "memory", "cgroup cgroup rw,memory"));
  put("memory/memory.limit_in_bytes", "4000");
  EXPECT_EQ(limit(), 4000);
  put("memory/job/memory.stat", "cache 5\nhierarchical_memory_limit 2000");
  EXPECT_EQ(limit(), 2000);
}

TEST(MemoryGauge, StopsWorkThatOutgrowsItsAllowance) {
  if (resident_memory() == 0) GTEST_SKIP() << "memory is not measured under a sanitizer";
  Limits limits;
  limits.allow_memory(16 << 20);
  const Limits attempt = limits.for_attempt();
  EXPECT_NO_THROW(limits.reserve_memory(8 << 20, "a table"));
  {
    const std::vector<char> held(40 << 20, 1);
    EXPECT_THROW(attempt.reserve_memory(8 << 20, "a table"), LimitReached);
    EXPECT_EQ(attempt.stop_reason(), StopReason::memory);
  }
  EXPECT_TRUE(attempt.stopped());
  EXPECT_FALSE(limits.stopped());
}

}  // namespace orbits
