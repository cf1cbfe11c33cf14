#include "fuzz.hpp"
#include "tessera/puzzle_file.hpp"

namespace tessera::fuzz {
namespace {

// Names that end in a digit, that look like a blank, and that are not ASCII.
constexpr std::string_view awkward_puzzle = R"(
board = ".###\n##?#\n####"
labels = "a b c\nd e . é\nf F g h"
defaults = {count = "any"}
piece = [{name = "S1", shape = "##"}, {name = "-", shape = "#"},
         {name = "é", shape = "#.#", turn = "fixed"}]
)";

const std::vector<Puzzle>& puzzles() {
  static const std::vector<Puzzle> all = {
      read_puzzle("board = '3x20'\npieces = 'pentominoes'"),
      read_puzzle("board = '3x3x3'\npieces = 'soma'"),
      read_puzzle("board = '4x4'\npiece = [{name = 'D', shape = '##', count = '0..8'}]"),
      read_puzzle("grid = 'hex'\nboard = 'hexagon 2'\npieces = 'trihexes'\ndefaults.count = 'any'"),
      read_puzzle("grid = 'triangle'\nboard = 'hexagon 2'\npieces = 'hexiamonds'"),
      read_puzzle("grid = 'sphere'\nboard = 'tetrahedron 3'\npieces = 'kanoodle'"),
      read_puzzle(awkward_puzzle)};
  return all;
}

}  // namespace

void try_input(std::string_view bytes) {
  attempt([&] { return find_cell(puzzles().back(), bytes); });
  for (const Puzzle& puzzle : puzzles()) {
    const auto pinned = attempt([&] { return read_placements(puzzle, bytes); });
    if (!pinned) continue;
    require(read_placements(puzzle, to_text(puzzle, *pinned)) == *pinned, "a start reads back");
  }
}

}  // namespace tessera::fuzz
