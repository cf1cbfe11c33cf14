#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "tessera/puzzle.hpp"

namespace tessera::formats {

/// Whether a line is meant as a size or a name, and not as a drawing.
bool names_a_board(std::string_view text);

/// The cells of a size such as "4x9" or a name such as "hexagon 4", in reading order. Throws
/// InputError for `line`.
std::vector<BoardCell> named_board(std::string_view text, GridKind grid, std::size_t line);

/// Throws InputError: the board or shape, as `what` says, has too many cells.
[[noreturn]] void refuse_size(std::string_view what, std::size_t line);

}  // namespace tessera::formats
