#pragma once

#include <string>
#include <vector>

#include "design/sweep/sweep.hpp"
#include "pack/model/watch.hpp"

namespace tessera::design {

/// One row of a sweep.
struct Case {
  int board = 0;
  std::vector<int> labels;  ///< The cell left empty, as an index into each group.
  std::vector<int> copies;  ///< Of each varied piece, with those that are pinned.
};

/// What a sweep asks, row by row. The three arguments must outlive it.
class Cases {
 public:
  /// Throws InputError and Stopped.
  Cases(const Puzzle& puzzle, const SweepOptions& options, const BoardSizes& sizes,
        const Control& control);

  [[nodiscard]] const std::vector<Case>& list() const { return list_; }
  [[nodiscard]] const std::vector<std::vector<Cell>>& groups() const { return groups_; }
  [[nodiscard]] const std::vector<int>& varied_pieces() const { return varied_; }

  [[nodiscard]] std::vector<SweepColumn> columns() const;
  [[nodiscard]] std::vector<std::string> values_of(const Case& asked) const;

  /// The puzzle of all the cases on one board.
  [[nodiscard]] Puzzle on_board(int board) const;

  /// The puzzle of one case. Nullopt if it leaves empty a cell that a pinned piece covers.
  [[nodiscard]] std::optional<Puzzle> puzzle_of(const Case& asked) const;

 private:
  void add_group(const std::string& name);
  void add_cases_on(int board, pack::Watch& watch);
  void add(const Case& asked);

  const Puzzle& puzzle_;
  const SweepOptions& options_;
  const BoardSizes& sizes_;
  std::vector<const LabelGroup*> named_groups_;
  std::vector<std::vector<Cell>> groups_;
  std::vector<int> varied_;
  std::vector<Case> list_;
};

}  // namespace tessera::design
