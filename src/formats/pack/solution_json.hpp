#pragma once

#include <string>
#include <vector>

#include "formats/pack/chart.hpp"
#include "tessera/puzzle.hpp"

namespace tessera::formats {

/// `chart` shows `square`, and `names` has the name of each of its pieces.
std::string square_json(const Square& square, const Chart& chart,
                        const std::vector<std::string>& names);

// A listing is one JSON object, written in parts so that it can be streamed: the opening, then each
// solution on its own line with commas between them, then the closing.

std::string listing_opening(const std::string& title);

/// `chart` shows `solution`.
std::string solution_json(const Puzzle& puzzle, const Solution& solution, const Chart& chart);
std::string solution_json(const ExactCover& problem, const std::vector<int>& options);

/// `reasons` say why there is no solution.
std::string listing_closing(bool complete, const std::vector<std::string>& reasons);

}  // namespace tessera::formats
