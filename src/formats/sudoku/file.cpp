#include "formats/sudoku/reader.hpp"
#include "formats/sudoku/writer.hpp"
#include "tessera/sudoku_file.hpp"

namespace tessera::sudoku {

std::vector<Grid> read_grids(std::string_view bytes) {
  return formats::parse_sudokus(bytes);
}

std::string to_text(const Grid& grid) {
  validate(grid);
  return formats::sudoku_line(grid);
}

}  // namespace tessera::sudoku
