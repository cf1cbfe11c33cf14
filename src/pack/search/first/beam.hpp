#pragma once

#include <algorithm>
#include <vector>

#include "pack/model/cover.hpp"

// What the scout's beams and the peeler's have in common.

namespace tessera::pack {

/// For each cell, those that share a side with it.
using Neighbours = std::vector<std::vector<CellIndex>>;

inline Neighbours neighbours_of(const Cover& cover) {
  Neighbours neighbours(cover.cells);
  for (const auto& [low, high] : cover.neighbours) {
    neighbours[low].push_back(high);
    neighbours[high].push_back(low);
  }
  return neighbours;
}

/// A narrow beam gets through most of a board and dies in the last few pieces, so it widens as the
/// cells run out, up to the last 60.
inline std::size_t width_at(int cell, int cells, std::size_t width) {
  return std::max(width, width * cells / std::max(cells - cell, 60));
}

/// Cuts a level's partial packings down to its width, with none twice. `rank` gives a tuple that
/// begins with the cost and the hash.
template <class Level, class Rank>
void keep_cheapest(Level& level, Rank rank) {
  auto& partials = level.partials;
  std::sort(partials.begin(), partials.end(),
            [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  const auto same = [](const auto& a, const auto& b) { return a.hash == b.hash; };
  partials.erase(std::unique(partials.begin(), partials.end(), same), partials.end());
  if (partials.size() >= level.width) {
    partials.resize(level.width);
    level.cutoff = partials.back().cost;
  }
}

}  // namespace tessera::pack
