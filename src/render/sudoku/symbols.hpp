#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/sudoku/symbols.hpp"
#include "render/typesetter.hpp"

namespace tessera::render {

/// What a grid shows for one value. Its sizes are in ems; the defaults are DejaVu Sans's.
struct Symbol {
  std::string text;
  double middle = 0.365;  ///< From the baseline up to the middle of its ink.
  double width = 0.7;
};

/// For 1, 2 and so on.
using Symbols = std::vector<Symbol>;

/// One symbol for each character.
Symbols symbols_of(std::string_view alphabet = formats::sudoku_symbols);

/// 1 to 16, as sums need them.
Symbols number_symbols();

/// The symbols, with their sizes in the typesetter's font.
Symbols measured(Symbols symbols, const Typesetter& typesetter);

/// "the digits 1 to 9 and the letter A", or "the symbols W, O, R, D".
std::string name_of_symbols(std::span<const Symbol> symbols);

}  // namespace tessera::render
