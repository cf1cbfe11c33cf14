#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::formats {

/// The symbols that we write, for 1 to 25.
inline constexpr std::string_view sudoku_symbols = "123456789ABCDEFGHIJKLMNOP";

// Cells as they are written take one byte each: an ASCII character, or a number of two digits.

constexpr char number_cell(int number) {
  return static_cast<char>(128 + number);
}

constexpr bool is_blank_symbol(char symbol) {
  return symbol == '.' || symbol == '0' || symbol == 'X' || symbol == 'x' || symbol == '*' ||
         symbol == '_' || symbol == '-';
}

/// The symbols for 1, 2, ... from `standard`, `hex`, `letters`, a list of symbols, or ranges such
/// as "0-9A-F". Throws InputError.
std::string parse_alphabet(std::string_view text);

/// True if a 4x4 could not hold these cells, in digits or in letters.
bool has_value_above_four(std::string_view cells);

/// True if a value stands twice, as it cannot in one row.
bool repeats_a_value(std::string_view cells);

/// The alphabet that a whole grid's cells are written in. Throws InputError if it is ambiguous.
std::string_view detect_alphabet(std::string_view cells, int size);

/// Appends the cells' values, 0 for a blank. Throws InputError for a symbol that is neither.
void append_values(std::string_view cells, std::string_view alphabet, int size,
                   std::vector<std::uint8_t>& values);

}  // namespace tessera::formats
