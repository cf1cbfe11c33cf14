#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/techniques/move.hpp"

namespace tessera::sudoku::techniques {

/// "a", "a and b" or "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_word = "and");

/// "7", or "C" for the twelfth digit.
std::string digit_name(int digit);
std::string digit_names(Mask digits, std::string_view last_word = "and");

/// "r2c7".
std::string cell_name(const Houses& houses, int cell);
std::string cell_names(const Houses& houses, const std::vector<int>& cells,
                       std::string_view last_word = "and");

/// "box 3". Boxes are numbered in reading order.
std::string house_name(const Houses& houses, int house);

/// "rows 2 and 5".
std::string house_names(Kind kind, Mask numbers);

/// The move's grounds and then its outcome, as a full sentence.
std::string sentence(const Houses& houses, const Move& move, const Grounds& grounds);

}  // namespace tessera::sudoku::techniques
