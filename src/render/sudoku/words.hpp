#pragma once

#include <string>

#include "render/sudoku/symbols.hpp"
#include "tessera/sudoku_variants.hpp"

namespace tessera::render {

/// What a player must know of a puzzle that is printed in these symbols, as one paragraph: its
/// rules, and the key to their marks.
std::string printed_rules(const sudoku::variants::Puzzle& puzzle, const Symbols& symbols);

}  // namespace tessera::render
