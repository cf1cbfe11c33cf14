#include "sudoku/houses.hpp"
#include "sudoku/variants/model.hpp"
#include "tessera/sudoku_peers.hpp"

namespace tessera::sudoku {

Peers peers(Box box) {
  validate(box);
  const Houses houses(box);
  Peers found(houses.cell_count());
  for (int cell = 0; cell < houses.cell_count(); ++cell) {
    for (int other = 0; other < houses.cell_count(); ++other) {
      if (houses.sees(cell, other)) found[cell].push_back(other);
    }
  }
  return found;
}

Peers variants::peers(const Puzzle& puzzle) {
  validate(puzzle);
  Peers found;
  for (const CellSet& cells : model_of(puzzle).peers) found.push_back(cells.list());
  return found;
}

}  // namespace tessera::sudoku
