#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "tessera/control.hpp"
#include "tessera/sudoku.hpp"

// Solutions of a sudoku that may have several. They come in the same order on every machine. These
// run on the calling thread, and throw InputError for a grid that is not valid.

namespace tessera::sudoku {

/// As `solve`, but an answer whose verdict is `multiple` has a solution too: the first of the list.
Answer solve_any(const Grid& puzzle, const Control& control = {});
std::vector<Answer> solve_any(std::span<const Grid> puzzles, const Control& control = {});

enum class ListEnd {
  complete,
  limit,    ///< There are more solutions than the limit.
  stopped,  ///< By the control: there may be more.
};

struct Listing {
  Verdict verdict = Verdict::unknown;
  std::uint64_t solutions = 0;  ///< How many were delivered.
  ListEnd end = ListEnd::complete;
};

/// Delivers the solutions one by one, at most `limit` of them, and holds none.
Listing list_solutions(const Grid& puzzle, std::uint64_t limit,
                       const std::function<void(const Grid&)>& deliver,
                       const Control& control = {});

}  // namespace tessera::sudoku
