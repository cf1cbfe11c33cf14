#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cli/command.hpp"
#include "tessera/pack.hpp"

namespace tessera::cli {

/// The flags that say which question `solve` and `count` are asked.
struct PuzzleFlags {
  std::string path;
  std::optional<int> problem;
  std::vector<std::string> leave;
  std::string start;
  bool distinct = false;
  bool distinct_by_rotation = false;
  bool needs_board = true;
};

/// Adds the file, --leave, --start and --problem.
void add_problem_options(Command& command, PuzzleFlags& flags);

/// Adds those and the flags for symmetry.
void add_puzzle_options(Command& command, PuzzleFlags& flags);

struct Question {
  std::variant<Puzzle, ExactCover> problem;
  Symmetry symmetry = Symmetry::none;
  bool apart = false;  ///< Only solutions that come apart are wanted.
};

/// Reads the puzzle in whichever format it is, and applies --leave and --start to it.
/// Throws FileError and InputError.
Question load_question(const PuzzleFlags& flags);

}  // namespace tessera::cli
