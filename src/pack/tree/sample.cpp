#include "pack/tree/sample.hpp"

#include <algorithm>
#include <utility>

#include "core/jobs.hpp"
#include "core/random.hpp"
#include "pack/tree/expander.hpp"

namespace tessera::pack {
namespace {

/// Estimates stop growing here, short of infinity.
constexpr double vast = 1e280;

/// Keeps `width` of the steps, evenly spaced and each with the same chance.
std::vector<Step> thin_out(const std::vector<Step>& steps, std::size_t width, Random& random) {
  if (steps.size() <= width) return steps;
  std::vector<Step> kept(width);
  const std::uint64_t offset = random.next() % steps.size();
  for (std::uint64_t i = 0; i < width; ++i) kept[i] = steps[(i * steps.size() + offset) / width];
  return kept;
}

/// Paths to the nodes that cut the last of `levels` into equal parts.
std::vector<Path> spread_paths(std::span<const std::vector<Step>> levels, std::size_t wanted) {
  const std::size_t count = levels.back().size();
  const std::size_t parts = std::min(wanted + 1, count);
  std::vector<Path> paths;
  for (std::uint64_t part = 1; part < parts; ++part) {
    Path& path = paths.emplace_back(levels.size());
    std::size_t node = part * count / parts;
    for (std::size_t depth = levels.size(); depth-- > 0;) {
      path[depth] = levels[depth][node].row;
      node = levels[depth][node].parent;
    }
  }
  return paths;
}

}  // namespace

std::optional<Sample> sample(const Tree& tree, const Sampling& sampling, Isa isa,
                             const Control& control) {
  Random random(sampling.seed);
  Expander expander(tree, isa);
  Sample result;
  std::vector<std::vector<Step>> levels;
  std::vector<Step> children;
  for (Row opening = 0; opening < tree.openings().size(); ++opening)
    children.push_back({0, opening});
  std::vector<Row> rows = tree.usable_rows();
  Nodes above;
  Nodes nodes;
  double stands_for = 1;
  double most_nodes = 0;
  std::size_t widest_depth = 0;

  while (!children.empty()) {
    const double level_nodes = std::min(vast, stands_for * static_cast<double>(children.size()));
    levels.push_back(thin_out(children, sampling.width, random));
    stands_for = level_nodes / static_cast<double>(levels.back().size());
    result.nodes += level_nodes;
    if (level_nodes > most_nodes) {
      most_nodes = level_nodes;
      widest_depth = levels.size();
    }

    std::swap(above, nodes);
    nodes.reach(tree, levels.size() == 1 ? nullptr : &above, levels.back());
    children.clear();
    for (int first = 0; first < nodes.size(); first += lane_count) {
      if (must_stop(control)) return std::nullopt;
      expander.expand(nodes, first, rows, children);
    }
    if (nodes.size() <= lane_count) {
      rows.assign(expander.live_rows().begin(), expander.live_rows().end());
    }
    std::erase_if(children, [&](const Step& step) {
      if (step.row != no_row) return false;
      result.solutions += stands_for * tree.openings()[nodes.openings[step.parent]].weight;
      return true;
    });
  }
  result.widest = spread_paths(std::span(levels).first(widest_depth), sampling.paths);
  return result;
}

}  // namespace tessera::pack
