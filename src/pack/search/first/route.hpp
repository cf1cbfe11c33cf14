#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pack/model/layout.hpp"
#include "tessera/control.hpp"

namespace tessera::pack {

/// A cell to fill, and the rows that can fill it once all the cells before it are full.
struct Stop {
  CellIndex cell = 0;
  std::vector<Row> rows;
  std::vector<CellIndex> near;       ///< Up to 64 of the rows' cells.
  std::vector<std::uint64_t> masks;  ///< For each row, those of `near` that it has.
};

/// An order in which to fill all the cells.
using Route = std::vector<Stop>;

/// Most routes peel the board in shells towards a corner. What is left then stays as stout as it
/// can be, and a room is finished before its door. Every third goes row by row. Nullopt if
/// `control` stops it.
std::optional<Route> route_over(const Layout& layout, std::uint64_t number, const Control& control);

}  // namespace tessera::pack
