#pragma once

#include <string>
#include <vector>

#include "tessera/puzzle.hpp"

namespace tessera::pack {

/// These throw InputError for what is malformed or past a limit. Left cells and pins are checked
/// when the puzzle is laid out.
void validate(const std::vector<Piece>& pieces, GridKind grid = GridKind::square);
void validate(const Puzzle& puzzle);

/// "piece F" or "cell 2,3", for messages.
std::string describe(const std::vector<Piece>& pieces, int kind);
std::string describe(Cell cell);

}  // namespace tessera::pack
