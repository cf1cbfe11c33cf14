#pragma once

#include <string>

#include "tessera/sudoku_listing.hpp"

namespace tessera::formats {

// The parts of `sudoku::listing_json`, for a list that is too long to hold. Commas go between the
// solutions.
std::string listing_json_start(const sudoku::Grid& puzzle);
std::string grid_json(const sudoku::Grid& grid);
std::string listing_json_end(const sudoku::Listing& listing);

}  // namespace tessera::formats
