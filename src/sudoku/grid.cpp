#include <algorithm>

#include <fmt/core.h>

#include "tessera/error.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku {

std::optional<Box> usual_box(int size) {
  for (const Box box : {Box{2, 2}, {2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}, {5, 5}}) {
    if (box.size() == size) return box;
  }
  return std::nullopt;
}

void validate(Box box) {
  if (box.rows < 2 || box.columns < 2 || box.rows > 25 / box.columns) {
    throw InputError(
        fmt::format("the box is {}x{}; it needs sides of 2 or more, and at most 25 cells", box.rows,
                    box.columns));
  }
}

void validate(const Grid& grid) {
  validate(grid.box);
  const int size = grid.box.size();
  if (std::ssize(grid.cells) != size * size) {
    throw InputError(fmt::format("the grid has {} cells; a {}x{} has {}", grid.cells.size(), size,
                                 size, size * size));
  }
  std::uint8_t highest = 0;
  for (const std::uint8_t digit : grid.cells) highest = std::max(highest, digit);
  if (highest > size) {
    throw InputError(fmt::format("a {}x{} grid cannot hold {}", size, size, int{highest}));
  }
}

}  // namespace tessera::sudoku
