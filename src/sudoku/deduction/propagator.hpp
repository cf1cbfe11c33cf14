#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sudoku/deduction/marks.hpp"
#include "sudoku/deduction/ties.hpp"
#include "sudoku/techniques/chains/work.hpp"
#include "tessera/sudoku_rating.hpp"

namespace tessera::sudoku::variants::deduction {

using techniques::Work;

/// What cannot hold.
struct Breach {
  enum class Of : std::uint8_t { cell, house, tie };

  Of of;
  int index;      ///< Of a house, its place among the model's constraints.
  int digit = 0;  ///< That a house has no room for.
};

/// A puzzle's rules, ready to have singles and ties played in bulk and without words.
class Propagator {
 public:
  /// The puzzle must be valid. Its clues play no part.
  explicit Propagator(const Puzzle& puzzle);
  Propagator(const Propagator&) = delete;
  Propagator& operator=(const Propagator&) = delete;

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Peers& peers() const { return peers_; }
  [[nodiscard]] const Ties& ties() const { return ties_; }

  /// The places among the model's constraints of those that hold every digit.
  [[nodiscard]] std::span<const int> houses() const { return houses_; }

  /// Whether a cage, line, dot or clue draws the eye to the cell. A naked single there is easy.
  [[nodiscard]] bool is_marked(int cell) const { return marked_.has(cell); }

  [[nodiscard]] bool is_full(const Marks& marks) const {
    return marks.filled_count == model_.cell_count();
  }

  /// The marks that these digits leave. They must not clash.
  [[nodiscard]] Marks marks_of(const Digits& filled) const;

  [[nodiscard]] Look look(const Tie& tie, const Marks& marks) const {
    return {model_, tie, ties_.cells(tie), marks};
  }

  /// The total of a tie's marks, as `Marks::applied_at` keeps it.
  [[nodiscard]] int total_of(const Tie& tie, const Marks& marks) const {
    int total = 0;
    for (const int cell : ties_.cells(tie)) total += marks.open[cell];
    return total;
  }

  /// Plays the singles and ties up to a level until none has a move, the work is spent, or there is
  /// a `goal` and its cells are filled.
  std::optional<Breach> settle(Marks& marks, Level level, Work& work,
                               std::span<const int> goal = {}) const;

 private:
  std::optional<Breach> play_singles(Marks& marks, Level level) const;
  std::optional<Breach> play_ties(Marks& marks, int most, Work& work, bool& changed) const;

  Model model_;
  Peers peers_;
  std::vector<int> houses_;
  std::vector<std::uint8_t> house_cells_;
  Ties ties_;
  CellSet marked_;
};

/// The highest rating of a level, in tenths.
int top_of(Level level);

}  // namespace tessera::sudoku::variants::deduction
