#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tessera/puzzle.hpp"

namespace tessera::formats {

/// One row of a drawing.
struct DrawnRow {
  std::string_view text;  ///< Without the indentation that all rows share, or trailing spaces.
  std::size_t line = 0;   ///< Within the drawing's text, from 0.
  int row = 0;
  int layer = 0;
};

/// The rows of a drawing in which blank lines part the layers.
std::vector<DrawnRow> split_rows(std::string_view text);

/// What spaces and tabs part.
std::vector<std::string_view> split_words(std::string_view text);

/// Decimal digits alone, with or without spaces round them, that fit an int.
std::optional<int> whole_number(std::string_view text);

/// Whole numbers with `separator` between them; empty if any is not one.
std::vector<int> whole_numbers(std::string_view text, char separator);

/// "fixed", "rotate" or "flip".
std::optional<Turn> turn_named(std::string_view word);

/// "row,column", or "row,column,layer" past the first layer.
std::string cell_name(Cell cell);

}  // namespace tessera::formats
