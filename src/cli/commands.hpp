#pragma once

#include "cli/command.hpp"

namespace tessera::cli {

/// The whole `tessera` command line.
Command all_commands();

// Each adds its command to `root`, and has a file or a folder of that name.
void add_check(Command& root);
void add_contest(Command& root);
void add_export(Command& root);
void add_grade(Command& root);
void add_merge(Command& root);
void add_challenges(Command& root);
void add_pseudoku(Command& root);
void add_random(Command& root);
void add_square(Command& root);
void add_solve(Command& root);
void add_count(Command& root);
void add_sudoku(Command& root);

}  // namespace tessera::cli
