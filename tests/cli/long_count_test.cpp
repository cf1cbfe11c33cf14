#include <utility>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/random.hpp"
#include "formats/long_count/record.hpp"
#include "support/program.hpp"
#include "support/rounds.hpp"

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
  while (kills < rounds(100) || totals == 0) {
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
  record.identity.split_version = pack::newest_split_version + 1;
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
  const std::string other =
      scratch.write("soma", run("tessera count examples/soma.toml --shard 1/2").out);
  const std::string empty = scratch.write("empty", "");
  EXPECT_EQ(run(fmt::format("tessera merge {} {}", second, first)).out, "2339\n");
  expect_refusal("tessera merge " + second, "shard 1/2 is missing");
  expect_refusal(fmt::format("tessera merge {0} {1} {0}", first, second),
                 first + ": shard 1/2 is given twice");
  expect_refusal(fmt::format("tessera merge {} {} {}", other, first, second), other + ": unlike");
  expect_refusal(fmt::format("tessera merge {} {}", first, empty),
                 empty + ": this shard is damaged");
  expect_refusal("tessera merge /dev/zero", "/dev/zero");
}

/// Version 2 counts these by clusters, and version 1 by its tree and memo.
const std::string two_dominoes =
    "board = '14x14'\nfill = false\npieces = 'dominoes'\n[defaults]\ncount = 2";

TEST(SplitVersions, ACheckpointResumesUnderItsOwn) {
  const Scratch scratch;
  const std::string file = scratch.path("saved");
  const std::string count = "tessera count - --checkpoint " + file;
  EXPECT_EQ(run(count + " --split-version 1", two_dominoes).out, "65054\n");
  formats::CountRecord record = formats::read_checkpoint(contents(file));
  record.tally = {};
  scratch.write("saved", formats::checkpoint_json(record));
  EXPECT_THAT(run(count + " --split-version 2", two_dominoes).err,
              HasSubstr("leave out --split-version"));
  EXPECT_EQ(run(count, two_dominoes).out, "65054\n");
  EXPECT_EQ(formats::read_checkpoint(contents(file)).identity, record.identity);
  expect_refusal(count_6x10 + "--split-version 3", "--split-version");
}

TEST(SplitVersions, MergeNamesTheFlagWhereTheyCutDifferently) {
  const Scratch scratch;
  const auto shard = [&](const std::string& name, const std::string& flags) {
    return scratch.write(name, run("tessera count - " + flags, two_dominoes).out) + " ";
  };
  const std::string merge = "tessera merge " + shard("old", "--shard 1/2 --split-version 1");
  expect_refusal(merge + shard("new", "--shard 2/2"), "count it again with --split-version 1");
  EXPECT_EQ(run(merge + shard("again", "--shard 2/2 --split-version 1")).out, "65054\n");
}

TEST(SplitVersions, ShardsMergeWhereTheyCutAlike) {
  const Outcome first = run(count_6x10 + "--shard 1/2 --split-version 2");
  EXPECT_EQ(formats::read_shard(first.out).identity.split_version, 2);
  EXPECT_EQ(run("tessera merge - --format json " + samples + "shard-v1.json", first.out).out,
            R"({"solutions":"2339","complete":true,"reasons":[]})"
            "\n");
}

TEST(SplitVersions, TheFirstWarnsWhereItOverlooksColours) {
  const std::string count = "tessera count tests/pack/coloured-piece.xmpuzzle --distinct";
  const Outcome today = run(count);
  EXPECT_EQ(today.out, "3\n");
  EXPECT_THAT(today.err, testing::Not(HasSubstr("too low")));
  const Outcome first = run(count + " --split-version 1");
  EXPECT_EQ(first.out, "2\n");
  EXPECT_THAT(first.err, HasSubstr("too low"));
}

TEST(CountJson, SaysWhetherItIsCompleteAndWhyThereIsNoSolution) {
  using Json = nlohmann::json;
  const std::string count = "tessera count --format json ";
  EXPECT_EQ(Json::parse(run(count + "examples/soma.toml").out),
            Json::parse(R"({"solutions":"11520","complete":true,"reasons":[]})"));
  const Json none = Json::parse(run(count + "examples/soma.toml --leave 0,0,0").out);
  EXPECT_EQ(none["solutions"], "0");
  EXPECT_THAT(none["reasons"][0], HasSubstr("areas differ"));
  const Outcome cut = run(count + "examples/one-sided-pentominoes-9x10.toml --time-limit 0.3");
  EXPECT_EQ(cut.exit, 3);
  EXPECT_EQ(Json::parse(cut.out)["complete"], false);
  const Json estimate = Json::parse(run(count + "examples/soma.toml --estimate --threads 1").out);
  EXPECT_NEAR(estimate["solutions"]["mean"].get<double>(), 11520, 2000);
  EXPECT_GT(estimate["seconds"]["high"], 0);
}

TEST(Shards, BadFlagsAreRefused) {
  for (const char* shard : {"0/4", "5/4", "4", "1/100001"}) {
    expect_refusal(count_6x10 + "--shard " + shard, "--shard");
  }
  expect_refusal(count_6x10 + "--shard 1/2 --estimate", "--estimate");
}

TEST(CountFlags, ThoseWithoutEffectGetAWarning) {
  for (const char* flags : {"--estimate --stats", "--shard 1/2 --format text"}) {
    const Outcome outcome = run(fmt::format("tessera count examples/soma.toml {}", flags));
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.err, HasSubstr("has no effect")) << flags;
  }
}

TEST(CountEstimate, GivesSolutionsAndTimeWithIntervals) {
  EXPECT_THAT(run("tessera count examples/soma.toml --estimate --threads 1").out,
              MatchesRegex("solutions: about 1[0-9]{4} .95% interval: [0-9]+ to [0-9]+.\n"
                           "time: about .* .95% interval: .* to .*. on 1 thread\n"));
}

}  // namespace
}  // namespace tessera::test
