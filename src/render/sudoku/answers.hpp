#pragma once

#include <span>

#include "render/sudoku/book.hpp"
#include "tessera/control.hpp"

namespace tessera::render {

/// What is worked out beside a puzzle's solution. Each takes longer than the last.
enum class Grading { none, level, effort };

/// Gives the puzzles their solutions and grades; false if the work was stopped. Throws InputError
/// for the first that does not have exactly one solution.
bool work_out_answers(std::span<BookPuzzle> puzzles, Grading grading, const Control& control);

}  // namespace tessera::render
