#pragma once

#include <string_view>

#include "tessera/puzzle.hpp"

namespace tessera::formats {

/// True if the first row is of 0s and 1s, or is a header over such a row.
bool starts_as_matrix(std::string_view bytes);

/// Reads a matrix of 0s and 1s: a column is an item, and a row an option. Throws InputError.
ExactCover read_matrix(std::string_view bytes);

}  // namespace tessera::formats
