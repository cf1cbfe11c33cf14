#pragma once

#include <cstddef>

namespace tessera::pack {

inline constexpr std::size_t max_board_cells = 4096;
inline constexpr std::size_t max_kinds = 256;
inline constexpr int max_coordinate = 1'000'000;
/// Cells of the smallest box round the board.
inline constexpr std::size_t max_box_cells = std::size_t{1} << 24;
/// Placements of a puzzle, or options of an exact cover.
inline constexpr std::size_t max_placements = 4'000'000;
/// The sizes of all placements added up.
inline constexpr std::size_t max_placement_cells = 32'000'000;
inline constexpr std::size_t max_items = 32'768;

}  // namespace tessera::pack
