#pragma once

#include <string>

#include "formats/pack/chart.hpp"
#include "tessera/apart.hpp"

namespace tessera::formats {

/// "left", "up", "forward-right" and so on, for one who has the first layer at the bottom and the
/// first row at the back.
std::string direction_of(Cell step, GridKind grid = GridKind::square);

// `chart` shows the solution. Both throw InputError for moves of pieces that it does not have.

std::string moves_text(const Disassembly& disassembly, const Chart& chart);

/// `solution` is from `solution_json`, and gains `level` and `moves`.
std::string with_moves(std::string solution, const Disassembly& disassembly, const Chart& chart);

}  // namespace tessera::formats
