#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tessera/sudoku.hpp"

namespace tessera::sudoku {

/// Every puzzle of a file of lines, grids or CSV. Throws InputError for the first malformed one.
std::vector<Grid> read_grids(std::string_view bytes);

/// The cells on one line, with no line end: 1-9, then A-P, and a dot for a blank.
/// Throws InputError for a grid that is not valid.
std::string to_text(const Grid& grid);

}  // namespace tessera::sudoku
