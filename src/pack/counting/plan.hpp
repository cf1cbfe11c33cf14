#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/cpu.hpp"
#include "pack/counting/big_count.hpp"
#include "pack/search/tree/sieve.hpp"
#include "pack/search/tree/walker.hpp"
#include "tessera/pack.hpp"

namespace tessera::pack {

/// Checkpoints and shards name the rules that cut their count into jobs, and every later release
/// must resume and merge them. So new rules are a new version, and the old ones stay.
inline constexpr int newest_split_version = 2;

/// Split hashes hold these numbers.
enum class Method {
  tree,
  memo_first,  ///< The memo gets a fraction of the tree's effort, unless the count is in shards.
  memo,        ///< One job.
  clusters,    ///< One job. The memo may get a fraction of its effort first.
};

/// A tree cut into ranges of about equal effort.
struct Split {
  double nodes = 0;      ///< Estimated.
  double solutions = 0;  ///< Estimated.
  std::vector<Path> cuts;

  [[nodiscard]] std::size_t jobs() const { return cuts.size() + 1; }
  [[nodiscard]] Range range(std::size_t job) const;
};

/// One job, with a rough estimate. Nullopt if `control` stops it.
std::optional<Split> unsplit(const Tree& tree, Isa isa, const Control& control);

/// As many jobs as suit the size of `whole`. Nullopt if `control` stops it.
std::optional<Split> split(const Tree& tree, const Split& whole, Isa isa, const Control& control);

/// One cover to count.
struct Term {
  std::shared_ptr<const Cover> cover;
  Tree tree;
  BigCount weight;
  int split_version = 1;  ///< The oldest that plans it so.
  Method method = Method::tree;
  Split split = {};
  std::size_t first_job = 0;
  double memo_moves = 0;  ///< After so many, the memo gives way to the tree or the clusters.
  std::vector<Opening> first_rows = {};          ///< Of the clusters.
  std::optional<BigCount> known = std::nullopt;  ///< Its solutions, if planning came upon them.

  [[nodiscard]] bool is_walked() const {
    return method == Method::tree || method == Method::memo_first;
  }
};

/// A count as numbered jobs: the answer is the sum of the terms, weighted, over the divisor.
struct Plan {
  std::vector<Term> terms;
  int divisor = 1;
  std::size_t jobs = 0;
  int split_version = 1;          ///< The oldest that cuts the count so.
  std::uint64_t puzzle_hash = 0;  ///< Of the placements and supplies.
  std::uint64_t split_hash = 0;   ///< Of the terms and jobs.
  bool refuted = false;           ///< There is no solution, so no job need be run.
  /// Version 1 takes a coloured piece for its cells alone, and here that may change the total.
  bool overlooks_colours = false;
  bool apart = false;              ///< Only solutions that come apart are counted.
  MakeSieve make_sieve = nullptr;  ///< If set, every term is a tree, and its solutions are sifted.
};

struct Planning {
  int split_version = newest_split_version;
  /// Whether a checkpoint or a shard will name the jobs. They then depend on the puzzle, the
  /// symmetry and the version, and on nothing else. If not, planning ends once the answer is known.
  bool recorded = false;
  Isa isa = best_isa();
};

/// Nullopt if `control` stops it. Throws InputError.
std::optional<Plan> plan_count(const Puzzle& puzzle, Symmetry symmetry, const Planning& planning,
                               const Control& control);
std::optional<Plan> plan_count(const ExactCover& problem, const Planning& planning,
                               const Control& control);

}  // namespace tessera::pack
