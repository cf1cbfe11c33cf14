#include "formats/long_count/merge.hpp"

#include <memory>

#include "cli/commands.hpp"
#include "cli/io/files.hpp"
#include "cli/long_count/long_count.hpp"
#include "tessera/json.hpp"

namespace tessera::cli {
namespace {

struct MergeFlags {
  std::vector<std::string> paths;
  std::string format;
};

Exit run_merge(const MergeFlags& flags) {
  std::vector<ShardFile> shards;
  shards.reserve(flags.paths.size());
  for (const std::string& path : flags.paths) {
    shards.push_back({path, read_file(path, formats::max_shard_mebibytes)});
  }
  try {
    const Count total = merge_shards(shards);
    print(flags.format == "json" ? count_json(total) : total.solutions + '\n');
  } catch (const formats::ShardError& error) {
    throw FileError(error.name, error.cause);
  }
  return Exit::answered;
}

}  // namespace

void add_merge(Command& root) {
  const auto flags = std::make_shared<MergeFlags>();
  Command& command =
      root.command("merge", "Add up the shards of a count", {"tessera merge shards/*.json"});
  command
      .texts("FILES", "FILE", flags->paths, "What `count --shard` printed, a file for each shard")
      .required = true;
  add_count_format_option(command, flags->format);
  command.run = [flags] { return run_merge(*flags); };
}

}  // namespace tessera::cli
