#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tessera/pack.hpp"

namespace tessera {

/// A mean of samples, with its 95% confidence interval.
struct Interval {
  double mean = 0;
  double low = 0;
  double high = 0;
};

struct Estimate {
  Interval solutions;  ///< It stops growing past 1e270.
  /// Unknown for a long count that does not follow the search tree, and so cannot be sampled.
  std::optional<Interval> seconds;
  unsigned threads = 1;  ///< Those that `seconds` is for.
  bool at_most = false;  ///< A quicker method will be tried first, and may take far less time.
};

/// Predicts `count` from samples, in a few seconds. Nullopt if `control` stops it. Throws
/// InputError.
std::optional<Estimate> estimate_count(const Puzzle& puzzle, Symmetry symmetry = Symmetry::none,
                                       const Control& control = {});
std::optional<Estimate> estimate_count(const ExactCover& problem, const Control& control = {});

/// What `tessera count --shard` printed.
struct ShardFile {
  std::string name;  ///< For messages.
  std::string bytes;
};

/// Adds up all the shards of one count, given in any order. Throws InputError for a shard that is
/// missing; for one that is damaged, doubled or of another count, `what()` begins with its name.
Count merge_shards(const std::vector<ShardFile>& shards);

}  // namespace tessera
