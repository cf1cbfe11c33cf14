#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tessera/cell.hpp"

namespace tessera::pseudoku {

using Row = std::array<int, 4>;

/// A 4x4 sudoku with 2x2 blocks. 0 is a blank.
using Grid = std::array<Row, 4>;

/// How the full grid is made from its first row.
enum class Method {
  shift,    ///< The other rows are cyclic shifts of it.
  reverse,  ///< The same, with the last two rows reversed first.
  any,      ///< It is drawn from all 12 grids with that first row.
};

struct Recipe {
  Row row = {1, 2, 3, 4};
  int blanks = 0;
  std::optional<std::vector<Cell>> at = std::nullopt;  ///< Names the blanks, instead of chance.
  Method method = Method::shift;
  bool unique = false;     ///< The puzzle must have just one solution.
  std::uint64_t seed = 0;  ///< Gives the same puzzle on any machine.
};

struct Generated {
  Grid puzzle;
  Grid solution;
};

/// Throws InputError for a recipe that cannot be followed.
Generated generate(const Recipe& recipe);

/// The grid's rows, such as "|   | 1 | 3 | 4 |", between rules of dashes.
std::string show(const Grid& grid);

}  // namespace tessera::pseudoku
