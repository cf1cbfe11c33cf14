#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "core/cpu.hpp"
#include "pack/counting/version_1.hpp"
#include "pack/search/tree/expander.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// Estimates stop growing here, short of infinity.
inline constexpr double vast = 1e280;

/// Unbiased estimates for a Tree.
struct Sample {
  double nodes = 0;
  double solutions = 0;      ///< Weighted by their openings.
  Work work;                 ///< What the sample took.
  std::vector<Path> widest;  ///< Nodes spread evenly over the widest level, in order.
};

struct Sampling {
  int width = version_1::batch_nodes;  ///< The nodes kept on each level.
  int paths = 0;                       ///< At most so many are wanted in `Sample::widest`.
  std::uint64_t seed = 0;
  /// The first level with so many nodes is the last, and the estimates then fall short.
  double enough_nodes = std::numeric_limits<double>::infinity();
};

/// Goes down the tree level by level, keeping evenly spaced nodes of each. The result does not
/// depend on the instruction set. Nullopt if `control` stops it.
std::optional<Sample> sample(const Tree& tree, const Sampling& sampling, Isa isa,
                             const Control& control);

}  // namespace tessera::pack
