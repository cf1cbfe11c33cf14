#pragma once

#include "cli/command.hpp"

namespace tessera::cli {

// Each adds its command to `tessera sudoku`, and has a file of that name.
void add_sudoku_solve(Command& parent);
void add_sudoku_count(Command& parent);
void add_sudoku_generate(Command& parent);
void add_sudoku_rate(Command& parent);
void add_sudoku_explain(Command& parent);
void add_sudoku_book(Command& parent);

}  // namespace tessera::cli
