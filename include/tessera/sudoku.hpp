#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tessera/control.hpp"

namespace tessera::sudoku {

/// The shape of a box. A grid's size is `rows * columns`, from 4 to 25.
struct Box {
  int rows = 3;
  int columns = 3;

  [[nodiscard]] constexpr int size() const { return rows * columns; }
  friend bool operator==(const Box&, const Box&) = default;
};

/// A puzzle or a solution.
struct Grid {
  Box box;
  std::vector<std::uint8_t> cells;  ///< Row by row: 1 to the size, or 0 for a blank.

  friend bool operator==(const Grid&, const Grid&) = default;
};

/// The usual box of a size: 2x2, 2x3, 2x4, 3x3, 3x4, 4x4 or 5x5. Other sizes have none.
std::optional<Box> usual_box(int size);

/// Throws InputError unless a box has two rows and two columns or more, and at most 25 cells.
void validate(Box box);

/// Throws InputError unless the box is valid and the cells fit it. Clues may clash.
void validate(const Grid& grid);

enum class Verdict {
  none,  ///< Also when clues clash.
  unique,
  multiple,
  unknown,  ///< The search was stopped.
};

struct Answer {
  Verdict verdict = Verdict::unknown;
  Grid solution;  ///< From `solve`, it has cells only when the verdict is `unique`.
};

struct Count {
  std::uint64_t solutions = 0;
  bool complete = true;  ///< False when the search was stopped: there may be more.
};

// These run on the calling thread, and throw InputError for a grid that is not valid.

/// Finds a solution and proves that it is the only one.
Answer solve(const Grid& puzzle, const Control& control = {});

/// Answers each puzzle, in order. For 9x9 puzzles this is much faster than one call each.
std::vector<Answer> solve(std::span<const Grid> puzzles, const Control& control = {});

/// The number of solutions, or `limit` if there are that many or more.
Count count(const Grid& puzzle, std::uint64_t limit, const Control& control = {});

}  // namespace tessera::sudoku
