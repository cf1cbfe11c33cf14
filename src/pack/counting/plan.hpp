#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/cpu.hpp"
#include "pack/search/tree/walker.hpp"
#include "tessera/pack.hpp"

namespace tessera::pack {

/// Recorded in checkpoints and shards, which every later release must resume and merge. So a change
/// to the order of cells or rows, to the tree, to sampling or to planning is a new version, and the
/// old ones stay for the files that name them.
inline constexpr int split_version = 1;

enum class Method {
  tree,
  memo_first,  ///< The memo gets a fraction of the tree's effort, unless the count is in shards.
  memo,        ///< One job.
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
  std::unique_ptr<const Cover> cover;
  Tree tree;
  int weight = 1;
  Method method = Method::tree;
  Split split = {};
  std::size_t first_job = 0;

  /// The moves after which the memo gives way to the tree.
  [[nodiscard]] double memo_moves() const;
};

/// A count as numbered jobs: the answer is the sum of the terms, weighted, over the divisor. A plan
/// depends on the puzzle and the symmetry asked for, and on nothing else.
struct Plan {
  std::vector<Term> terms;  ///< None if the puzzle is seen to have no solution.
  int divisor = 1;
  std::size_t jobs = 0;
  std::uint64_t puzzle_hash = 0;  ///< Of the placements and supplies.
  std::uint64_t split_hash = 0;   ///< Of the terms and jobs.
};

/// Nullopt if `control` stops it. Throws InputError.
std::optional<Plan> plan_count(const Puzzle& puzzle, Symmetry symmetry, Isa isa,
                               const Control& control);
std::optional<Plan> plan_count(const ExactCover& problem, Isa isa, const Control& control);

}  // namespace tessera::pack
