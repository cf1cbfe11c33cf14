#pragma once

#include <cstddef>

namespace tessera::formats {

inline constexpr std::size_t max_toml_mebibytes = 2;
inline constexpr std::size_t max_burrtools_mebibytes = 32;  ///< Unpacked.
inline constexpr std::size_t max_dlx_mebibytes = 64;
inline constexpr std::size_t max_solution_mebibytes = 16;

inline constexpr int max_board_cells = 4096;
inline constexpr int max_piece_kinds = 256;

/// The most cells in the box round a board or a piece, whether they are part of it or not.
inline constexpr int max_box_cells = 1 << 20;

}  // namespace tessera::formats
