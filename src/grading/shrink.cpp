#include "grading/shrink.hpp"

#include "square/shapes.hpp"

namespace tessera::grading {
namespace {

std::optional<TestFile> without_piece(TestFile file, int piece) {
  if (file.fault && piece == file.victim) return std::nullopt;
  file.blocks.erase(file.blocks.begin() + piece);
  if (piece < file.victim) --file.victim;
  if (file.fault && needs_next_piece(*file.fault) && file.victim + 1 == std::ssize(file.blocks)) {
    return std::nullopt;
  }
  return file;
}

TestFile in_corners(TestFile file) {
  for (Tetromino& block : file.blocks) {
    if (square::is_tetromino(block)) block = square::pushed_to_corner(block);
  }
  return file;
}

}  // namespace

TestFile shrink(TestFile file, int min_pieces,
                const std::function<bool(const TestFile&)>& still_fails) {
  for (std::size_t before = 0; before != file.blocks.size();) {
    before = file.blocks.size();
    for (int piece = static_cast<int>(before);
         piece-- > 0 && std::ssize(file.blocks) > min_pieces;) {
      const std::optional<TestFile> smaller = without_piece(file, piece);
      if (smaller && still_fails(*smaller)) file = *smaller;
    }
  }
  TestFile tidy = in_corners(file);
  return tidy.blocks != file.blocks && still_fails(tidy) ? tidy : file;
}

}  // namespace tessera::grading
