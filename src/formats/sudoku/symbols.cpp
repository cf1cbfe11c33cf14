#include "formats/sudoku/symbols.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/text/lines.hpp"
#include "tessera/error.hpp"

namespace tessera::formats {
namespace {

constexpr std::string_view from_zero = "0123456789ABCDEFGHIJKLMNO";
constexpr std::string_view from_a = "ABCDEFGHIJKLMNOPQRSTUVWXY";

char upper(char symbol) {
  return symbol >= 'a' && symbol <= 'z' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

/// The number that a cell of two digits holds; negative for any other cell.
int number_in(char cell) {
  return static_cast<unsigned char>(cell) - 128;
}

/// How often each symbol is written, in either letter case.
class Census {
 public:
  explicit Census(std::string_view cells) {
    for (const char cell : cells) ++counts_[static_cast<unsigned char>(upper(cell))];
  }

  [[nodiscard]] int of(char symbol) const { return counts_[static_cast<unsigned char>(symbol)]; }
  [[nodiscard]] int of(std::string_view symbols) const {
    int total = 0;
    for (const char symbol : symbols) total += of(symbol);
    return total;
  }
  [[nodiscard]] bool has_numbers() const {
    return std::any_of(counts_.begin() + 128, counts_.end(), [](int count) { return count > 0; });
  }
  [[nodiscard]] bool has_digits() const { return of("123456789") > 0 || has_numbers(); }
  [[nodiscard]] bool has_letters() const { return of(from_a) > of('X'); }

 private:
  std::array<int, 256> counts_{};
};

std::string expand_ranges(std::string_view text) {
  std::string symbols;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '-' && i > 0 && i + 1 < text.size() && text[i - 1] < text[i + 1]) {
      for (int code = text[i - 1] + 1; code < text[i + 1]; ++code)
        symbols += static_cast<char>(code);
    } else {
      symbols += text[i];
    }
  }
  return symbols;
}

}  // namespace

std::string parse_alphabet(std::string_view text) {
  std::string symbols = expand_ranges(text);
  std::transform(symbols.begin(), symbols.end(), symbols.begin(), upper);
  if (symbols == "STANDARD" || symbols == "DIGITS") return std::string(sudoku_symbols);
  if (symbols == "HEX") return std::string(from_zero);
  if (symbols == "LETTERS") return std::string(from_a);
  const Census census(symbols);
  const bool usable = std::all_of(symbols.begin(), symbols.end(), [&](char symbol) {
    return census.of(symbol) == 1 &&
           ((symbol >= '0' && symbol <= '9') || (symbol >= 'A' && symbol <= 'Z'));
  });
  if (!usable || symbols.size() < 4) {
    throw InputError(in_quotes(text) +
                     " is not standard, hex, letters, or four or more different digits and "
                     "letters, such as 0-9A-F");
  }
  return symbols;
}

bool has_value_above_four(std::string_view cells) {
  const Census census(cells);
  return census.has_numbers() || census.of("56789EFGHIJKLMNOP") > 0 ||
         (census.has_digits() && census.has_letters());
}

bool repeats_a_value(std::string_view cells) {
  const Census census(cells);
  return std::any_of(cells.begin(), cells.end(), [&](char cell) {
    return !is_blank_symbol(cell) && census.of(upper(cell)) > 1;
  });
}

std::string_view detect_alphabet(std::string_view cells, int size) {
  const Census census(cells);
  if (census.has_letters() && !census.has_digits()) {
    // X is the 24th letter and also a blank; no value stands more than once a row.
    if (size >= 24 && census.of('X') > size) {
      throw InputError("X cannot be both a letter of the grid and its blank; write blanks as '.'");
    }
    return from_a;
  }
  const bool has_highest = census.of(sudoku_symbols[size - 1]) + census.of(number_cell(size)) > 0;
  // A program that writes -1 for a blank may count from 0 at any size.
  const bool may_count_from_zero = size > 9 || census.of('-') > 0;
  if (!may_count_from_zero || has_highest || census.of('0') == 0 || census.of('0') > size) {
    return sudoku_symbols;
  }
  if (size > 9 && census.of(".X*_-") > 0 && !census.has_numbers()) return from_zero;
  throw InputError("0 may be a blank or a value here; give --alphabet standard or --alphabet hex");
}

void append_values(std::string_view cells, std::string_view alphabet, int size,
                   std::vector<std::uint8_t>& values) {
  if (std::ssize(alphabet) < size) {
    throw InputError(fmt::format("--alphabet has {} symbols; a {}x{} needs {}", alphabet.size(),
                                 size, size, size));
  }
  alphabet = alphabet.substr(0, size);
  for (const char cell : cells) {
    const int number = number_in(cell);
    int value = static_cast<int>(alphabet.find(upper(cell)) + 1);
    if (number >= 0) value = number + (alphabet[0] == '0' ? 1 : 0);
    if (value > size || (value == 0 && !is_blank_symbol(cell))) {
      const std::string shown = number >= 0 ? std::to_string(number) : std::string(1, cell);
      throw InputError(fmt::format("{} is neither a blank nor a value of a {}x{} ({} to {})",
                                   in_quotes(shown), size, size, alphabet.front(),
                                   alphabet.back()));
    }
    values.push_back(value);
  }
}

}  // namespace tessera::formats
