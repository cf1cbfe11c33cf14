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
};

void add_puzzle_options(Command& command, PuzzleFlags& flags);

struct Question {
  std::variant<Puzzle, ExactCover> problem;
  Symmetry symmetry = Symmetry::none;
};

/// Reads the puzzle in whichever format it is, and applies --leave and --start to it.
/// Throws FileError and InputError.
Question load_question(const PuzzleFlags& flags);

/// Says on standard error that there is no solution, and why if that shows. Returns the reasons.
std::vector<std::string> report_no_solution(const Question& question);

}  // namespace tessera::cli
