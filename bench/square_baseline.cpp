// The benchmark's baseline: plain backtracking, piece by piece in file order.
// Usage: square_baseline FILE

#include <string>
#include <vector>

#include "cli/io/files.hpp"
#include "formats/tetromino/file.hpp"
#include "square/many/floor.hpp"

namespace {

using namespace tessera;

bool place_rest(square::Floor& floor, const std::vector<int>& pieces) {
  if (floor.placed().size() == pieces.size()) return true;
  const int shape = pieces[floor.placed().size()];
  for (int row = 0; row + square::shapes[shape].height <= floor.side(); ++row) {
    for (int column = 0; column + square::shapes[shape].width <= floor.side(); ++column) {
      if (!floor.fits({shape, row, column})) continue;
      floor.place({shape, row, column});
      if (place_rest(floor, pieces)) return true;
      floor.lift();
    }
  }
  return false;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::string bytes = cli::read_file(argv[1], formats::max_tetromino_file_mebibytes);
  const std::vector<int> pieces =
      square::shapes_of(read_tetrominoes(bytes), square::max_canonical_pieces);
  square::Floor floor(square::area_bound(static_cast<int>(pieces.size())));
  while (!place_rest(floor, pieces)) floor = square::Floor(floor.side() + 1);
  cli::print(to_text(square::to_square(pieces, floor.placed(), floor.side(), floor.side())));
}
