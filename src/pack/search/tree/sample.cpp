#include "pack/search/tree/sample.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/random.hpp"
#include "pack/model/watch.hpp"
#include "pack/search/tree/level.hpp"

namespace tessera::pack {
namespace {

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

Sample descend(const Tree& tree, const Sampling& sampling, Isa isa, const Control& control) {
  assert(sampling.width > 0);
  throw_if_stopped(control);
  Random random(sampling.seed);
  Expander expander(tree, isa, control);
  Sample result;
  std::vector<std::vector<Step>> levels;
  Level above;
  Level level;
  level.become_root(tree);
  double stands_for = 1;
  double most_nodes = 0;
  std::size_t widest_depth = 0;

  while (!level.children.empty()) {
    const double level_nodes =
        std::min(vast, stands_for * static_cast<double>(level.children.size()));
    levels.push_back(thin_out(level.children, sampling.width, random));
    stands_for = level_nodes / static_cast<double>(levels.back().size());
    result.nodes += level_nodes;
    if (level_nodes > most_nodes) {
      most_nodes = level_nodes;
      widest_depth = levels.size();
    }
    if (level_nodes >= sampling.enough_nodes) break;

    std::swap(above, level);
    level.descend(above, levels.back(), expander, true, version_1::batch_nodes);
    std::erase_if(level.children, [&](const Step& step) {
      if (step.row != no_row) return false;
      result.solutions += stands_for * level.weight(step.parent);
      return true;
    });
  }
  result.work = expander.work_done();
  result.widest = spread_paths(std::span(levels).first(widest_depth), sampling.paths);
  return result;
}

}  // namespace

std::optional<Sample> sample(const Tree& tree, const Sampling& sampling, Isa isa,
                             const Control& control) {
  return unless_stopped([&] { return descend(tree, sampling, isa, control); });
}

}  // namespace tessera::pack
