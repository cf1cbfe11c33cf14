#include <utility>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/random.hpp"
#include "formats/long_count/record.hpp"
#include "support/program.hpp"

namespace tessera::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

const std::string count_6x10 = "tessera count examples/pentominoes-6x10.toml --distinct ";
const std::string samples = "tests/formats/long_count/";

void expect_refusal(const std::string& command, const std::string& cause) {
  const Outcome outcome = run(command);
  EXPECT_EQ(outcome.exit, 2) << command;
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr(cause));
}

class Checkpoint : public testing::Test {
 protected:
  Scratch scratch;
  std::string file = scratch.path("saved");
  std::string count = count_6x10 + "--checkpoint " + file + " ";
  std::string half_done = contents(samples + "checkpoint-v1.json");
};

// The sample stands for users' files: never make it again to suit a changed search.
TEST_F(Checkpoint, TheVersionOneSampleResumesAndIsThenKept) {
  scratch.write("saved", half_done);
  const Outcome resumed = run(count);
  EXPECT_EQ(resumed.out, "2339\n");
  EXPECT_THAT(resumed.err, HasSubstr("resuming"));
  const std::string finished = contents(file);
  EXPECT_EQ(run(count).out, "2339\n");
  EXPECT_EQ(contents(file), finished);
}

TEST_F(Checkpoint, TheTotalIsExactAfterAHundredKills) {
  Random random(1);
  double longest_life = 0.02;
  int kills = 0;
  int paths_saved = 0;
  int totals = 0;
  std::string before;
  while (kills < 100 || totals == 0) {
    const Outcome outcome =
        run(fmt::format("timeout -s KILL {:.4f} {} --checkpoint-every 1ms --threads {}",
                        longest_life * random.between(10, 100) / 100, count, random.between(1, 3)));
    const std::string saved = std::filesystem::exists(file) ? contents(file) : "";
    // Lives stretch until some make progress, however slow the machine or the build.
    longest_life *= saved == std::exchange(before, saved) ? 1.1 : 0.9;
    if (outcome.exit == 0) {
      ASSERT_EQ(outcome.out, "2339\n");
      std::filesystem::remove(file);
      ++totals;
      continue;
    }
    ASSERT_EQ(outcome.exit, 128 + 9) << outcome.err;
    ++kills;
    if (!saved.empty())
      paths_saved += formats::read_checkpoint(saved).tally.running.empty() ? 0 : 1;
  }
  EXPECT_EQ(run(count).out, "2339\n");
  EXPECT_GT(paths_saved, 0);
}

TEST_F(Checkpoint, IsSavedOnATermSignal) {
  const Outcome outcome =
      run(fmt::format("tessera count examples/one-sided-pentominoes-9x10.toml --checkpoint {0} "
                      "--checkpoint-every 1h &"
                      "until [ -e {0} ]; do sleep 0.01; done; sleep 0.2; kill -TERM $!; wait $!",
                      file));
  EXPECT_EQ(outcome.exit, 3);
  EXPECT_THAT(outcome.err, HasSubstr("run it again"));
  EXPECT_GT(formats::read_checkpoint(contents(file)).tally.nodes, 0U);
}

TEST_F(Checkpoint, AFailedSaveIsReportedAndLosesNothing) {
  scratch.write("saved", half_done);
  // ThreadSanitizer writes a file before main, and would die of the signal there.
  EXPECT_EQ(run("trap '' XFSZ; ulimit -f 0; " + count).exit, 2);
  EXPECT_EQ(contents(file), half_done);
}

TEST_F(Checkpoint, OneThatDoesNotBelongIsRefusedAndLeftAlone) {
  const auto refused = [&](const std::string& bytes, const std::string& command,
                           const std::string& cause) {
    scratch.write("saved", bytes);
    expect_refusal(command + " --checkpoint " + file, cause);
    EXPECT_EQ(contents(file), bytes);
  };
  refused("", count_6x10, "damaged");
  refused(half_done.substr(0, 80), count_6x10, "damaged");
  refused(half_done, "tessera count examples/soma.toml --distinct", "another puzzle");
  refused(half_done, "tessera count examples/pentominoes-6x10.toml", "other counting flags");
  refused(half_done, count_6x10 + "--shard 1/2", "not 1/2");
  formats::CountRecord record = formats::read_checkpoint(half_done);
  record.tally.next_job = 1000;
  refused(formats::checkpoint_json(record), count_6x10, "damaged");
  ++record.identity.split_version;
  refused(formats::checkpoint_json(record), count_6x10, "another split");
}

TEST_F(Checkpoint, ACountByMemoSaysThatItMayStartOver) {
  const Outcome outcome =
      run("tessera count examples/any-pentominoes-6x10.toml --checkpoint " + file);
  EXPECT_EQ(outcome.out, "7845888732\n");
  EXPECT_THAT(outcome.err, HasSubstr("start over"));
}

TEST(Shards, AreTheSameOnAnyThreadsAndInstructionSet) {
  EXPECT_EQ(run("TESSERA_ISA=portable " + count_6x10 + "--shard 2/2 --threads 3").out,
            contents(samples + "shard-v1.json"));
}

TEST(Shards, MergeOnlyWhenEachIsThereOnce) {
  const Scratch scratch;
  const std::string first = scratch.write("first", run(count_6x10 + "--shard 1/2").out);
  const std::string second = samples + "shard-v1.json";
  const std::string soma =
      scratch.write("soma", run("tessera count examples/soma.toml --shard 1/2").out);
  const std::string empty = scratch.write("empty", "");
  EXPECT_EQ(run(fmt::format("tessera merge {} {}", second, first)).out, "2339\n");
  expect_refusal("tessera merge " + second, "shard 1/2 is missing");
  expect_refusal(fmt::format("tessera merge {0} {1} {0}", first, second),
                 first + ": shard 1/2 is given twice");
  expect_refusal(fmt::format("tessera merge {} {} {}", soma, first, second), soma + ": unlike");
  expect_refusal(fmt::format("tessera merge {} {}", first, empty),
                 empty + ": this shard is damaged");
  expect_refusal("tessera merge /dev/zero", "/dev/zero");
}

TEST(Shards, BadFlagsAreRefused) {
  for (const char* shard : {"0/4", "5/4", "4", "1/100001"}) {
    expect_refusal(count_6x10 + "--shard " + shard, "--shard");
  }
  expect_refusal(count_6x10 + "--shard 1/2 --estimate", "--estimate");
}

TEST(CountEstimate, GivesSolutionsAndTimeWithIntervals) {
  EXPECT_THAT(run("tessera count examples/soma.toml --estimate --threads 1").out,
              MatchesRegex("solutions: about 1[0-9]{4} .95% interval: [0-9]+ to [0-9]+.\n"
                           "time: about .* .95% interval: .* to .*. on 1 thread\n"));
}

}  // namespace
}  // namespace tessera::test
