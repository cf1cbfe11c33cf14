#pragma once

#include <optional>
#include <span>

#include "sudoku/deduction/scene.hpp"

namespace tessera::sudoku::variants::deduction {

/// Finds the level of any clues under one set of rules, far faster than a route does. No step
/// assumes that there is one solution, so clues that have a level have no other.
class Grader {
 public:
  /// All three must outlive the grader. `solution` keeps the rules. Once the work is spent, no
  /// clues have a level.
  Grader(const Puzzle& puzzle, const Digits& solution, Work& work)
      : puzzle_(puzzle), solution_(solution), work_(work), propagator_(puzzle) {
    work.spend(4 * std::ssize(solution) + 4 * std::ssize(propagator_.ties().list));
  }

  [[nodiscard]] const Propagator& propagator() const { return propagator_; }

  /// The level that `rate` gives, unless that is above `most`. An extreme puzzle must yield to
  /// short contradictions.
  std::optional<Level> level_of(const Digits& clues, Level most);

  /// As `level_of` up to medium, but it looks for no pattern, and so misses some medium puzzles.
  std::optional<Level> plain_level_of(const Digits& clues);

  /// How far the last question got.
  [[nodiscard]] const Marks& marks() const { return marks_; }

 private:
  void play_patterns(Level level);
  bool play_contradiction();

  const Puzzle& puzzle_;
  const Digits& solution_;
  Work& work_;
  Propagator propagator_;
  std::optional<Scene> scene_;  ///< Made when it is first needed.
  Marks marks_;
};

}  // namespace tessera::sudoku::variants::deduction
