#include "cli/sudoku/sudoku.hpp"

#include "cli/commands.hpp"

namespace tessera::cli {

void add_sudoku(Command& root) {
  Command& command = root.command(
      "sudoku", "Solve, rate, explain, generate and print sudoku from 4x4 to 25x25",
      {"tessera sudoku solve examples/sudoku.txt", "tessera sudoku generate --level hard"});
  add_sudoku_solve(command);
  add_sudoku_count(command);
  add_sudoku_generate(command);
  add_sudoku_rate(command);
  add_sudoku_explain(command);
  add_sudoku_book(command);
}

}  // namespace tessera::cli
