#pragma once

#include <string>
#include <vector>

#include "formats/pack/chart.hpp"
#include "tessera/puzzle.hpp"

namespace tessera::formats {

// A listing is one JSON object, written in parts so that it can be streamed: the opening, then each
// solution on its own line with commas between them, then the closing.

std::string listing_opening(const std::string& title);

/// `chart` shows `solution`.
std::string solution_json(const Puzzle& puzzle, const Solution& solution, const Chart& chart);

/// `reasons` say why there is no solution.
std::string listing_closing(bool complete, const std::vector<std::string>& reasons);

}  // namespace tessera::formats
