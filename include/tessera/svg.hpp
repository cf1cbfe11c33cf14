#pragma once

#include <span>
#include <string>
#include <vector>

#include "tessera/apart.hpp"
#include "tessera/check.hpp"
#include "tessera/puzzle.hpp"
#include "tessera/refutation.hpp"
#include "tessera/square.hpp"
#include "tessera/sudoku.hpp"

// Pictures as the command line draws them, each a whole SVG document. Each function throws
// InputError for a result that does not belong to its puzzle.

namespace tessera {

/// `pieces` are those given to `smallest_square_for`; without them, pieces are lettered.
std::string square_svg(const Square& square, const std::vector<Piece>& pieces = {},
                       const std::string& title = "");

/// `solution` may be partial, or empty for the bare board.
std::string packing_svg(const Puzzle& puzzle, const Solution& solution);

/// Numbered solutions side by side: 1 to 5,000 of them, and no more than 250,000 cells in all.
std::string sheet_svg(const Puzzle& puzzle, std::span<const Solution> solutions);

/// As `sheet_svg`, with each solution as a shaded solid instead of layer by layer.
std::string solid_svg(const Puzzle& puzzle, std::span<const Solution> solutions);

/// Numbered instructions for putting a solution together: the moves of `disassembly` backwards.
/// Unless its verdict is `apart`, pieces are added from the bottom up, and the sheet says so.
std::string steps_svg(const Puzzle& puzzle, const Solution& solution,
                      const Disassembly& disassembly = {});

/// The reasons, the board with its weights or marked cells, and the argument.
std::string refutation_svg(const Puzzle& puzzle, const Refutation& refutation);

/// Draws `shown`, which is `puzzle` or a filled-in copy. Among other digits, the clues are bold.
std::string sudoku_svg(const sudoku::Grid& puzzle, const sudoku::Grid& shown);

/// The answer with its flaw marked, beside the better square or the piece as the file has it.
std::string check_svg(const AnswerCheck& check);

}  // namespace tessera
