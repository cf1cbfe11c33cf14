#pragma once

#include <span>

#include "sudoku/setting/parts.hpp"

namespace tessera::sudoku::variants::setting {

/// Cuts a full grid into connected cages without repeats. Whatever it does to a cage it does to the
/// cage's images, so the cages have the symmetry.
class CageCutter {
 public:
  struct Cages {
    std::array<std::uint8_t, most_cells> of_cell;  ///< A cage goes by one of its cells.
    std::array<std::uint16_t, most_cells> digits;  ///< By cage.
  };

  /// `solution` and `random` must outlive it.
  CageCutter(int size, const Digits& solution, Symmetry symmetry, Random& random);

  /// Cuts the whole grid. The higher the `coarseness`, from 0 to 100, the larger the cages.
  [[nodiscard]] std::optional<Cages> cut(int coarseness) const;

  /// Cuts the cell's cage and one beside it anew. Nullopt if a cell would be left alone.
  [[nodiscard]] std::optional<Cages> recut(Cages cages, int cell, int coarseness) const;

  void add_rules(const Cages& cages, Puzzle& puzzle) const;

 private:
  [[nodiscard]] static int size_at(const Cages& cages, int cell) {
    return size_of(cages.digits[cages.of_cell[cell]]);
  }
  void dissolve(Cages& cages, int cell) const;
  bool join(Cages& cages, int cell, int other, int largest) const;
  bool grow(Cages& cages, int coarseness) const;
  [[nodiscard]] std::optional<int> lone_cell(const Cages& cages) const;

  int size_;
  const Digits& solution_;
  std::vector<std::vector<int>> motions_;
  Random& random_;
};

}  // namespace tessera::sudoku::variants::setting
