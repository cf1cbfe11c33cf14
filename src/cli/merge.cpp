#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "formats/long_count/record.hpp"

namespace tessera::cli {
namespace {

struct ShardFile {
  std::string path;
  formats::CountRecord record;
};

ShardFile load_shard(const std::string& path) {
  const std::string bytes = read_file(path, formats::max_shard_mebibytes);
  return {path, blaming_file(path, [&] { return formats::read_shard(bytes); })};
}

/// A file of the count that most files are of, so that the odd one out is named even if it is
/// first.
const ShardFile& typical_file(const std::vector<ShardFile>& files) {
  std::map<std::pair<formats::CountIdentity, int>, int> votes;
  const auto votes_for = [&](const ShardFile& file) -> int& {
    return votes[{file.record.identity, file.record.shard.count}];
  };
  for (const ShardFile& file : files) ++votes_for(file);
  return *std::max_element(files.begin(), files.end(), [&](const ShardFile& a, const ShardFile& b) {
    return votes_for(a) < votes_for(b);
  });
}

void refuse_foreign(const ShardFile& file, const ShardFile& typical) {
  if (const auto other = formats::difference(file.record.identity, typical.record.identity)) {
    throw FileError(file.path,
                    fmt::format("unlike {}, this shard is for {}", typical.path, *other));
  }
  if (file.record.shard.count != typical.record.shard.count) {
    throw FileError(file.path,
                    fmt::format("this is one of {} shards, but {} is one of {}",
                                file.record.shard.count, typical.path, typical.record.shard.count));
  }
}

void refuse_missing(const std::vector<const ShardFile*>& by_number) {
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

Exit run_merge(const std::vector<std::string>& paths) {
  std::vector<ShardFile> files(paths.size());
  std::transform(paths.begin(), paths.end(), files.begin(), load_shard);
  const ShardFile& typical = typical_file(files);

  std::vector<const ShardFile*> by_number(typical.record.shard.count);
  pack::BigCount sum;
  for (const ShardFile& file : files) {
    refuse_foreign(file, typical);
    const auto [number, count] = file.record.shard;
    if (const ShardFile* earlier = std::exchange(by_number[number - 1], &file)) {
      throw FileError(file.path, fmt::format("shard {}/{} is given twice: it is also in {}", number,
                                             count, earlier->path));
    }
    sum.add(file.record.tally.sum);
  }
  refuse_missing(by_number);

  const int divisor = typical.record.identity.divisor;
  const pack::BigCount total = sum.divided_by(divisor);
  pack::BigCount undivided;
  undivided.add(total, divisor);
  if (undivided != sum) {
    throw InputError(fmt::format("the shards' sum is not a multiple of {}: one is wrong", divisor));
  }
  print(total.decimal() + '\n');
  return Exit::answered;
}

}  // namespace

void add_merge(Command& root) {
  const auto paths = std::make_shared<std::vector<std::string>>();
  Command& command =
      root.command("merge", "Add up the shards of a count", {"tessera merge shards/*.json"});
  command.texts("FILES", "FILE", *paths, "What `count --shard` printed, a file for each shard")
      .required = true;
  command.run = [paths] { return run_merge(*paths); };
}

}  // namespace tessera::cli
