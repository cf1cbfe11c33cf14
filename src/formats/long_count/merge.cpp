#include "formats/long_count/merge.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "formats/long_count/record.hpp"
#include "tessera/long_count.hpp"

namespace tessera {
namespace {

using formats::ShardError;

struct NamedShard {
  std::string name;
  formats::CountRecord record;
};

NamedShard read_named(const ShardFile& file) {
  try {
    return {file.name, formats::read_shard(file.bytes)};
  } catch (const InputError& error) {
    throw ShardError(file.name, error.what());
  }
}

/// A shard of the count that most are of, so that the odd one out is named even if it is first.
const NamedShard& typical_of(const std::vector<NamedShard>& shards) {
  std::map<std::pair<formats::CountIdentity, int>, int> votes;
  const auto votes_for = [&](const NamedShard& shard) -> int& {
    return votes[{shard.record.identity, shard.record.shard.count}];
  };
  for (const NamedShard& shard : shards) ++votes_for(shard);
  return *std::max_element(shards.begin(), shards.end(), [&](const auto& a, const auto& b) {
    return votes_for(a) < votes_for(b);
  });
}

void refuse_foreign(const NamedShard& shard, const NamedShard& typical) {
  const formats::CountIdentity& wanted = typical.record.identity;
  if (auto other = formats::difference(shard.record.identity, wanted)) {
    if (formats::differ_in_version(shard.record.identity, wanted)) {
      *other += fmt::format("; count it again with --split-version {}", wanted.split_version);
    }
    throw ShardError(shard.name,
                     fmt::format("unlike {}, this shard is for {}", typical.name, *other));
  }
  if (shard.record.shard.count != typical.record.shard.count) {
    throw ShardError(shard.name, fmt::format("this is one of {} shards, but {} is one of {}",
                                             shard.record.shard.count, typical.name,
                                             typical.record.shard.count));
  }
}

void refuse_missing(const std::vector<const NamedShard*>& by_number) {
  constexpr int max_named = 20;
  std::string names;
  int missing = 0;
  for (std::size_t i = 0; i < by_number.size(); ++i) {
    if (by_number[i] != nullptr || ++missing > max_named) continue;
    names += fmt::format("{}{}/{}", names.empty() ? "" : ", ", i + 1, by_number.size());
  }
  if (missing > max_named) names += fmt::format(" and {} more", missing - max_named);
  if (missing == 1) throw InputError("shard " + names + " is missing");
  if (missing > 1) throw InputError("shards " + names + " are missing");
}

}  // namespace

Count merge_shards(const std::vector<ShardFile>& shards) {
  if (shards.empty()) throw InputError("there are no shards to merge");
  std::vector<NamedShard> all(shards.size());
  std::transform(shards.begin(), shards.end(), all.begin(), read_named);
  const NamedShard& typical = typical_of(all);

  std::vector<const NamedShard*> by_number(typical.record.shard.count);
  pack::BigCount sum;
  std::uint64_t nodes = 0;
  for (const NamedShard& shard : all) {
    refuse_foreign(shard, typical);
    const auto [number, count] = shard.record.shard;
    if (const NamedShard* earlier = std::exchange(by_number[number - 1], &shard)) {
      throw ShardError(shard.name, fmt::format("shard {}/{} is given twice: it is also in {}",
                                               number, count, earlier->name));
    }
    sum.add(shard.record.tally.sum);
    nodes += shard.record.tally.nodes;
  }
  refuse_missing(by_number);

  const int divisor = typical.record.identity.divisor;
  const pack::BigCount total = sum.divided_by(divisor);
  if (total.times(pack::BigCount(divisor)) != sum) {
    throw InputError(fmt::format("the shards' sum is not a multiple of {}: one is wrong", divisor));
  }
  return {total.decimal(), true, nodes};
}

}  // namespace tessera
