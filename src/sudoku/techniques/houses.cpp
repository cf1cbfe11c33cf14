#include "sudoku/techniques/houses.hpp"

namespace tessera::sudoku::techniques {

Houses::Houses(Box box)
    : size_(box.size()),
      homes_(cell_count()),
      cells_(count() * size_),
      overlaps_(count() * count()) {
  for (int row = 0; row < size_; ++row) {
    for (int column = 0; column < size_; ++column) {
      const int cell = row * size_ + column;
      const std::array numbers = {row / box.rows * box.rows + column / box.columns, row, column};
      const std::array spots = {row % box.rows * box.columns + column % box.columns, column, row};
      for (const Kind kind : all_kinds) {
        const int home = house(kind, numbers[kind]);
        homes_[cell].house[kind] = static_cast<std::int16_t>(home);
        homes_[cell].spot[kind] = static_cast<std::int16_t>(spots[kind]);
        cells_[home * size_ + spots[kind]] = static_cast<std::int16_t>(cell);
        for (const Kind other : all_kinds) {
          overlaps_[home * count() + house(other, numbers[other])] |= only(spots[kind]);
        }
      }
    }
  }
}

std::vector<int> Houses::cells(int house, Mask spots) const {
  std::vector<int> found;
  for (const int spot : Members(spots)) found.push_back(cell(house, spot));
  return found;
}

}  // namespace tessera::sudoku::techniques
