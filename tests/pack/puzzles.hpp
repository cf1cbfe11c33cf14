#pragma once

#include <string>
#include <vector>

#include "support/program.hpp"
#include "tessera/pack.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::test {

inline Puzzle example(const std::string& name) {
  return read_puzzle(contents("examples/" + name + ".toml"));
}

/// A built-in set on a box; `count` is as in a puzzle file.
inline Puzzle boxed(const std::string& board, const std::string& set,
                    const std::string& count = "1", bool fill = true) {
  return read_puzzle("board = '" + board + "'\npieces = '" + set +
                     "'\nfill = " + (fill ? "true" : "false") + "\n[defaults]\ncount = " + count);
}

/// Up to `limit` solutions, in the order given.
inline std::vector<Solution> solutions_of(const Puzzle& puzzle, Symmetry symmetry = Symmetry::none,
                                          const Control& control = {},
                                          std::size_t limit = SIZE_MAX) {
  std::vector<Solution> found;
  const auto keep = [&](const Solution& solution) {
    found.push_back(solution);
    return found.size() < limit;
  };
  solve(puzzle, keep, symmetry, control);
  return found;
}

}  // namespace tessera::test
