#pragma once

#include <cstdint>
#include <memory>

#include "pack/counting/plan.hpp"
#include "pack/model/symmetry.hpp"

// The rules of split version 1. Users hold checkpoints and shards that name it, so nothing here or
// in version_1.cpp may change its result. The rules also rest on the order of a layout's cells and
// rows, on the shape of the Tree, on `sample` and on the rounds of `best_openings`; tests hold
// those to the released splits. They do not rest on how fast, or how many at a time, nodes are
// expanded.

namespace tessera::pack {

/// What a term counts. A folded cover or an exact cover has no more of a layout than the cover, and
/// no group.
struct Subject {
  std::shared_ptr<const Layout> layout;
  Group group = {};
  BigCount weight = BigCount(1);
  int split_version = 1;  ///< The oldest that has this subject.
};

/// A term of one job, not yet sampled.
Term term_of(const Subject& subject, std::vector<Opening> openings);

namespace version_1 {

/// Samples are expanded, and their cost is reckoned, in batches of so many nodes.
inline constexpr int batch_nodes = 256;
static_assert(batch_nodes <= lane_count);
static_assert(LaneCounts::digit_count == 8, "where counts of rows wrap decides how nodes branch");

/// What the contest of openings may cost for each node of the search: about 3% of its effort.
inline constexpr double contest_cost_per_node = 0.1;
inline constexpr int min_rivals = 4;
/// A rough sample is seldom off by more than this factor.
inline constexpr double rough_error = 1.4;

/// What a sample of `tree` is taken to have cost.
double cost_of(const Work& work, const Tree& tree);

/// If so, the count has no jobs. Stronger proofs leave the jobs as they are: see `Plan::refuted`.
bool sees_no_solution(const Puzzle& puzzle, const Layout& layout);

/// With its openings, its estimate and its method, but not yet cut. Throws Stopped.
Term plan_term(const Subject& subject, Isa isa, const Control& control);

std::uint64_t puzzle_hash(const Layout& layout);

/// Throws Stopped.
std::uint64_t split_hash(const Plan& plan, const Control& control);

}  // namespace version_1
}  // namespace tessera::pack
