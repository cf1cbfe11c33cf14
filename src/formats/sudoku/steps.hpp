#pragma once

#include <span>
#include <string>

#include "tessera/sudoku_rating.hpp"

namespace tessera::formats {

/// "X-wing (3.2): In rows 2 and 5, ...", without a line end.
std::string step_text(const sudoku::Step& step);

/// A JSON array on one line. Rows and columns count from 1, as they do in the sentences.
std::string steps_json(std::span<const sudoku::Step> steps);

}  // namespace tessera::formats
