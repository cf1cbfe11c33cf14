#include "formats/long_count/record.hpp"

#include <gtest/gtest.h>

#include "support/program.hpp"
#include "tessera/error.hpp"
#include "tessera/long_count.hpp"

namespace tessera::formats {
namespace {

std::string sample(const std::string& name) {
  return test::contents("tests/formats/long_count/" + name);
}

TEST(CountRecord, VersionOneFilesOpenAndAreWrittenBackAsTheyWere) {
  const CountRecord checkpoint = read_checkpoint(sample("checkpoint-v1.json"));
  EXPECT_EQ(checkpoint.identity.divisor, 4);
  EXPECT_FALSE(checkpoint.tally.running.begin()->second.empty());
  EXPECT_EQ(checkpoint_json(checkpoint), sample("checkpoint-v1.json"));
  const CountRecord shard = read_shard(sample("shard-v1.json"));
  EXPECT_EQ(shard.shard, (pack::Shard{2, 2}));
  EXPECT_EQ(shard_json(shard), sample("shard-v1.json"));
}

TEST(CountRecord, NoChangedBitOrLostEndGoesUnseen) {
  const std::string whole = sample("checkpoint-v1.json");
  for (std::size_t at = 0; at + 1 < whole.size(); ++at) {
    EXPECT_THROW(read_checkpoint(whole.substr(0, at)), InputError) << at;
    for (int bit = 0; bit < 8; ++bit) {
      std::string damaged = whole;
      damaged[at] ^= 1 << bit;
      EXPECT_THROW(read_checkpoint(damaged), InputError) << damaged;
    }
  }
}

TEST(CountRecord, SpacingAndAByteOrderMarkDoNotMatter) {
  const std::string whole = sample("shard-v1.json");
  EXPECT_EQ(read_shard("\xEF\xBB\xBF{\r\n  " + whole.substr(1) + "\r\n"), read_shard(whole));
}

TEST(CountRecord, ASumPastTheLimitIsRefused) {
  CountRecord record = read_shard(sample("shard-v1.json"));
  record.tally.sum = *pack::BigCount::parse(std::string(100'000, '9'));
  EXPECT_EQ(read_shard(shard_json(record)), record);
  record.tally.sum = *pack::BigCount::parse(std::string(100'001, '9'));
  EXPECT_THROW(read_shard(shard_json(record)), InputError);
}

TEST(MergeShards, AddsThemUpOrNamesTheFault) {
  const ShardFile second{"second", sample("shard-v1.json")};
  CountRecord record = read_shard(second.bytes);
  record.shard.number = 1;
  const auto fault_of = [](const std::vector<ShardFile>& shards) -> std::string {
    try {
      return merge_shards(shards).solutions;
    } catch (const InputError& error) {
      return error.what();
    }
  };
  EXPECT_EQ(fault_of({second, {"first", shard_json(record)}}), "1954");
  EXPECT_EQ(fault_of({}), "there are no shards to merge");
  EXPECT_EQ(fault_of({second, {"first", ""}}), "first: this shard is damaged: it is empty");
  record.tally.sum = pack::BigCount(1);
  EXPECT_EQ(fault_of({second, {"first", shard_json(record)}}),
            "the shards' sum is not a multiple of 4: one is wrong");
}

TEST(CountRecord, OneSortIsNotTakenForTheOther) {
  EXPECT_THROW(read_shard(sample("checkpoint-v1.json")), InputError);
  EXPECT_THROW(read_checkpoint(sample("shard-v1.json")), InputError);
  EXPECT_THROW(read_shard(std::string(100'000, '[')), InputError);
}

}  // namespace
}  // namespace tessera::formats
