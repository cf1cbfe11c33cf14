#pragma once

#include <string_view>

#include "tessera/puzzle.hpp"

namespace tessera::formats {

/// True if one of the first rows is mostly of 0s and 1s.
bool starts_as_matrix(std::string_view bytes);

/// Reads a matrix of 0s and 1s: a column is an item, and a row an option. Throws InputError.
ExactCover read_matrix(std::string_view bytes);

}  // namespace tessera::formats
