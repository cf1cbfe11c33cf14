#include "cli/commands.hpp"

namespace tessera::cli {

Command all_commands() {
  Command root;
  root.name = "tessera";
  root.summary = "Exact answers to grid puzzles";
  root.examples = {"tessera square examples/sample.txt"};

  add_square(root);
  add_solve(root);
  add_count(root);
  add_merge(root);
  add_challenges(root);
  add_export(root);
  add_sudoku(root);
  add_pseudoku(root);
  add_contest(root);
  add_random(root);
  add_check(root);
  add_grade(root);
  return root;
}

}  // namespace tessera::cli
