#include "core/system.hpp"

#include <gtest/gtest.h>

#include "support/program.hpp"

namespace tessera::test {
namespace {

std::optional<unsigned> quota_with(const std::map<std::string, std::string>& files) {
  const Scratch root;
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
    root.write(name, text);
  }
  return quota_of_cores(root.path(""));
}

TEST(Quota, IsTheLeastOfAGroupAndItsParentsRoundedUp) {
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/jobs/a:b/step\n"},
                        {"sys/fs/cgroup/jobs/cpu.max", "800000 100000\n"},
                        {"sys/fs/cgroup/jobs/a:b/cpu.max", "250000 100000\n"},
                        {"sys/fs/cgroup/jobs/a:b/step/cpu.max", "max 100000\n"}}),
            3U);
}

TEST(Quota, IsFoundInAContainerThatSeesOnlyItsOwnGroup) {
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/cpu.max", "1 1000\n"}}),
            1U);
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "3:cpuset:/\n2:cpu,cpuacct:/docker/abc\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "200000\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}}),
            2U);
}

TEST(Quota, IsAbsentUnlessSet) {
  EXPECT_EQ(quota_with({}), std::nullopt);
  EXPECT_EQ(quota_with({{"proc/self/cgroup", "1:cpu:/\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}}),
            std::nullopt);
}

}  // namespace
}  // namespace tessera::test
