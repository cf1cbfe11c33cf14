#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "tessera/pseudoku.hpp"

namespace tessera::pseudoku {

/// How far rows 1, 2 and 3 move to the right.
using Shifts = std::array<int, 3>;

Grid copy_row(const Row& row);

Grid reverse_last_two_rows(Grid grid);

/// Moves each of rows 1 to 3 to the right, cyclically, by 0 to 3 places.
Grid shift_rows(Grid grid, const Shifts& shifts);

bool holds_one_to_four(Row values);
bool columns_are_valid(const Grid& grid);
bool blocks_are_valid(const Grid& grid);

/// The first shifts that make the columns and blocks valid, if any do. Each row tries 3, 2, 1, 0,
/// and row 1 changes slowest.
std::optional<Shifts> search_shifts(const Grid& grid);

/// So many distinct cells, at random.
std::vector<Cell> choose_cells(int count, Random& random);

Grid blank_cells(Grid grid, std::span<const Cell> cells);

/// The full grids that agree with `puzzle`, ascending.
std::vector<Grid> solutions_of(const Grid& puzzle);

/// Every set of so many cells whose blanking leaves `solution` as the only one.
std::vector<std::vector<Cell>> unique_blankings(const Grid& solution, int count);

}  // namespace tessera::pseudoku
