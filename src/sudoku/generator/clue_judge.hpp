#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/houses.hpp"
#include "sudoku/solver/nine.hpp"
#include "tessera/sudoku.hpp"

namespace tessera::sudoku::generator {

/// A puzzle with one solution, and one of its clues.
struct ClueQuestion {
  const Grid* puzzle;
  const Grid* solution;
  int cell;
};

enum class Clue { spare, needed, unknown };

/// Finds out whether a clue can go. It can unless a solution has another digit in its cell, and
/// looking for one such is cheaper than counting to two.
class ClueJudge {
 public:
  /// Other sizes than 9x9 may answer `unknown` after `budget` dead ends.
  ClueJudge(const Houses& houses, std::uint64_t budget, const Control& control)
      : houses_(houses), budget_(budget), control_(control) {}

  /// The answers are valid until the next call. Many questions at once keep the 9x9 lanes full.
  std::span<const Clue> judge(std::span<const ClueQuestion> questions);

 private:
  [[nodiscard]] Count rivals(const ClueQuestion& question) const;

  const Houses& houses_;
  std::uint64_t budget_;
  const Control& control_;
  std::vector<solver::NineJob> jobs_;
  std::vector<Clue> answers_;
};

}  // namespace tessera::sudoku::generator
