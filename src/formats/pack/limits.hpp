#pragma once

#include <cstddef>

#include "pack/model/limits.hpp"

namespace tessera::formats {

inline constexpr std::size_t max_toml_mebibytes = 2;
inline constexpr std::size_t max_burrtools_mebibytes = 32;  ///< Unpacked.
inline constexpr std::size_t max_dlx_mebibytes = 64;
inline constexpr std::size_t max_solution_mebibytes = 4;

/// The most cells in the box round a board or a piece that is read or shown, dots included.
inline constexpr int max_drawn_cells = 1 << 20;

}  // namespace tessera::formats
