#include <algorithm>

#include "formats/sudoku/variants/lz_string.hpp"
#include "fuzz.hpp"
#include "sudoku/variants/solver.hpp"

namespace tessera::fuzz {
namespace {

namespace variants = sudoku::variants;

void require_packing(std::string_view bytes) {
  std::string ascii(bytes.substr(0, 24));
  for (char& symbol : ascii) symbol = static_cast<char>('a' + (symbol & 3));
  std::size_t budget = 1000;
  require(formats::lz_unpack(formats::lz_pack(ascii), budget) == ascii, "packed text unpacks");
}

void require_same_puzzle(const variants::Puzzle& puzzle, const std::string& text) {
  const std::vector<variants::Puzzle> read = variants::read_puzzles(text);
  require(read.size() == 1 && read[0].cells == puzzle.cells && read[0].regions == puzzle.regions &&
              read[0].rules == puzzle.rules,
          "a puzzle reads back");
}

void require_sound_search(const variants::Puzzle& puzzle) {
  const variants::Model model = variants::model_of(puzzle);
  const std::vector<sudoku::Mask> candidates = variants::candidates_of(puzzle.size, puzzle.cells);
  const auto check = [&](const variants::Digits& solution) {
    require(is_solved(puzzle, solution), "a solution has no clash");
  };
  variants::Solver(model).search({candidates, 1, check, 30});
}

}  // namespace

void try_input(std::string_view bytes) {
  require_packing(bytes);
  const auto puzzles = attempt([&] { return variants::read_puzzles(bytes); });
  if (!puzzles || puzzles->empty()) return;
  const variants::Puzzle& puzzle = puzzles->front();
  if (const std::optional<std::string> warning = drawings_warning(puzzle)) {
    require_readable(*warning);
  }
  // Writing and solving take much longer than reading, so only some inputs go on.
  if (bytes.size() % 4 != 0) return;
  require_same_puzzle(puzzle, bytes.size() % 16 == 0 ? to_link(puzzle) : to_fpuzzles(puzzle));
  if (puzzle.size <= 6) require_sound_search(puzzle);
}

}  // namespace tessera::fuzz
