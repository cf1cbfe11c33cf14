#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "design/sweep/outline_graph.hpp"
#include "pack/model/layout.hpp"

namespace tessera::design {

/// Numbers of solutions, by the cell that they leave of each group and then by their copies of each
/// varied piece, pins included. Cases without a solution are left out.
using SortedSolutions = std::map<std::vector<int>, std::uint64_t>;

/// Counts all the cases on one board in one search. Nullopt where that does not apply: groups share
/// a cell or have one that is left empty anyway, or a count or the copies need more than 64 bits.
std::optional<SortedSolutions> sort_solutions(const pack::Layout& layout,
                                              const std::vector<std::vector<Cell>>& groups,
                                              const std::vector<int>& varied_pieces,
                                              const Spend& spend);

}  // namespace tessera::design
