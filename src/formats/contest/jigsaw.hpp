#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "tessera/contest.hpp"

namespace tessera::formats {

inline constexpr std::size_t max_jigsaw_file_mebibytes = 1;

/// Pieces drawn with a letter and dots, a blank line between them. Rows may also share a line,
/// separated by spaces; a new letter then starts a new piece. Throws InputError.
std::vector<contest::JigsawPiece> read_jigsaw(std::string_view bytes);

}  // namespace tessera::formats
